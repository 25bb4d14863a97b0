package lamport.lab.experiment;

import static lamport.checker.check.Verdict.HOLDS;
import static lamport.checker.check.Verdict.NOT_APPLICABLE;
import static lamport.checker.check.Verdict.UNKNOWN;
import static lamport.checker.check.Verdict.VIOLATED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import lamport.checker.check.Verdict;
import lamport.lab.study.Hypothesis;
import lamport.lab.study.Statistics;
import org.junit.jupiter.api.Test;

/** Each hypothesis, on made-up figures just to either side of its threshold. */
class HypothesesTest {
  @Test
  void e1() {
    assertThat(e1(stamps(0.05, 75, 84, 0), stamps(0.5, 90, 94.9, 0), stamps(0.9, 90, 96, 0)))
        .containsOnly(HOLDS);
    assertThat(e1(stamps(0.05, 90, 90, 0), stamps(0.5, 74.9, 95, 1), stamps(0.9, 90, 99.9, 0)))
        .containsOnly(VIOLATED);
    assertThat(e1(stamps(0.9, Double.NaN, 50, 0)))
        .containsExactly(UNKNOWN, NOT_APPLICABLE, NOT_APPLICABLE, HOLDS);
  }

  @Test
  void e2() {
    assertThat(e2(folded(1, 90, 0), folded(2, 40, 9), folded(3, 0, 100))).containsOnly(HOLDS);
    assertThat(e2(folded(1, 40, 0), folded(2, 40, 10), folded(3, 0, 100))).containsOnly(VIOLATED);
  }

  @Test
  void e3() {
    assertThat(e3(calls(0.05, 5, 1), calls(0.05, 10, 20), calls(0.9, 10, 18))).containsOnly(HOLDS);
    assertThat(e3(calls(0.05, 10, 19.9), calls(0.9, 10, 18))).containsOnly(VIOLATED);
    assertThat(e3(calls(0.05, 10, Double.NaN))).containsExactly(UNKNOWN, NOT_APPLICABLE);
  }

  private static FalseOrder.FalseOrderCell stamps(
      double rate, double unequal, double precision, int errors) {
    return new FalseOrder.FalseOrderCell(rate, only(50), only(unequal), only(precision), errors);
  }

  private static Folding.FoldingCell folded(int entries, double errors, int errorFree) {
    return new Folding.FoldingCell(3, entries, only(errors), errorFree, 100);
  }

  private static Anomalies.AnomalyCell calls(double rate, int delay, double wrong) {
    return new Anomalies.AnomalyCell(rate, delay, 100, only(wrong));
  }

  private static List<Verdict> e1(FalseOrder.FalseOrderCell... cells) {
    return verdicts(FalseOrder.hypotheses(List.of(cells)));
  }

  private static List<Verdict> e2(Folding.FoldingCell... cells) {
    return verdicts(Folding.hypotheses(List.of(cells)));
  }

  private static List<Verdict> e3(Anomalies.AnomalyCell... cells) {
    return verdicts(Anomalies.hypotheses(List.of(cells)));
  }

  private static List<Verdict> verdicts(List<Hypothesis> hypotheses) {
    return hypotheses.stream().map(Hypothesis::verdict).toList();
  }

  private static Statistics only(double figure) {
    return Statistics.of(DoubleStream.of(figure));
  }
}
