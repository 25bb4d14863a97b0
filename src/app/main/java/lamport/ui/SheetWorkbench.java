package lamport.ui;

import com.fasterxml.jackson.core.type.TypeReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.lab.analyze.TypedSheet;
import lamport.views.execution.Execution;

/**
 * The workbench for building an execution by hand. Its whole state is the text of a typed
 * execution, and each click adds a line. The page therefore shows exactly what {@code lamport
 * analyze} would read from that text.
 */
public final class SheetWorkbench implements Workbench {
  private static final String BLANK = "processes P Q R\n";
  private static final int MOST_CHARACTERS = 100_000;
  private static final int MOST_EVENTS = 500;
  private static final int MOST_PROCESSES = 10;
  private static final String PROCESS_NAMES = "PQRSTUVWXYZ";
  private static final String NAME = "execution.txt";

  private final Supplier<String> start;
  private final WatchedFiles files;

  /** The texts that the page can start from. A new tab begins with {@code start}. */
  record Sheets(String start, String blank, String figure1) {}

  record SheetStatus(Sheets sheets) {}

  record SheetRequest(String text) {}

  /**
   * The analysis of a text. {@code nextProcess} is a free name for a new process, or empty if no
   * more can be added.
   */
  record Worked(
      String page,
      List<TypedSheet.EventWithStamps> order,
      List<String> warnings,
      List<Choices> choices,
      String nextProcess) {}

  private SheetWorkbench(Supplier<String> start, List<Path> paths) {
    this.start = start;
    files = new WatchedFiles(() -> paths);
  }

  public static SheetWorkbench blank() {
    return new SheetWorkbench(() -> BLANK, List.of());
  }

  public static SheetWorkbench ofFigure1() {
    return new SheetWorkbench(TypedSheet::figure1, List.of());
  }

  /** Opens a typed execution, and throws if the file is invalid or too large. */
  public static SheetWorkbench of(Path file) {
    read(file.toString(), WatchedFiles.read(file));
    return new SheetWorkbench(() -> WatchedFiles.read(file), List.of(file));
  }

  @Override
  public Map<String, Function<String, Object>> requests() {
    return Map.of(
        "status",
        json -> new SheetStatus(new Sheets(start.get(), BLANK, TypedSheet.figure1())),
        "sheet",
        Workbench.reading(new TypeReference<SheetRequest>() {}, request -> work(request.text)));
  }

  @Override
  public WatchedFiles files() {
    return files;
  }

  private static TypedSheet read(String name, String text) {
    TypedSheet sheet = text.length() > MOST_CHARACTERS ? null : new TypedSheet(name, text);
    if (sheet == null
        || sheet.execution.size() > MOST_EVENTS
        || sheet.execution.processes().size() > MOST_PROCESSES) {
      throw new BadInput(
          "%s: the workbench takes up to %s events, %s processes and %s; `lamport analyze` takes more"
              .formatted(
                  name, MOST_EVENTS, MOST_PROCESSES, Text.count(MOST_CHARACTERS, "character")));
    }
    return sheet;
  }

  private static Worked work(String text) {
    TypedSheet sheet = read(NAME, text);
    Execution execution = sheet.execution;
    Set<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    words.addAll(List.of(text.replaceAll("#.*", "").split("\\W+", -1)));
    words.addAll(execution.processes());
    execution.events().forEach(event -> words.add(event.name()));
    String message =
        Stream.iterate(1, n -> n + 1)
            .map(n -> "m" + n)
            .filter(name -> !words.contains(name))
            .findFirst()
            .orElseThrow();
    int processes = execution.processes().size();
    return new Worked(
        WorkbenchPage.contentOf(sheet.page()),
        sheet.inTotalOrder(),
        sheet.warnings(),
        IntStream.range(0, processes)
            .mapToObj(process -> choicesOf(execution, process, message))
            .toList(),
        PROCESS_NAMES
            .chars()
            .mapToObj(Character::toString)
            .filter(name -> processes < MOST_PROCESSES && !words.contains(name))
            .findFirst()
            .orElse(""));
  }

  /** Names the sender, and also the event if it has sent several messages of that name. */
  private static String senderOf(Execution.ExecutionMessage message, Execution execution) {
    Execution.ExecutionEvent send = execution.event(message.send());
    boolean hasNamesake =
        execution.messages().stream()
            .anyMatch(
                other ->
                    other.send() != send.id()
                        && other.label().equalsIgnoreCase(message.label())
                        && execution.event(other.send()).process() == send.process());
    return (hasNamesake ? "event " + send.place() + " of " : "")
        + execution.processes().get(send.process());
  }

  private static Choices choicesOf(Execution execution, int process, String message) {
    List<String> names = execution.processes();
    String name = names.get(process);
    List<Choices.Choice> own =
        new ArrayList<>(List.of(new Choices.Choice("local", name + " local")));
    List<Choices.Channel> channels = new ArrayList<>();
    for (String other : names) {
      if (!other.equals(name)) {
        own.add(
            new Choices.Choice("sends to " + other, name + " sends " + message + " to " + other));
      }
      List<Choices.InChannel> waiting =
          execution.messages().stream()
              .filter(one -> !one.arrives() && one.to() == process)
              .filter(one -> names.get(execution.event(one.send()).process()).equals(other))
              .map(
                  one ->
                      new Choices.InChannel(
                          one.label(),
                          name + " receives " + one.label() + " from " + senderOf(one, execution),
                          List.of()))
              .toList();
      if (!waiting.isEmpty()) {
        channels.add(new Choices.Channel(other, waiting));
      }
    }
    return new Choices(name, "", own, channels);
  }
}
