package lamport.load;

import java.util.List;
import java.util.Map;
import lamport.guard.GuardedProtocol;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;

/**
 * What is under check.
 *
 * @param classes a user's class files as they were compiled, by binary name; none for a built-in
 */
public record Subject(String name, GuardedProtocol protocol, Map<String, byte[]> classes) {
  /** A class that is part of the tool, and trusted as such. */
  public static Subject builtIn(String name, Problem problem, Class<?> type) {
    return new Subject(name, new GuardedProtocol(problem, type), Map.of());
  }

  public Problem problem() {
    return protocol.problem;
  }

  /** What can be asked of it. All of that is checked by default. */
  public List<Requirement> requirements() {
    return problem().requirements;
  }

  public boolean isClocked() {
    return protocol.isClocked();
  }

  public boolean isBuiltIn() {
    return classes.isEmpty();
  }
}
