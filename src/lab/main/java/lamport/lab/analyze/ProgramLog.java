package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lamport.io.BadInput;
import lamport.lab.analyze.PrintedMessages.Posted;
import lamport.lab.syntax.Tokens;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads what a program printed. Each line is scanned as a {@link PrintedLine}, given to its process
 * by {@link PrintedProcesses}, paired by {@link PrintedMessages}, and made an event by {@link
 * PrintedHistories}. The order of lines counts only within each process.
 */
final class ProgramLog {
  private static final int LINES_SAMPLED = 60;
  private static final int LONGEST_LINE = 2_000;
  private static final Pattern COLOUR = Pattern.compile("\\e(?:\\[[\\d;]*m|\\(B)");

  private final NumberedLines source;
  private final PrintedProcesses names;
  private final List<String> processes;
  private final LoggedGrants grants;
  private final List<PrintedEvent> printed = new ArrayList<>();

  private ProgramLog(
      NumberedLines source, Map<String, List<PrintedLine>> files, Map<Integer, String> texts) {
    this.source = source;
    names = PrintedProcesses.of(files);
    processes = names.all();
    List<PrintedLine> lines = files.values().stream().flatMap(List::stream).toList();
    grants = new LoggedGrants(source, lines.stream().anyMatch(line -> line.mentionsTheSection));
    UnreadEntries.firstIn(lines).ifPresent(grants::noteUnread);
    for (PrintedLine line : lines) {
      line.bareVectors.removeIf(
          vector -> vector.names().isEmpty() && vector.entries().size() != processes.size());
      PrintedEvent event = new PrintedEvent(line);
      if (!line.process.isEmpty()
          && (!line.transfers.isEmpty()
              || line.isLocalEvent
              || line.isAboutGrants()
              || !event.own.isEmpty())) {
        printed.add(event);
        if (line.hasUnreadClock
            && event.own.isEmpty()
            && !line.transfers.isEmpty()
            && event.carried == null) {
          source.doubt =
              "The clock on "
                  + source.shortPlace(line.number)
                  + " could not be read. Print it as in 'clock=4'.";
        }
      } else if (line.process.isEmpty() && (!line.transfers.isEmpty() || line.enters)) {
        throw source.error(
            line.number,
            "this does not say whose line it is; begin it as in '[P1]', or name a file for each process");
      } else {
        source.skip(line.number, texts.getOrDefault(line.number, ""));
      }
    }
  }

  /** Whether most of the first lines have a time of day, a level or a clock, or one is an entry. */
  static boolean looksLikeOne(LogText text) {
    List<String> sample =
        IntStream.rangeClosed(1, text.lines())
            .mapToObj(text::line)
            .filter(line -> !line.isBlank())
            .limit(LINES_SAMPLED)
            .toList();
    if (sample.stream()
        .anyMatch(line -> line.contains("(?<clock>") || UsualForms.isClockLine(line))) {
      return false;
    }
    List<PrintedLine> lines = sample.stream().map(line -> read(line, 1)).toList();
    return lines.stream().anyMatch(line -> line.enters)
        || 2 * lines.stream().filter(line -> line.isLogLike).count() > lines.size();
  }

  /** Whether the first clock that a pattern finds is a number or a list of numbers. */
  static boolean hasPlainClock(LogText text, Pattern pattern) {
    Matcher match = pattern.matcher(text);
    return text.find(match, 1)
        && !LogText.group(match, "clock").startsWith("{")
        && clockIn(match) != null;
  }

  /** {@code pattern} has the groups host, clock and event, and may be null. */
  static AnnotatedExecution read(
      NumberedLines source, List<LogText> texts, @Nullable Pattern pattern) {
    Map<String, List<PrintedLine>> files = new LinkedHashMap<>();
    Map<Integer, String> written = new HashMap<>();
    for (LogText text : texts) {
      int[] filled =
          IntStream.rangeClosed(1, text.lines()).filter(at -> !text.line(at).isBlank()).toArray();
      IntStream.of(filled).forEach(at -> written.put(text.inSource(at), text.line(at)));
      List<PrintedLine> lines =
          pattern == null
              ? IntStream.of(filled)
                  .parallel()
                  .mapToObj(at -> read(text.line(at), text.inSource(at)))
                  .toList()
              : IntStream.of(filled).mapToObj(at -> matched(text, at, pattern)).toList();
      if (files.put(source.fileOf(text.inSource(1)), lines) != null) {
        throw new BadInput(source.fileOf(text.inSource(1)) + " is named twice");
      }
    }
    return new ProgramLog(source, files, written).build();
  }

  private static PrintedLine read(String line, int number) {
    String start = line.substring(0, Math.min(line.length(), LONGEST_LINE));
    return PrintedLine.of(COLOUR.matcher(start).replaceAll(""), number);
  }

  private static PrintedLine matched(LogText text, int at, Pattern pattern) {
    Matcher match = pattern.matcher(text).region(text.startOf(at), text.startOf(at + 1) - 1);
    if (!text.find(match, at)) {
      return read("", text.inSource(at));
    }
    PrintedLine line = read(LogText.group(match, "event"), text.inSource(at));
    line.text = LogText.group(match, "event");
    line.process = LogText.group(match, "host").replaceAll("[\\h_-]", "");
    line.likelihood = PrintedLine.Likelihood.NUMBERED;
    line.names.clear();
    Optional.ofNullable(clockIn(match))
        .ifPresent(clock -> line.clocks.add(clock.of(PrintedClock.ClockOwner.PROCESS)));
    return line;
  }

  private static @Nullable PrintedClock clockIn(Matcher match) {
    return PrintedClock.value(
        new Tokens("[" + LogText.group(match, "clock").replaceAll("[\\[\\]()<>]", "") + "]", 1));
  }

  private AnnotatedExecution build() {
    if (printed.isEmpty()) {
      throw new BadInput(
          source.name + ": it has no event; print them as in '[P1] sent REQUEST to P2, clock=3'");
    }
    if (processes.size() == 1 && printed.stream().anyMatch(one -> one.line.receives())) {
      throw new BadInput(
          source.name
              + ": all its lines seem to be of "
              + processes.get(0)
              + "; name the other processes' logs too, or begin each line as in '[P1]'");
    }
    PrintedHistories histories = new PrintedHistories(source, names);
    PrintedMessages messages = new PrintedMessages(source, processes, printed, histories::vectorOf);
    messages.pair();
    histories.addAll(printed, grants);
    for (Posted message : messages.unreceived()) {
      histories.addUndelivered(message);
      if (messages.isNeverReceived(message.name())) {
        grants.noteUnreceived(message.name());
      }
    }
    if (printed.stream().allMatch(one -> one.own.isEmpty())) {
      source.warnings.add(
          "no line gives its process's clock, as in clock=4, so no stamp was checked");
    }
    return histories.toExecution().with(grants);
  }
}
