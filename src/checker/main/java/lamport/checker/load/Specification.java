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
 * @param requirements the JML, the predicates and a bound on messages. A predicate that was not
 *     asked for is only a placeholder with its name.
 * @param files the files that were named with {@code --spec}
 * @param exercise the name of the built-in exercise, or the absolute path of the exercise file, if
 *     there is one
 * @param modelUses the classes of {@code lamport.model} that the protocol's own code has run so far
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
