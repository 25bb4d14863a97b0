package lamport.lab.sync;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The keys that come before the checks in the JSON of {@code sync}. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record SyncJson(
    String graph,
    int processes,
    int arcs,
    int diameter,
    @JsonUnwrapped Timing timing,
    String drift,
    String rule,
    List<String> clocks,
    List<Double> offsets,
    long seed,
    double duration,
    double settlingTime,
    long events,
    double maxSkew,
    double maxSkewAt,
    double bound,
    double exactBound,
    double safeCallDelay,
    long setbacks,
    @Nullable Double callDelay,
    @Nullable WorstCall worstCall) {
  static SyncJson of(Measurement measured, @Nullable Double callDelay, @Nullable WorstCall call) {
    Setup setup = measured.setup();
    Topology graph = setup.topology();
    return new SyncJson(
        graph.name(),
        graph.size(),
        graph.arcs().size(),
        graph.diameter(),
        setup.timing(),
        setup.drift().toString(),
        setup.rule().toString(),
        graph.clocks(),
        setup.offsets(),
        setup.seed(),
        setup.duration(),
        setup.settlingTime(),
        measured.events(),
        measured.maxSkew(),
        measured.maxSkewAt(),
        setup.approximateBound(),
        setup.exactBound(),
        setup.timing().safeCallDelay(setup.exactBound()),
        measured.setbacks(),
        callDelay,
        call);
  }
}
