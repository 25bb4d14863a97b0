package lamport.proofs.source;

import java.util.List;
import java.util.Optional;
import lamport.proofs.Place;

/**
 * A method or a constructor, as the compiler sees it.
 *
 * @param owner the qualified name of its class
 * @param signature such as {@code receive(long)}, with qualified types
 * @param inBody the runs of JML in its body
 * @param mayWrite whether it, or anything that it calls, may change a field or an array
 * @param hasAssertions whether it, or a private method that is proved as part of it, has JML in its
 *     body
 * @param isOnlyCalledOnThis whether it is private and called, and never on another object
 * @param unmeasuredRecursion a method that KeY would inline without end in a proof of this one
 */
public record Method(
    String owner,
    String signature,
    Place place,
    List<SpecCase> cases,
    List<List<Clause>> inBody,
    boolean mayWrite,
    boolean hasAssertions,
    boolean isOnlyCalledOnThis,
    Optional<String> unmeasuredRecursion) {

  public String id() {
    return owner + "." + signature;
  }
}
