package lamport.checker.check;

import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One property's verdict, with its reason or its run. A goal that holds has a run too. */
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

  /** Null if the requirement applies to the protocol. */
  static @Nullable Finding ifExempt(Requirement requirement, Subject subject) {
    String why = requirement.exemptionOf(subject.protocol());
    return why == null ? null : of(Verdict.NOT_APPLICABLE, new Reason.Stated(why));
  }
}
