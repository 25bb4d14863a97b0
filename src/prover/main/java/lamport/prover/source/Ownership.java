package lamport.prover.source;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Whether only an object's own methods can make its invariant false.
 *
 * @param breach how other code can make it false, with the line and advice; empty if none can
 * @param keepers methods that change such an object from outside, and promise its invariant
 * @param classes the classes whose invariants this one includes with {@code \invariant_for}
 * @param openFields the fields that it reads, and that code outside the files could assign
 */
public record Ownership(
    Optional<String> breach, List<Method> keepers, Set<String> classes, Set<String> openFields) {
  public static final Ownership INTACT =
      new Ownership(Optional.empty(), List.of(), Set.of(), Set.of());
}
