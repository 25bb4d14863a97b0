package lamport.check;

import lamport.replay.Counterexample;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One property's verdict in one scope, with its reason or its run. */
public record PropertyResult(
    Verdict verdict, String reason, @Nullable Counterexample counterexample) {
  public static final PropertyResult NO_CLOCK =
      of(Verdict.NOT_APPLICABLE, "the protocol does not implement Clocked");

  public static final PropertyResult UNFINISHED =
      of(Verdict.UNKNOWN, "it is unfinished: the check ended at another violation");

  public boolean isUnfinished() {
    return verdict == UNFINISHED.verdict && reason.equals(UNFINISHED.reason);
  }

  public static PropertyResult of(Counterexample counterexample) {
    return new PropertyResult(Verdict.VIOLATED, counterexample.sentence(), counterexample);
  }

  public static PropertyResult of(Verdict verdict, String reason) {
    return new PropertyResult(verdict, reason, null);
  }
}
