package lamport.lab.analyze;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.lab.analyze.PrintedLine.Likelihood;
import lamport.lab.analyze.PrintedLine.Transfer;
import lamport.lab.syntax.Tokens;

/**
 * Decides whose each printed line is, and gives each process one name, as "Peer 1" and "P1" need.
 */
final class PrintedProcesses {
  private static final Pattern WORD_FOR_PROCESS =
      Pattern.compile("^(?:process|proc|peer|node|site|rank|p)(?=\\d+$|(?<=...).$)");

  /** The name of each process that printed something, by its key. */
  private final Map<String, String> names = new TreeMap<>();

  private PrintedProcesses() {}

  /**
   * Sets the process of each line, or leaves it empty. The lines of a file with one process in it,
   * or with none, all belong to that process.
   *
   * @param files the lines of each file, by the file's name
   */
  static PrintedProcesses of(Map<String, List<PrintedLine>> files) {
    List<PrintedLine> all = files.values().stream().flatMap(List::stream).toList();
    List<Transfer> transfers = all.stream().flatMap(line -> line.transfers.stream()).toList();
    Set<String> mentioned =
        transfers.stream()
            .flatMap(one -> one.peers.stream())
            .map(PrintedProcesses::keyOf)
            .collect(Collectors.toSet());
    // Any word before a verb may be a process, unless the file's name or a numbered name is.
    boolean takesAnyWord =
        files.size() == 1
            && all.stream()
                .noneMatch(
                    line -> !line.transfers.isEmpty() && line.likelihood == Likelihood.NUMBERED);
    for (PrintedLine line : all) {
      boolean isSure =
          line.likelihood == Likelihood.NUMBERED || (takesAnyWord && !line.transfers.isEmpty());
      line.process =
          line.names.stream()
              .filter(name -> mentioned.contains(keyOf(name)))
              .findFirst()
              .orElse(isSure ? line.process : "");
    }
    PrintedProcesses found = new PrintedProcesses();
    files.forEach((file, lines) -> found.assign(lines, files.size() == 1 ? "" : file));
    all.forEach(found::ignoreOthersGrants);
    transfers.forEach(found::resolvePeers);
    return found;
  }

  private void assign(List<PrintedLine> lines, String file) {
    boolean hasMessages = lines.stream().anyMatch(line -> !line.transfers.isEmpty());
    Set<String> own = new TreeSet<>();
    for (PrintedLine line : lines) {
      boolean acts =
          (!hasMessages || file.isEmpty())
              && (line.isAboutGrants() || line.isLocalEvent || !line.clocks.isEmpty());
      if (!line.process.isEmpty() && (acts || !line.transfers.isEmpty())) {
        own.add(declare(line.process));
      }
    }
    String stem =
        file.replaceFirst(".*[/\\\\]", "")
            .replaceFirst("(?i)([-_.]?(log|out|txt))+$", "")
            .replaceAll("[-_ ]", "");
    String only =
        file.isEmpty() || own.size() > 1 || lines.isEmpty()
            ? ""
            : own.isEmpty() ? declare(stem) : own.iterator().next();
    for (PrintedLine line : lines) {
      line.process =
          !only.isEmpty()
              ? only
              : names.getOrDefault(keyOf(line.process), processesIn(line).findFirst().orElse(""));
    }
  }

  /** "[Server] Client 1 enters" is in the server's order of lines, and not in the client's. */
  private void ignoreOthersGrants(PrintedLine line) {
    if (line.transfers.isEmpty()
        && processesIn(line).anyMatch(name -> !name.equals(line.process))) {
      line.requests = false;
      line.enters = false;
      line.leaves = false;
      line.mayEnter = false;
    }
  }

  private Stream<String> processesIn(PrintedLine line) {
    return line.names.stream()
        .map(name -> names.getOrDefault(keyOf(name), ""))
        .filter(name -> !name.isEmpty());
  }

  /** All processes in their order, with those that only are sent to. */
  List<String> all() {
    return names.values().stream().sorted(NumberedLines.BY_NAME).toList();
  }

  /** The process that a name means: the one of that name, or the only one with its number. */
  String resolve(String name) {
    String number = numberIn(name);
    String known = names.get(keyOf(name));
    if (known != null || number.isEmpty()) {
      return Objects.requireNonNullElse(known, "");
    }
    List<String> numbered =
        names.values().stream().filter(one -> numberIn(one).equals(number)).toList();
    return numbered.size() == 1 ? numbered.get(0) : declare(name);
  }

  /** A word that names no process, as in "sends a request to write", leaves the peer open. */
  private void resolvePeers(Transfer transfer) {
    transfer.peers.replaceAll(this::resolve);
    transfer.peers.removeIf(String::isEmpty);
  }

  private String declare(String name) {
    return names.computeIfAbsent(
        keyOf(name), first -> Tokens.is(name, "NUMBER") ? "P" + name : name);
  }

  private static String numberIn(String name) {
    return name.replaceFirst("^.*\\D", "");
  }

  private static String keyOf(String name) {
    return WORD_FOR_PROCESS.matcher(name.toLowerCase(Locale.ROOT)).replaceFirst("");
  }
}
