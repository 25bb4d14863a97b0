package lamport.prover.source;

import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.Optional;
import lamport.prover.Place;
import lamport.source.Clause;
import lamport.source.SpecCase;

/**
 * A method or a constructor, as the compiler sees it.
 *
 * @param owner the qualified name of its class
 * @param signature such as {@code receive(long)}, with qualified types
 * @param exceptions the exceptions that it declares with {@code throws}
 * @param inBody the JML in its body
 * @param mayWrite whether it, or anything that it calls, may change a field or an array
 * @param hasAssertions whether it, or a private method that is proved as part of it, has JML in its
 *     body
 * @param hasDecreases the same for a loop with {@code decreases}
 * @param isOnlyCalledOnThis whether it is private and called, and never on another object
 * @param unmeasuredRecursion a method that KeY would inline without end in a proof of this one
 */
public record Method(
    String owner,
    String signature,
    Place place,
    List<SpecCase> cases,
    List<String> exceptions,
    List<Clause> inBody,
    boolean mayWrite,
    boolean hasAssertions,
    boolean hasDecreases,
    boolean isOnlyCalledOnThis,
    Optional<String> unmeasuredRecursion) {

  static List<String> exceptionsOf(MethodTree method) {
    return method.getThrows().stream().map(Object::toString).toList();
  }

  /**
   * Returns the heading with which KeY gets one of the cases: {@code behavior}, {@code
   * normal_behavior}, {@code exceptional_behavior}, or an empty string.
   */
  public String behaviorOf(SpecCase one) {
    if (one.isPlain()) {
      return exceptions.isEmpty() ? "normal_behavior" : "behavior";
    }
    return one.first().kind.isHeading() ? one.first().keyword.replace("iour", "ior") : "";
  }

  public String id() {
    return owner + "." + signature;
  }
}
