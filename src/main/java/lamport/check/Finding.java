package lamport.check;

import lamport.replay.Counterexample;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One property's verdict in one scope, with its reason or its run. */
public record Finding(Verdict verdict, String reason, @Nullable Counterexample counterexample) {
  public static final Finding NO_CLOCK =
      of(Verdict.NOT_APPLICABLE, "the protocol does not implement Clocked");

  public static final Finding UNFINISHED =
      of(Verdict.UNKNOWN, "it is unfinished: the check ended at another violation");

  public boolean isUnfinished() {
    return equals(UNFINISHED);
  }

  public static Finding of(Counterexample counterexample) {
    return new Finding(Verdict.VIOLATED, counterexample.sentence(), counterexample);
  }

  public static Finding of(Verdict verdict, String reason) {
    return new Finding(verdict, reason, null);
  }
}
