package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** All the JML in a protocol's own classes, as one requirement. */
public final class Contracts extends StepInvariant {
  public static final Contracts INSTANCE = new Contracts();

  private Contracts() {
    super("jml", "The JML", "every JML clause is true");
  }

  @Override
  public @Nullable Violation check(Event event) {
    String failure = event.falseClause;
    return failure == null
        ? null
        : Violation.atLastStep(this, history -> "in P" + event.process + ", " + failure);
  }

  @Override
  public @Nullable String exemptionOf(Protocol protocol) {
    return protocol.hasContracts() ? null : "its JML states nothing that could be false";
  }
}
