package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds a line that may be an entry into the critical section, in words that are not understood.
 * With such a line in a log, nobody can say that there was only one holder at a time.
 *
 * <p>A line is suspect if it names the section, or if it follows a request that has no entry. Many
 * such lines are harmless, such as "has 2 of 3 votes for the lock". A wording counts as harmless if
 * it occurs on a process's way into the section or inside it.
 */
final class UnreadEntries {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+");

  private final Set<String> processNames = new HashSet<>();
  private final Set<List<String>> harmless = new HashSet<>();
  private final List<PrintedLine> suspects = new ArrayList<>();

  private UnreadEntries() {}

  static Optional<PrintedLine> firstIn(List<PrintedLine> lines) {
    Map<String, List<PrintedLine>> byProcess =
        lines.stream()
            .filter(line -> !line.process.isEmpty())
            .collect(Collectors.groupingBy(line -> line.process));
    UnreadEntries all = new UnreadEntries();
    byProcess.keySet().forEach(name -> all.processNames.add(name.toLowerCase(Locale.ROOT)));
    byProcess.values().forEach(all::follow);
    return all.suspects.stream()
        .filter(line -> !all.harmless.contains(all.wordingOf(line)))
        .min(Comparator.comparingInt(line -> line.number));
  }

  private void follow(List<PrintedLine> ofOneProcess) {
    List<PrintedLine> sinceRequest = new ArrayList<>();
    // A request may take several lines, such as one for each peer. It is new if one of them recurs.
    Set<List<List<String>>> linesOfRequest = new HashSet<>();
    boolean holds = false;
    for (PrintedLine line : ofOneProcess) {
      if (line.requests) {
        List<List<String>> asked = line.transfers.stream().map(send -> send.peers).toList();
        if (linesOfRequest.isEmpty() || linesOfRequest.contains(asked)) {
          linesOfRequest.clear();
          sinceRequest.clear();
        }
        linesOfRequest.add(asked);
      }
      if (line.mayEnter && (line.mentionsTheSection || !linesOfRequest.isEmpty() || holds)) {
        suspects.add(line);
        sinceRequest.add(line);
      }
      holds = (holds && !line.requests) || line.enters;
      if (holds) {
        sinceRequest.forEach(one -> harmless.add(wordingOf(one)));
        sinceRequest.clear();
        linesOfRequest.clear();
      }
      holds &= !line.leaves && !line.sendsRelease;
    }
  }

  /** The line's different words, other than the names of processes. */
  private List<String> wordingOf(PrintedLine line) {
    return BETWEEN_WORDS
        .splitAsStream(line.text.toLowerCase(Locale.ROOT))
        .filter(word -> !word.isEmpty() && !processNames.contains(word))
        .distinct()
        .toList();
  }
}
