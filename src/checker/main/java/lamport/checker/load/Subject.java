package lamport.checker.load;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.guard.GuardedProtocol;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;

/**
 * What is under check.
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

  /** What can be asked of it. All of that is checked by default. */
  public List<Requirement> requirements() {
    return Stream.concat(problem().requirements.stream(), specification.requirements().stream())
        .toList();
  }

  /**
   * Puts requirements in the order of reports: as above, and last the one that is always checked.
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
