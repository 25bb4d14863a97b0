package lamport.lab.sync;

import java.util.ArrayList;
import java.util.List;
import lamport.io.Text;
import lamport.lab.study.Decimals;
import lamport.lab.study.Hypothesis;
import lamport.lab.study.StudyResult;
import lamport.lab.study.StudyResult.StudyKind;
import lamport.lab.study.Table;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Runs one simulation for {@code lamport sync}, and describes its result. */
public final class SyncStudy {
  private record SkewRow(String what, double skew, String reached, String safeCallDelay) {}

  private final Setup setup;
  private final Measurement measured;

  private SyncStudy(Measurement measured) {
    setup = measured.setup();
    this.measured = measured;
  }

  public static StudyResult run(Setup setup, @Nullable Double callDelay) {
    setup.requireSound();
    WorstCall call = callDelay == null ? null : WorstCall.worst(setup, callDelay);
    SyncCharts charts = new SyncCharts(setup);
    SyncStudy study = new SyncStudy(Measurement.of(setup, charts));
    List<Hypothesis> hypotheses = new ArrayList<>(List.of(study.forward(), study.bounded()));
    if (callDelay != null && call != null) {
      hypotheses.add(study.ordered(callDelay, call));
    }
    return new StudyResult(
        StudyKind.RUN,
        "Physical clocks: " + setup.topology().name() + ", " + setup.drift() + " drift",
        study.method(),
        study.table(),
        hypotheses,
        study.remarks(),
        charts.charts(study.measured),
        SyncJson.of(study.measured, callDelay, call),
        "");
  }

  private String method() {
    Topology graph = setup.topology();
    Timing timing = setup.timing();
    String clocks =
        Text.count(graph.size(), "clock") + ", " + Text.count(graph.arcs().size(), "arc");
    String events = Text.count(measured.events(), "event");
    return Decimals.format(
            "%s, diameter d = %s; κ = %s, τ = %s, μ = %s, ξ = %s",
            clocks, graph.diameter(), timing.kappa(), timing.tau(), timing.mu(), timing.xi())
        + (setup.drift() == Drift.RANDOM ? "; seed " + setup.seed() : "")
        + (setup.rule() == ClockRule.PAPER ? "" : "; with the mistake " + setup.rule())
        + Decimals.format(
            ". The run has %s up to time %s, and is settled from %s.",
            events, setup.duration(), setup.settlingTime())
        + " "
        + Timing.SYMBOLS;
  }

  private Table<SkewRow> table() {
    double most = measured.maxSkew();
    double approximate = setup.approximateBound();
    double exact = setup.exactBound();
    List<SkewRow> rows =
        List.of(
            new SkewRow("greatest in this run", most, "", safeCallDelay(most)),
            new SkewRow("approximate bound (theorem)", approximate, share(approximate), ""),
            new SkewRow("exact bound (proof)", exact, share(exact), safeCallDelay(exact)));
    return new Table<>(rows)
        .column("what", "After settling", SkewRow::what)
        .column("skew", "Skew", SkewRow::skew)
        .column("reached", "Reached", SkewRow::reached)
        .column("safeCallDelay", "Safe call delay", SkewRow::safeCallDelay);
  }

  private String safeCallDelay(double skew) {
    return Decimals.atLeast(setup.timing().safeCallDelay(skew));
  }

  private String share(double bound) {
    return bound > 0 ? Decimals.hundredths(100 * measured.maxSkew() / bound) + "%" : "";
  }

  private Hypothesis forward() {
    return Hypothesis.of(
        "No clock goes back.",
        measured.setbacks() == 0,
        measured.setbacks() == 0
            ? "Every clock was read on both sides of every event."
            : "Clocks were set back " + Text.count(measured.setbacks(), "time") + ".");
  }

  private Hypothesis bounded() {
    return Hypothesis.of(
        "After settling, the skew stays within the exact bound.",
        measured.withinExactBound(),
        measured.maxSkew() == 0
            ? "All clocks agree."
            : Decimals.format(
                "It is greatest at time %s, with %s ahead of %s by %s.",
                measured.maxSkewAt(), measured.ahead(), measured.behind(), measured.maxSkew()));
  }

  private Hypothesis ordered(double delay, WorstCall call) {
    String later =
        Decimals.of(Math.abs(call.margin())) + (call.orderedWrongly() ? " earlier" : " later");
    return Hypothesis.of(
        Decimals.format("After settling, no phone call that takes %s is ordered wrongly.", delay),
        !call.orderedWrongly(),
        Decimals.format(
            "The worst call: at time %s, %s stamps a request %s and calls %s, whose request is then"
                + " stamped %s.",
            call.placedAt(), call.caller(), call.stamp(), call.callee(), later));
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>(List.of(Timing.BOUNDS));
    if (measured.withinExactBound() && !measured.withinApproximateBound()) {
      remarks.add(
          "The skew passes the approximate bound. That is no fault: it leaves out the drift while"
              + " messages are under way.");
    }
    remarks.add("These verdicts are about this one run.");
    return remarks;
  }
}
