package lamport.lab.analyze;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import lamport.lab.analyze.PrintedLine.Likelihood;
import lamport.lab.analyze.PrintedLine.Transfer;
import lamport.lab.syntax.Tokens;

/**
 * Decides whose each printed line is, and gives each process one name, as "Peer 1" and "P1" need.
 */
final class PrintedProcesses {
  /** The name of each process that printed something, by its key. */
  private final Map<String, String> names = new TreeMap<>();

  /**
   * Sets the process of each line, or leaves it empty. The lines of a file with one process in it,
   * or with none, all belong to that process.
   *
   * @param files the lines of each file, by the file's name
   */
  PrintedProcesses(Map<String, List<PrintedLine>> files) {
    Set<String> known = new HashSet<>();
    for (List<PrintedLine> lines : files.values()) {
      for (PrintedLine line : lines) {
        line.transfers.forEach(transfer -> transfer.peers.forEach(peer -> known.add(keyOf(peer))));
      }
    }
    Set<String> mentioned = Set.copyOf(known);
    files.forEach(
        (file, lines) -> {
          Set<String> own = new TreeSet<>();
          for (PrintedLine line : lines) {
            boolean isSure =
                line.likelihood == Likelihood.NUMBERED
                    || (files.size() == 1 && !line.transfers.isEmpty());
            line.process =
                line.names.stream()
                    .filter(name -> mentioned.contains(keyOf(name)))
                    .findFirst()
                    .orElse(isSure ? line.process : "");
            if (!line.process.isEmpty()
                && (!line.transfers.isEmpty() || line.isAboutGrants() || !line.clocks.isEmpty())) {
              own.add(declare(line.process));
            }
          }
          String stem =
              file.replaceFirst(".*[/\\\\]", "")
                  .replaceFirst("(?i)([-_.]?(log|out|txt))+$", "")
                  .replaceAll("[-_ ]", "");
          String only =
              files.size() == 1 || own.size() > 1 || lines.isEmpty()
                  ? ""
                  : own.isEmpty() ? declare(stem) : own.iterator().next();
          for (PrintedLine line : lines) {
            String named =
                line.names.stream()
                    .map(name -> names.getOrDefault(keyOf(name), ""))
                    .filter(name -> !name.isEmpty())
                    .findFirst()
                    .orElse("");
            line.process = !only.isEmpty() ? only : names.getOrDefault(keyOf(line.process), named);
          }
        });
    files
        .values()
        .forEach(lines -> lines.forEach(line -> line.transfers.forEach(this::resolvePeers)));
  }

  /** All processes in their order, with those that only are sent to. */
  List<String> all() {
    return names.values().stream().sorted(NumberedLines.BY_NAME).toList();
  }

  /** The process that a name means: the one of that name, or the only one with its number. */
  String resolve(String name) {
    String number = name.replaceFirst("^\\D*", "");
    String known = names.get(keyOf(name));
    if (known != null || number.isEmpty()) {
      return Objects.requireNonNullElse(known, "");
    }
    List<String> numbered =
        names.values().stream()
            .filter(one -> one.replaceFirst("^\\D*", "").equals(number))
            .toList();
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

  private static String keyOf(String name) {
    return name.toLowerCase(Locale.ROOT)
        .replaceFirst("^(?:process|proc|peer|node|site|rank|p)(?=\\d+$)", "");
  }
}
