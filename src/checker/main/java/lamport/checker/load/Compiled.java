package lamport.checker.load;

import java.util.List;
import java.util.Map;

/**
 * A protocol's class files by binary name, and what became of the JML in their sources.
 *
 * @param sources the text of the file that declares each class, by binary name, where it is known
 * @param hasJml whether the sources contain JML, even if nobody asked to check it
 * @param checked the clauses that the code now checks, by their numbers
 * @param unchecked each clause that it cannot check, with its line and the reason
 */
record Compiled(
    Map<String, byte[]> classes,
    Map<String, String> sources,
    boolean hasJml,
    Map<Integer, String> checked,
    List<String> unchecked) {
  /** Code that checks no JML, either because it has none or because nobody asked for it. */
  static Compiled plain(Map<String, byte[]> classes, Map<String, String> sources, boolean hasJml) {
    return new Compiled(classes, sources, hasJml, Map.of(), List.of());
  }

  Compiled with(Map<String, byte[]> otherClasses, Map<String, String> otherSources) {
    return new Compiled(otherClasses, otherSources, hasJml, checked, unchecked);
  }
}
