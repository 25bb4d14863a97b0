package lamport.checker.load;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What the user has stated, beside the problem's own requirements.
 *
 * @param requirements the JML, the predicates and a bound on messages. One that was not asked for
 *     is only a name.
 * @param files those that were named for their predicates
 * @param exercise a built-in's name or an absolute path, if an exercise has added to it
 * @param modelUses the jar's classes that the protocol's own code has run so far
 */
public record Specification(
    List<Requirement> requirements,
    JmlCoverage jml,
    List<Path> files,
    @Nullable String exercise,
    Supplier<Set<Class<?>>> modelUses) {
  public static final Specification NONE = new Specification(List.of(), List.of());

  public Specification(List<Requirement> requirements, List<Path> files) {
    this(requirements, JmlCoverage.NONE, files, null, () -> Set.of());
  }

  /** Each JML clause that cannot be checked, with its line and the reason. */
  public List<String> unchecked() {
    return jml.unchecked();
  }
}
