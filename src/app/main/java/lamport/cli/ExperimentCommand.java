package lamport.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lamport.io.TextFiles;
import lamport.lab.experiment.Experiment;
import lamport.lab.experiment.ExperimentSettings;
import lamport.lab.experiment.Parameter;
import lamport.lab.experiment.Parameter.WithDefault;
import lamport.lab.experiment.Seeds;
import lamport.lab.study.StudyResult;
import lamport.lab.sync.Topology;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code lamport experiment}, which has a subcommand for each row of {@link Experiment#ALL}. */
@Command(
    description = {
      "Run a seeded experiment on clocks, and judge its hypotheses.",
      "The exit status is 1 if a hypothesis fails."
    },
    synopsisSubcommandLabel = "e1|e2|e3|e4",
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport experiment e1 --csv e1.csv --report e1.html",
      "  lamport experiment e4 --help        an experiment's parameters"
    })
final class ExperimentCommand {
  private static final String DEFAULT = " By default: ${DEFAULT-VALUE}.";

  /** Picocli calls this once it has read the annotations of this class. */
  @Spec
  void addSubcommands(CommandSpec parent) {
    for (Experiment experiment : Experiment.ALL) {
      String name = experiment.name();
      ExperimentRun run = new ExperimentRun(experiment);
      CommandSpec command =
          CommandSpec.forAnnotatedObject(run).aliases(name.toUpperCase(Locale.ROOT));
      command.usageMessage().description(experiment.summary());
      command.usageMessage().footer("  lamport experiment " + name + " " + experiment.example());
      if (experiment.hasPhysicalClocks()) {
        command.addMixin("graphs", CommandSpec.forAnnotatedObject(run.graphs));
      }
      experiment.parameters().forEach(parameter -> command.addOption(optionFor(parameter)));
      parent.addSubcommand(name, command);
    }
  }

  private static OptionSpec optionFor(WithDefault taken) {
    Parameter<?> parameter = taken.parameter();
    return OptionSpec.builder(parameter.option())
        .paramLabel(parameter.label())
        .description(parameter.help() + DEFAULT)
        .type(taken.isList() ? List.class : parameter.type())
        .auxiliaryTypes(parameter.type())
        .splitRegex(taken.isList() ? "," : "")
        .defaultValue(taken.byDefault())
        .build();
  }

  /** The further options of an experiment on physical clocks. */
  private static final class GraphOptions {
    @Option(
        names = {"--graph", "--topology"},
        split = ",",
        paramLabel = "GRAPH",
        defaultValue = "ring,complete",
        description = ClockOptions.GRAPHS + DEFAULT)
    List<String> names = new ArrayList<>();

    @Mixin ClockOptions clocks = new ClockOptions();
  }

  /** The subcommand of one experiment, with the options that all of them have. */
  private static final class ExperimentRun extends StudyCommand {
    @Option(names = "--seed", paramLabel = "S", description = "The first seed." + DEFAULT)
    long firstSeed = 1;

    @Option(names = "--seeds", paramLabel = "K", description = "Runs in each cell." + DEFAULT)
    int seedCount;

    @Option(names = "--csv", paramLabel = "FILE.csv", description = "Write one row for each run.")
    @Nullable Path csv;

    final GraphOptions graphs = new GraphOptions();
    private final Experiment experiment;

    ExperimentRun(Experiment experiment) {
      this.experiment = experiment;
      seedCount = experiment.seeds();
    }

    @Override
    public Integer call() {
      ExperimentSettings settings = settings();
      Path table = csv;
      List<Path> taken = new ArrayList<>(graphs.clocks.filesRead);
      if (table != null) {
        requireWritable(table, taken);
        taken.add(table);
      }
      requireWritable(taken);
      StudyResult result = experiment.run().apply(settings);
      int status = deliver(result);
      if (table != null) {
        TextFiles.write(table, result.csv());
        note("wrote " + table);
      }
      return status;
    }

    private ExperimentSettings settings() {
      Map<Parameter<?>, List<?>> values = new HashMap<>();
      for (WithDefault taken : experiment.parameters()) {
        Parameter<?> parameter = taken.parameter();
        Object given = spec.findOption(parameter.option()).getValue();
        values.put(
            parameter, parameter.checked(given instanceof List<?> all ? all : List.of(given)));
      }
      ClockOptions clocks = graphs.clocks;
      List<Topology> topologies =
          graphs.names.stream().distinct().map(name -> clocks.graph(name, this::note)).toList();
      Seeds seeds = new Seeds(firstSeed, seedCount);
      return new ExperimentSettings(seeds, values, topologies, clocks.mu, clocks.xi, clocks.rule);
    }
  }
}
