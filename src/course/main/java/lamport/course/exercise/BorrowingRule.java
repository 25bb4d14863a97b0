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
 * Which of the jar's classes would do the student's work. By default those are its protocols, and
 * for a clock its clocks.
 *
 * @param costsPoints whether work that runs one earns nothing; otherwise it only gets a note
 */
public record BorrowingRule(Set<Class<?>> allowed, Set<Class<?>> forbidden, boolean costsPoints) {

  private static final List<String> PACKAGES =
      List.of("", "clocks.", "machine.", "mistakes.", "physical.", "threads.", "variants.");

  /** Takes a simple or a qualified name. */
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

  /** The simple names of those that a subject has run, in a check of the given properties. */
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

  /** A scalar clock is not exact, so there it can only be a part. */
  private static boolean isClockFor(Class<?> type, Collection<? extends Requirement> asked) {
    return type == VectorClock.class
        || (type == LamportClock.class && !asked.contains(Claims.EXACT));
  }
}
