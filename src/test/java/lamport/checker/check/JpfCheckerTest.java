package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.checker.replay.Counterexample;
import lamport.checker.search.Limit;
import org.junit.jupiter.api.Test;

/** How JPF's finding is joined with the embedded engine's. It needs no JPF. */
class JpfCheckerTest {
  private static final Finding HOLDS = Finding.of(Verdict.HOLDS, Reason.Plain.NONE);
  private static final Finding OUT_OF_TIME =
      Finding.unknown(new Reason.LimitReached(Limit.TIME, 0, 0));

  @Test
  void aPassDoesNotSettleWhetherAnythingHappens() {
    Finding undecided = Finding.unknown(Reason.Plain.VACUITY_UNDECIDED);

    assertThat(JpfChecker.joined(HOLDS, undecided)).isSameAs(undecided);
  }

  @Test
  void aLimitCostsAPassButNoViolation() {
    Finding violated =
        new Finding(Verdict.VIOLATED, Reason.Plain.NONE, new Counterexample(null, null));

    assertThat(JpfChecker.joined(OUT_OF_TIME, violated)).isSameAs(violated);
    assertThat(JpfChecker.joined(OUT_OF_TIME, HOLDS)).isSameAs(OUT_OF_TIME);
  }
}
