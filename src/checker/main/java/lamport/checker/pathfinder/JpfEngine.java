package lamport.checker.pathfinder;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Hint;
import lamport.checker.engine.Query;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Subject;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.io.BadInput;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;

/**
 * Java PathFinder as a second engine. It is less careful than the embedded engine: it runs the code
 * without the guards, passes some messages by reference, and stores only 64-bit hashes of states.
 * So it searches only scopes that the embedded engine has finished, and it may not pass a protocol
 * in which that engine found a violation.
 */
public final class JpfEngine {
  private final JpfSearch jpf;

  private JpfEngine(JpfSearch jpf) {
    this.jpf = jpf;
  }

  /** Sets up the engine, with the extensions if they work with this JPF. If not, it adds a note. */
  public static JpfEngine at(JpfHome home, Consumer<String> notes) {
    return at(home, Extensions.sources(), Extensions.defaultCache(), notes);
  }

  static JpfEngine at(
      JpfHome home, Map<String, byte[]> sources, Path cache, Consumer<String> notes) {
    try {
      Extensions extensions =
          Extensions.of(home, sources, cache, built -> tryOut(new JpfSearch(home, built)));
      return new JpfEngine(new JpfSearch(home, extensions));
    } catch (BadInput misfit) {
      JpfSearch plain = new JpfSearch(home, null);
      tryOut(plain); // If this fails too, the extensions are not to blame.
      notes.accept(
          "the extensions that speed up Java PathFinder do not fit the one in %s (%s), so this check goes on with plain JPF, which is far slower"
              .formatted(home.folder(), misfit.failure.summary()));
      return new JpfEngine(plain);
    }
  }

  /** Whether JPF should search a scope again, given the first result for that scope. */
  public static boolean takes(Exploration first) {
    return !first.isSampled() && first.limit() == null;
  }

  /**
   * Searches a scope with JPF. If a limit keeps JPF from confirming the first result, that result
   * may be returned instead.
   */
  public Exploration searchAgain(Query query, Exploration first, Control control) {
    Exploration found = jpf.explore(query, first, control);
    if (found.limit() == Limit.STATES) {
      return first.withHints(List.of(new Hint.JpfGaveUp()));
    }
    for (Requirement broken : first.violations().keySet()) {
      if (found.violations().containsKey(broken)) {
        continue;
      } else if (found.limit() != null
          || (broken instanceof Liveness && found.livenessDoubt() != null)) {
        return first;
      }
      throw new BadInput(
          "Java PathFinder misses a run that breaks %s on the real JVM, most likely because it cannot copy this protocol's messages. Use the default engine."
              .formatted(broken));
    }
    Hint timeless = new Hint.TimeChangesNothing();
    return first.hints().contains(timeless) ? found.withHints(List.of(timeless)) : found;
  }

  /**
   * Tests this JPF by having it count the states of the built-in {@code lamport} at its smallest
   * scope. Extensions that compile may still be wrong.
   */
  private static void tryOut(JpfSearch jpf) {
    Subject reference = BuiltIn.named("lamport").orElseThrow().load();
    Query query = new Query(reference, reference.problem().smallest(), reference.requirements());
    Exploration expected = EmbeddedEngine.ofEveryState().explore(query, control(Long.MAX_VALUE));
    long states = ((Exploration.Searched) expected.effort()).states();
    Exploration found = jpf.explore(query, expected, control(states));
    if (!found.complete() || !found.effort().equals(expected.effort())) {
      throw new BadInput("Java PathFinder does not count the reference's " + states + " states");
    }
  }

  private static Control control(long mostStates) {
    return new Control(1, mostStates, Long.MAX_VALUE, Integer.MAX_VALUE);
  }
}
