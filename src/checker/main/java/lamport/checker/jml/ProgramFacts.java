package lamport.checker.jml;

import java.util.HashSet;
import java.util.Set;
import lamport.source.Keywords;

/** The facts about all the sources that are needed to translate a clause. Names are unqualified. */
final class ProgramFacts {
  /** Methods of the library that change nothing, not even a cache. */
  private static final Set<String> QUERIES =
      Keywords.words(
          "size isEmpty contains containsKey get getOrDefault length cardinality peek first last"
              + " getFirst getLast max min abs ordinal compare intValue longValue stream allMatch"
              + " anyMatch noneMatch filter map mapToInt mapToLong count sum distinct");

  final Set<String> enums = new HashSet<>();
  final Set<String> methods = new HashSet<>();
  final Set<String> recordComponents = new HashSet<>();

  /** Whether a call by this name surely has no side effect. */
  boolean isQuery(String method) {
    return !methods.contains(method)
        && (QUERIES.contains(method) || recordComponents.contains(method));
  }
}
