package lamport.lab.experiment;

import static lamport.lab.experiment.Parameter.DELAY;
import static lamport.lab.experiment.Parameter.EVENTS;
import static lamport.lab.experiment.Parameter.KAPPA;
import static lamport.lab.experiment.Parameter.PERIODS;
import static lamport.lab.experiment.Parameter.PROCESSES;
import static lamport.lab.experiment.Parameter.SEND_PROBABILITY;
import static lamport.lab.experiment.Parameter.TAU;

import java.util.List;
import java.util.function.Function;
import lamport.lab.experiment.Parameter.WithDefault;
import lamport.lab.study.StudyResult;

/**
 * One row of the table of experiments, {@link #ALL}. The command line and its help are built from
 * this table. The limits of the parameters are in {@link Parameter}.
 *
 * @param example the options of the example in the help
 * @param seeds how many runs each cell has by default
 */
public record Experiment(
    String name,
    String summary,
    String example,
    int seeds,
    List<WithDefault> parameters,
    Function<ExperimentSettings, StudyResult> run) {

  public static final List<Experiment> ALL =
      List.of(
          new Experiment(
              "e1",
              "How much order Lamport stamps make up.",
              "--processes 10 --send-probability 0.1,0.5,1 --report e1.html",
              30,
              List.of(
                  PROCESSES.single("5"),
                  EVENTS.single("60"),
                  SEND_PROBABILITY.list("0.05,0.1,0.2,0.35,0.5,0.7,0.9")),
              FalseOrder::run),
          new Experiment(
              "e2",
              "What vectors lose when they are folded into fewer entries.",
              "--processes 3,16 --events 200 --csv e2.csv",
              30,
              List.of(PROCESSES.list("4,8"), EVENTS.single("80"), SEND_PROBABILITY.single("0.35")),
              Folding::run),
          new Experiment(
              "e3",
              "How often the total order gets an outside call wrong.",
              "--delay 10,40 --seeds 300 --plot e3.svg",
              30,
              List.of(
                  PROCESSES.single("5"),
                  EVENTS.single("80"),
                  SEND_PROBABILITY.list("0.05,0.2,0.5,0.9"),
                  DELAY.list("1,5,10,20")),
              Anomalies::run),
          new Experiment(
              "e4",
              "How close physical clocks come to the paper's bound on skew.",
              "--graph line --processes 10 --kappa 1e-6,1e-4 --report e4.html",
              24,
              List.of(KAPPA.list("0.001,0.01"), TAU.list("5,10,20"), PERIODS.single("200")),
              SkewBound::run));

  /** Whether it simulates physical clocks, and so also takes graphs, μ, ξ and a rule. */
  public boolean hasPhysicalClocks() {
    return parameters.stream().anyMatch(each -> each.parameter().equals(KAPPA));
  }
}
