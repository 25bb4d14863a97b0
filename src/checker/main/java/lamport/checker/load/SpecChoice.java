package lamport.checker.load;

import java.nio.file.Path;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Which of the user's own properties to load. A slip in one that is not asked for does no harm.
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
  /** All that the protocol's own code states. */
  public static final SpecChoice OWN = new SpecChoice(List.of(), null, List.of(), null);

  boolean isSelective() {
    return asked != null;
  }

  boolean asksFor(String property) {
    return asked == null || asked.stream().anyMatch(property::equalsIgnoreCase);
  }
}
