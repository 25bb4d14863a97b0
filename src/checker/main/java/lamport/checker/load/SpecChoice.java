package lamport.checker.load;

import java.nio.file.Path;
import java.util.List;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Which of the user's own properties to load. A mistake in one that is not asked for is ignored.
 *
 * @param files further sources with predicates
 * @param asked the names of the properties; null for all
 * @param sourcePath folders with the sources of class files, for their JML
 */
public record SpecChoice(
    List<Path> files,
    @Nullable List<String> asked,
    List<Path> sourcePath,
    @Nullable ExerciseSpec exercise) {
  /** Loads every property that the protocol's own code states, and no others. */
  public static final SpecChoice OWN = new SpecChoice(List.of(), null, List.of(), null);

  /** The exercise's bounds on messages and on overtaking. */
  List<Requirement> bounds() {
    return exercise == null ? List.of() : exercise.bounds();
  }

  boolean isSelective() {
    return asked != null;
  }

  boolean asksFor(String property) {
    return asked == null || asked.stream().anyMatch(property::equalsIgnoreCase);
  }
}
