package lamport.checker.jml;

import java.util.List;
import java.util.Map;

/**
 * What a clause can see where it stands.
 *
 * @param roots the variables through which it reaches objects
 * @param hasEntry whether there is a call whose entry {@code \old} can refer to
 * @param primitives the types of the primitive fields that no variable hides, by name
 * @param parameters the parameters that the method's body may have reassigned since its entry
 */
record ClauseContext(
    List<String> roots,
    boolean hasEntry,
    boolean hasResult,
    Map<String, String> primitives,
    List<String> parameters) {
  ClauseContext(
      List<String> roots, boolean hasEntry, boolean hasResult, Map<String, String> primitives) {
    this(roots, hasEntry, hasResult, primitives, List.of());
  }

  /** The context of a clause that has an entry state to refer to, but no {@code \result}. */
  static ClauseContext inCall(List<String> roots) {
    return new ClauseContext(roots, true, false, Map.of());
  }
}
