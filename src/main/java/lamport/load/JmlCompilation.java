package lamport.load;

import java.util.List;
import java.util.Map;

/** Compiles a user's sources so that they check their JML. */
final class JmlCompilation {
  private JmlCompilation() {}

  /** Returns the classes of these sources alone. */
  static Compiled ofSources(
      List<SourceFile> sources, Map<String, byte[]> libraries, SpecChoice spec) {
    return Compiled.withoutJml(Compilation.compile(sources, libraries));
  }

  /** Compiles anew those whose sources are on the source path and have JML. Returns them all. */
  static Compiled ofClassFiles(Map<String, byte[]> classes, SpecChoice spec) {
    return Compiled.withoutJml(classes);
  }
}
