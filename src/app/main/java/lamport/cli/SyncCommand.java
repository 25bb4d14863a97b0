package lamport.cli;

import java.util.List;
import lamport.io.BadInput;
import lamport.lab.sync.Drift;
import lamport.lab.sync.Setup;
import lamport.lab.sync.SyncStudy;
import lamport.lab.sync.Timing;
import lamport.lab.sync.Topology;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Simulate physical clocks, and set their skew against the paper's bound.",
      "Times are in any one unit. The exit status is 1 if a clock goes back, the skew passes the exact"
          + " bound, or a call is ordered wrongly."
    },
    footer = {
      "  lamport sync --graph line --processes 8 --kappa 0.01 --report skew.html",
      "  lamport sync --drift adversarial                        close to the bound",
      "  lamport sync --drift adversarial --rule no-least-delay  and past it",
      "  lamport sync --call-delay 0.2                           a phone call is ordered wrongly",
      "  lamport sync --graph mine.txt --offsets 0,3,-1.5,2 --json"
    })
final class SyncCommand extends StudyCommand {
  private static final int USUAL_PERIODS = 50;

  @Option(
      names = {"--graph", "--topology"},
      paramLabel = "GRAPH",
      description = ClockOptions.GRAPHS + " By default: ring.")
  String graph = "ring";

  @Option(
      names = "--kappa",
      paramLabel = "RATE",
      description = "κ: how far a clock's rate may be from 1. By default: ${DEFAULT-VALUE}.")
  double kappa = 0.001;

  @Option(
      names = "--tau",
      paramLabel = "TIME",
      description = "τ: the time between messages on an arc. By default: ${DEFAULT-VALUE}.")
  double tau = 10;

  @Option(
      names = "--drift",
      paramLabel = "KIND",
      description =
          "Who picks rates, delays and phases: ${COMPLETION-CANDIDATES}. By default: random.")
  Drift drift = Drift.RANDOM;

  @Option(
      names = "--offsets",
      split = ",",
      paramLabel = "TIME",
      description = "Each clock's reading at time 0; for a file, in the order first named.")
  @Nullable List<Double> offsets;

  @Option(
      names = "--spread",
      paramLabel = "TIME",
      description = "Or: start the clocks up to this far apart. By default: twice the exact bound.")
  @Nullable Double spread;

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      description = "When to stop. By default: 50 periods after settling.")
  @Nullable Double duration;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed gives the same run. By default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--call-delay",
      paramLabel = "TIME",
      description = "δ: look for a phone call of this length that the clocks order wrongly.")
  @Nullable Double callDelay;

  @Mixin ClockOptions clocks = new ClockOptions();

  @Override
  public Integer call() {
    Timing timing = Timing.checked(kappa, tau, clocks.mu, clocks.xi);
    Topology topology = clocks.graph(graph, this::note);
    requireWritable(clocks.filesRead);
    List<Double> readings = offsets(topology, timing);
    double end = duration(topology, timing);
    Setup setup = new Setup(topology, timing, drift, clocks.rule, readings, end, seed);
    return deliver(SyncStudy.run(setup, callDelay));
  }

  private List<Double> offsets(Topology topology, Timing timing) {
    if (offsets == null) {
      double width = spread != null ? spread : Setup.usualSpread(topology, timing);
      return Setup.offsets(topology, drift, width, seed);
    } else if (spread != null) {
      throw new BadInput("give --offsets or --spread, not both");
    }
    return offsets;
  }

  private double duration(Topology topology, Timing timing) {
    if (duration != null) {
      return Timing.requireTime("--duration", duration);
    }
    double usual = timing.settlingTime(topology.diameter()) + USUAL_PERIODS * tau;
    // The run is made longer only for a long call. A short one is tried on the same run that the
    // user gets without --call-delay.
    double call = callDelay == null ? 0 : Timing.requireTime("--call-delay", callDelay);
    return call < USUAL_PERIODS * tau / 2 ? usual : usual + call;
  }
}
