package lamport.checker.check;

import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One property's verdict in one scope, with its reason or its run. A goal that holds has a run too.
 */
public record PropertyResult(
    Verdict verdict, String reason, @Nullable Counterexample counterexample) {
  public static final PropertyResult NOT_REACHED = of(Verdict.NOT_REACHED, "");

  public static final PropertyResult UNFINISHED =
      of(Verdict.UNKNOWN, "it is unfinished: the check ended at another violation");

  public boolean isUnfinished() {
    return verdict == UNFINISHED.verdict && reason.equals(UNFINISHED.reason);
  }

  public static PropertyResult of(Counterexample counterexample) {
    return new PropertyResult(
        counterexample.isWitness() ? Verdict.HOLDS : Verdict.VIOLATED,
        counterexample.sentence(),
        counterexample);
  }

  /** Null if the requirement applies to the protocol. */
  static @Nullable PropertyResult ifExempt(Requirement requirement, Subject subject) {
    String why = requirement.exemptionOf(subject.protocol());
    return why == null ? null : of(Verdict.NOT_APPLICABLE, why);
  }

  public static PropertyResult of(Verdict verdict, String reason) {
    return new PropertyResult(verdict, reason, null);
  }
}
