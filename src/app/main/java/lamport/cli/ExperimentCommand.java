package lamport.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import lamport.io.TextFiles;
import lamport.lab.experiment.Anomalies;
import lamport.lab.experiment.FalseOrder;
import lamport.lab.experiment.Folding;
import lamport.lab.experiment.Seeds;
import lamport.lab.experiment.SkewBound;
import lamport.lab.study.StudyResult;
import lamport.lab.sync.Topology;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Run a seeded experiment on clocks, and judge its hypotheses.",
      "The exit status is 1 if a hypothesis fails."
    },
    subcommands = {
      ExperimentCommand.E1.class,
      ExperimentCommand.E2.class,
      ExperimentCommand.E3.class,
      ExperimentCommand.E4.class
    },
    synopsisSubcommandLabel = "e1|e2|e3|e4",
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport experiment e1 --csv e1.csv --report e1.html",
      "  lamport experiment e4 --help        an experiment's parameters"
    })
final class ExperimentCommand {
  private static final String DEFAULT = " By default: ${DEFAULT-VALUE}.";
  private static final String PROCESSES = "How many processes, up to 100." + DEFAULT;
  private static final String EVENTS = "Events in each execution, up to 5,000." + DEFAULT;
  private static final String RATE =
      "The chance that an event which receives nothing sends." + DEFAULT;

  /** What all four share. */
  abstract static class Experiment extends StudyCommand {
    @Option(names = "--seed", paramLabel = "S", description = "The first seed." + DEFAULT)
    long firstSeed = 1;

    @Option(names = "--seeds", paramLabel = "K", description = "Runs in each cell." + DEFAULT)
    int seedCount = 30;

    @Option(names = "--csv", paramLabel = "FILE.csv", description = "Write one row for each run.")
    @Nullable Path csv;

    final Seeds seeds() {
      return new Seeds(firstSeed, seedCount);
    }

    final int run(Supplier<StudyResult> experiment, List<Path> inputs) {
      Path table = csv;
      List<Path> taken = new ArrayList<>(inputs);
      if (table != null) {
        requireWritable(table, inputs);
        taken.add(table);
      }
      requireWritable(taken);
      StudyResult result = experiment.get();
      int status = deliver(result);
      if (table != null) {
        TextFiles.write(table, result.csv());
        note("wrote " + table);
      }
      return status;
    }
  }

  @Command(
      name = "e1",
      aliases = "E1",
      description = "How much order Lamport stamps make up.",
      footer =
          "  lamport experiment e1 --processes 10 --send-probability 0.1,0.5,1 --report e1.html")
  static final class E1 extends Experiment {
    @Option(names = "--processes", paramLabel = "N", description = PROCESSES)
    int processes = 5;

    @Option(names = "--events", paramLabel = "K", description = EVENTS)
    int events = 60;

    @Option(
        names = "--send-probability",
        split = ",",
        paramLabel = "P",
        defaultValue = "0.05,0.1,0.2,0.35,0.5,0.7,0.9",
        description = RATE)
    List<Double> rates = new ArrayList<>();

    @Override
    public Integer call() {
      return run(new FalseOrder(processes, events, rates, seeds())::run, List.of());
    }
  }

  @Command(
      name = "e2",
      aliases = "E2",
      description = "What vectors lose when they are folded into fewer entries.",
      footer = "  lamport experiment e2 --processes 3,16 --events 200 --csv e2.csv")
  static final class E2 extends Experiment {
    @Option(
        names = "--processes",
        split = ",",
        paramLabel = "N",
        defaultValue = "4,8",
        description = PROCESSES)
    List<Integer> processes = new ArrayList<>();

    @Option(names = "--events", paramLabel = "K", description = EVENTS)
    int events = 80;

    @Option(names = "--send-probability", paramLabel = "P", description = RATE)
    double rate = 0.35;

    @Override
    public Integer call() {
      return run(new Folding(processes, events, rate, seeds())::run, List.of());
    }
  }

  @Command(
      name = "e3",
      aliases = "E3",
      description = "How often the total order gets an outside call wrong.",
      footer = "  lamport experiment e3 --delay 10,40 --seeds 300 --plot e3.svg")
  static final class E3 extends Experiment {
    @Option(names = "--processes", paramLabel = "N", description = PROCESSES)
    int processes = 5;

    @Option(names = "--events", paramLabel = "K", description = EVENTS)
    int events = 80;

    @Option(
        names = "--send-probability",
        split = ",",
        paramLabel = "P",
        defaultValue = "0.05,0.2,0.5,0.9",
        description = RATE)
    List<Double> rates = new ArrayList<>();

    @Option(
        names = "--delay",
        split = ",",
        paramLabel = "L",
        defaultValue = "1,5,10,20",
        description = "The fewest steps that a call takes." + DEFAULT)
    List<Integer> delays = new ArrayList<>();

    @Override
    public Integer call() {
      return run(new Anomalies(processes, events, rates, delays, seeds())::run, List.of());
    }
  }

  @Command(
      name = "e4",
      aliases = "E4",
      description = "How close physical clocks come to the paper's bound on skew.",
      footer =
          "  lamport experiment e4 --graph line --processes 10 --kappa 1e-6,1e-4 --report e4.html")
  static final class E4 extends Experiment {
    @Option(
        names = {"--graph", "--topology"},
        split = ",",
        paramLabel = "GRAPH",
        defaultValue = "ring,complete",
        description = ClockOptions.GRAPHS + DEFAULT)
    List<String> graphs = new ArrayList<>();

    @Option(
        names = "--kappa",
        split = ",",
        paramLabel = "RATE",
        defaultValue = "0.001,0.01",
        description = "κ: how far a clock's rate may be from 1." + DEFAULT)
    List<Double> kappas = new ArrayList<>();

    @Option(
        names = "--tau",
        split = ",",
        paramLabel = "TIME",
        defaultValue = "5,10,20",
        description = "τ: the time between messages on an arc." + DEFAULT)
    List<Double> taus = new ArrayList<>();

    @Option(
        names = "--periods",
        paramLabel = "K",
        description = "How many τ to run after settling." + DEFAULT)
    int periods = 200;

    @Mixin ClockOptions clocks = new ClockOptions();

    E4() {
      seedCount = 24;
    }

    @Override
    public Integer call() {
      List<Topology> all =
          graphs.stream().distinct().map(name -> clocks.graph(name, this::note)).toList();
      SkewBound design =
          new SkewBound(all, kappas, taus, clocks.mu, clocks.xi, periods, clocks.rule, seeds());
      return run(design::run, clocks.filesRead);
    }
  }
}
