package lamport.course.exercise;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import lamport.checker.load.Subject;
import lamport.model.LamportClock;
import lamport.model.MutexProcess;
import lamport.model.MutexRules;
import lamport.model.clocks.VectorClock;
import lamport.model.machine.Replica;
import lamport.problems.ProblemKind;
import lamport.problems.executions.Claims;
import lamport.semantics.Requirement;

/**
 * Says which of the tool's own classes a student may not use, because they would solve the
 * exercise. By default these are the built-in protocols and, in a clock exercise, the built-in
 * clocks.
 *
 * @param costsPoints whether using one forfeits all points; otherwise it only causes a note
 */
public record BorrowingRule(Set<Class<?>> allowed, Set<Class<?>> forbidden, boolean costsPoints) {

  private static final List<String> PACKAGES =
      List.of("", "clocks.", "machine.", "mistakes.", "physical.", "threads.", "variants.");

  /** Finds a class of {@code lamport.model} by its simple or qualified name. */
  static Class<?> classNamed(String name) {
    for (String inner : PACKAGES) {
      Class<?> found =
          Class.forName(
              MutexProcess.class.getModule(),
              "lamport.model." + inner + name.replaceFirst(".*\\.", ""));
      if (found != null) {
        return found;
      }
    }
    throw new IllegalArgumentException("lamport.model has no class '" + name + "'");
  }

  /** Returns the simple names of the forbidden classes that the protocol has run. */
  public List<String> borrowedBy(Subject subject, Collection<? extends Requirement> asked) {
    Class<?> own = subject.protocol().type;
    Set<Class<?>> used =
        subject.isBuiltIn() ? Set.of(own) : subject.specification().modelUses().get();
    boolean isClock = subject.problem().offersMessages();
    return used.stream()
        .filter(type -> !allowed.contains(type))
        .filter(
            type ->
                forbidden.contains(type)
                    || isProtocol(type)
                    || (isClock && isClockFor(type, asked)))
        .map(Class::getSimpleName)
        .sorted()
        .toList();
  }

  private static boolean isProtocol(Class<?> type) {
    return ProblemKind.of(type) != null
        || MutexRules.class.isAssignableFrom(type)
        || Replica.class.isAssignableFrom(type);
  }

  /**
   * Returns whether a built-in clock would solve the exercise. LamportClock cannot solve one that
   * asks for an exact clock, so there it is allowed as a building block.
   */
  private static boolean isClockFor(Class<?> type, Collection<? extends Requirement> asked) {
    return type == VectorClock.class
        || (type == LamportClock.class && !asked.contains(Claims.EXACT));
  }
}
