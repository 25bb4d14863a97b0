package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds a line that may be an entry into the critical section, in words that are not understood.
 * With such a line in a log, nobody can say that there was only one holder at a time.
 *
 * <p>Many lines that speak of the critical section are harmless, such as "has 2 of 3 votes for the
 * lock". A wording counts as harmless if it occurs on a process's way into the section or inside
 * it.
 */
final class UnreadEntries {
  private static final Pattern NUMBERS = Pattern.compile("\\d+");

  private final Set<String> harmless = new HashSet<>();
  private final List<PrintedLine> unexplained = new ArrayList<>();

  private UnreadEntries() {}

  static Optional<PrintedLine> firstIn(List<PrintedLine> lines) {
    UnreadEntries all = new UnreadEntries();
    lines.stream()
        .filter(line -> !line.process.isEmpty())
        .collect(Collectors.groupingBy(line -> line.process))
        .values()
        .forEach(all::follow);
    return all.unexplained.stream()
        .filter(line -> !all.harmless.contains(wordingOf(line)))
        .min(Comparator.comparingInt(line -> line.number));
  }

  private void follow(List<PrintedLine> ofOneProcess) {
    List<PrintedLine> sinceRequest = new ArrayList<>();
    boolean holds = false;
    for (PrintedLine line : ofOneProcess) {
      if (line.requests) {
        sinceRequest.clear();
      }
      if (line.mayEnter) {
        sinceRequest.add(line);
        unexplained.add(line);
      }
      holds = (holds && !line.requests) || line.enters;
      if (holds) {
        sinceRequest.forEach(one -> harmless.add(wordingOf(one)));
        sinceRequest.clear();
      }
      holds &= !line.leaves && !line.sendsRelease;
    }
  }

  private static String wordingOf(PrintedLine line) {
    return NUMBERS.matcher(line.text).replaceAll("");
  }
}
