package lamport.checker.load;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.guard.GuardedProtocol;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;

/**
 * A loaded protocol with its specification, ready to be checked.
 *
 * @param classes a user's class files as they were compiled, by binary name; none for a built-in
 *     without a specification
 */
public record Subject(
    String name,
    GuardedProtocol protocol,
    Map<String, byte[]> classes,
    Specification specification) {
  /** A class that is part of the tool, and trusted as such. */
  public static Subject builtIn(String name, Problem problem, Class<?> type) {
    return new Subject(name, new GuardedProtocol(problem, type), Map.of(), Specification.NONE);
  }

  public Problem problem() {
    return protocol.problem;
  }

  /** Returns the requirements that can be checked: the problem's, and then the user's own. */
  public List<Requirement> requirements() {
    return Stream.concat(problem().requirements.stream(), specification.requirements().stream())
        .toList();
  }

  /**
   * The order of requirements in reports: that of {@link #requirements}, and then any other, such
   * as "the code never throws".
   */
  public Comparator<Requirement> reportOrder() {
    List<Requirement> all = requirements();
    return Comparator.comparingInt(one -> all.contains(one) ? all.indexOf(one) : all.size());
  }

  public boolean isClocked() {
    return protocol.isClocked();
  }

  public boolean isBuiltIn() {
    return protocol.isTrusted();
  }
}
