package lamport.load;

import java.nio.file.Path;
import java.util.List;
import lamport.semantics.Requirement;

/**
 * What the user has stated, beside the problem's own requirements.
 *
 * @param requirements the JML, and the predicates. One that was not asked for is only a name.
 * @param unchecked each JML clause that cannot be checked, with its line and the reason
 * @param files those that were named for their predicates
 */
public record Specification(
    List<Requirement> requirements, List<String> unchecked, List<Path> files) {
  public static final Specification NONE = new Specification(List.of(), List.of(), List.of());
}
