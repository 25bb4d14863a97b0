package lamport.lab.sync;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import lamport.io.Text;
import lamport.lab.study.Decimals;
import lamport.lab.study.Hypothesis;
import lamport.lab.study.StudyResult;
import lamport.lab.study.Table;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Runs one setup, and says what it showed. */
public final class SyncStudy {
  private final Setup setup;
  private final Measurement measured;

  private SyncStudy(Setup setup, Measurement measured) {
    this.setup = setup;
    this.measured = measured;
  }

  public static StudyResult run(Setup setup, @Nullable Double callDelay) {
    setup.requireSound();
    WorstCall call = callDelay == null ? null : WorstCall.worst(setup, callDelay);
    SyncCharts charts = new SyncCharts(setup);
    SyncStudy study = new SyncStudy(setup, Measurement.of(setup, charts));
    List<Hypothesis> hypotheses = new ArrayList<>(List.of(study.forward(), study.bounded()));
    ObjectNode json = study.json();
    if (call != null) {
      hypotheses.add(study.ordered(call));
      study.addTo(json, call);
    }
    return new StudyResult(
        StudyResult.Kind.RUN,
        "Physical clocks: " + setup.topology().name() + ", " + setup.drift() + " drift",
        study.method(),
        study.table(),
        hypotheses,
        study.remarks(),
        charts.charts(study.measured),
        json);
  }

  private String method() {
    Topology graph = setup.topology();
    Timing timing = setup.timing();
    return "%s, %s, diameter %s; κ = %s, τ = %s, μ = %s, ξ = %s%s%s. The run has %s up to time %s, and is settled from %s."
        .formatted(
            Text.count(graph.size(), "clock"),
            Text.count(graph.arcs().size(), "arc"),
            graph.diameter(),
            Decimals.of(timing.kappa()),
            Decimals.of(timing.tau()),
            Decimals.of(timing.mu()),
            Decimals.of(timing.xi()),
            setup.drift() == Drift.RANDOM ? "; seed " + setup.seed() : "",
            setup.rule() == ClockRule.PAPER ? "" : "; with the mistake " + setup.rule(),
            Text.count(measured.events(), "event"),
            Decimals.of(setup.duration()),
            Decimals.of(setup.settlingTime()));
  }

  private Table table() {
    Table table =
        new Table()
            .column("what", "After settling")
            .column("skew", "Skew")
            .column("reached", "Reached")
            .column("safeCallDelay", "Safe call delay");
    double exact = setup.exactBound();
    table.add("greatest in this run", measured.maxSkew(), "", safeCallDelay(measured.maxSkew()));
    table.add("approximate bound", setup.approximateBound(), share(setup.approximateBound()), "");
    table.add("exact bound", exact, share(exact), safeCallDelay(exact));
    return table;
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
            : "It is greatest at time %s, with %s ahead of %s by %s."
                .formatted(
                    Decimals.of(measured.maxSkewAt()),
                    nameOf(measured.ahead()),
                    nameOf(measured.behind()),
                    Decimals.of(measured.maxSkew())));
  }

  private Hypothesis ordered(WorstCall call) {
    return Hypothesis.of(
        "After settling, no phone call that takes "
            + Decimals.of(call.delay())
            + " is ordered wrongly.",
        !call.orderedWrongly(),
        "The worst call: at time %s, %s stamps a request %s and calls %s, whose request is then stamped %s %s."
            .formatted(
                Decimals.of(call.placedAt()),
                nameOf(call.caller()),
                Decimals.of(call.stamp()),
                nameOf(call.callee()),
                Decimals.of(Math.abs(call.margin())),
                call.orderedWrongly() ? "earlier" : "later"));
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (measured.withinExactBound() && !measured.withinApproximateBound()) {
      remarks.add(
          "The skew passes the approximate bound. That is no fault: it leaves out the drift while"
              + " messages are under way.");
    }
    remarks.add("These verdicts are about this one run.");
    return remarks;
  }

  private ObjectNode json() {
    Timing timing = setup.timing();
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("graph", setup.topology().name()).put("processes", setup.topology().size());
    json.put("arcs", setup.topology().arcs().size()).put("diameter", setup.topology().diameter());
    json.put("kappa", timing.kappa()).put("tau", timing.tau());
    json.put("mu", timing.mu()).put("xi", timing.xi());
    json.put("drift", setup.drift().toString()).put("rule", setup.rule().toString());
    setup.topology().clocks().forEach(json.putArray("clocks")::add);
    setup.offsets().forEach(json.putArray("offsets")::add);
    json.put("seed", setup.seed()).put("duration", setup.duration());
    json.put("settlingTime", setup.settlingTime()).put("events", measured.events());
    json.put("maxSkew", measured.maxSkew()).put("maxSkewAt", measured.maxSkewAt());
    json.put("bound", setup.approximateBound()).put("exactBound", setup.exactBound());
    json.put("safeCallDelay", timing.safeCallDelay(setup.exactBound()));
    return json.put("setbacks", measured.setbacks());
  }

  private void addTo(ObjectNode json, WorstCall call) {
    json.put("callDelay", call.delay())
        .putObject("worstCall")
        .put("orderedWrongly", call.orderedWrongly())
        .put("caller", nameOf(call.caller()))
        .put("callee", nameOf(call.callee()))
        .put("placedAt", call.placedAt())
        .put("stamp", call.stamp())
        .put("margin", call.margin());
  }

  private String nameOf(int clock) {
    return setup.topology().clocks().get(clock);
  }
}
