package lamport.checker.check;

import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The verdict on one property, with a reason or with the run that shows it. For a goal that was
 * reached, {@code counterexample} is the run that reaches it.
 */
public record Finding(Verdict verdict, Reason reason, @Nullable Counterexample counterexample) {
  static final Finding NOT_REACHED = of(Verdict.NOT_REACHED, Reason.Plain.NONE);

  public boolean isUnfinished() {
    return reason == Reason.Plain.UNFINISHED;
  }

  static Finding of(Counterexample run) {
    return new Finding(run.isWitness() ? Verdict.HOLDS : Verdict.VIOLATED, Reason.Plain.NONE, run);
  }

  static Finding of(Verdict verdict, Reason reason) {
    return new Finding(verdict, reason, null);
  }

  static Finding unknown(Reason reason) {
    return of(Verdict.UNKNOWN, reason);
  }

  /** Returns a "not applicable" finding, or null if the requirement applies to the protocol. */
  static @Nullable Finding ifExempt(Requirement requirement, Subject subject) {
    String why = requirement.exemptionOf(subject.protocol());
    return why == null ? null : of(Verdict.NOT_APPLICABLE, new Reason.Exempt(why));
  }
}
