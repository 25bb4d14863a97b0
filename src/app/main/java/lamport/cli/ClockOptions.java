package lamport.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import lamport.io.BadInput;
import lamport.lab.sync.ClockRule;
import lamport.lab.sync.Topology;
import lamport.lab.sync.TopologyFile;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code sync} and experiment E4 share. */
final class ClockOptions {
  static final String GRAPHS =
      "ring (one-way), line (both ways), complete, or a file with lines such as A -> B and A <-> B.";
  private static final int USUAL_CLOCKS = 5;

  @Option(
      names = {"--processes", "--clocks"},
      paramLabel = "N",
      description = "How many clocks, up to 1,000. By default: 5.")
  @Nullable Integer processes;

  @Option(
      names = "--mu",
      paramLabel = "TIME",
      description = "μ: the least delay of a message. By default: ${DEFAULT-VALUE}.")
  double mu = 0.5;

  @Option(
      names = "--xi",
      paramLabel = "TIME",
      description = "ξ: the unpredictable delay is below this. By default: ${DEFAULT-VALUE}.")
  double xi = 0.5;

  @Option(
      names = "--rule",
      paramLabel = "NAME",
      description = "IR2' or a mistake in it: ${COMPLETION-CANDIDATES}. By default: paper.")
  ClockRule rule = ClockRule.PAPER;

  /** The files that graphs were read from. */
  final List<Path> filesRead = new ArrayList<>();

  Topology graph(String name, Consumer<String> notes) {
    int size = processes == null ? USUAL_CLOCKS : processes;
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "ring" -> Topology.ring(size);
      case "line" -> Topology.line(size);
      case "complete" -> Topology.complete(size);
      default -> read(Path.of(name), notes);
    };
  }

  private Topology read(Path file, Consumer<String> notes) {
    if (!Files.exists(file)) {
      throw new BadInput("--graph " + file + ": there is no such file; give " + GRAPHS);
    }
    filesRead.add(file);
    Topology graph = TopologyFile.read(file, notes);
    Integer asked = processes;
    if (asked != null && asked != graph.size()) {
      throw new BadInput(file + " has " + graph.size() + " clocks, but --processes is " + asked);
    }
    return graph;
  }
}
