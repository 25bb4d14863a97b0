package lamport.lab.analyze;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.lab.analyze.ParsedEvent.Arrival;

/** The events of one logged execution. Their order and messages follow from their vector clocks. */
final class ClockedEvents {
  private static final JsonFactory JSON = new JsonFactory();

  private final NumberedLines source;

  /** The number of each host, in order of appearance. Hosts are sorted once all are known. */
  private final Map<String, Integer> numbers = new HashMap<>();

  private final List<String> names = new ArrayList<>();
  private final List<List<ParsedEvent>> logged = new ArrayList<>();
  private long count;

  ClockedEvents(NumberedLines source) {
    this.source = source;
  }

  boolean isEmpty() {
    return count == 0;
  }

  /** The one host that logged these events; empty if there are several. */
  String onlyHost() {
    List<String> hosts = names.stream().filter(h -> !logged.get(numberOf(h)).isEmpty()).toList();
    return hosts.size() == 1 ? hosts.get(0) : "";
  }

  /** Adds the events that another file logged for the same execution. */
  void addAll(ClockedEvents other) {
    int[] renumbered = other.names.stream().mapToInt(this::numberOf).toArray();
    count += other.count;
    source.requireWithinLimits(count, numbers.size());
    other.reorderVectors(names);
    for (int host = 0; host < renumbered.length; host++) {
      logged.get(renumbered[host]).addAll(other.logged.get(host));
    }
  }

  void add(String host, String clock, String text, int line) {
    int own = numberOf(host);
    int[] vector = parse(clock, line);
    if (vector[own] == 0) {
      throw source.error(
          line, "the clock has no entry for its own host " + NumberedLines.quote(host));
    }
    ParsedEvent event = new ParsedEvent(names.get(own), host + ":" + vector[own], line, text);
    event.vector = vector;
    logged.get(own).add(event);
    source.requireWithinLimits(++count, numbers.size());
  }

  AnnotatedExecution toExecution(String title) {
    List<String> hosts = names.stream().sorted(NumberedLines.BY_NAME).toList();
    reorderVectors(hosts);
    List<List<ParsedEvent>> histories = hosts.stream().map(h -> logged.get(numberOf(h))).toList();
    for (int process = 0; process < hosts.size(); process++) {
      sortWithoutGap(histories.get(process), process);
    }
    for (int process = 0; process < hosts.size(); process++) {
      int[] before = new int[hosts.size()];
      for (ParsedEvent event : histories.get(process)) {
        inferArrivals(event, process, before, hosts, histories);
        before = vectorOf(event);
      }
    }
    return Ordering.of(source, hosts, histories).asLog(title);
  }

  /** Gives each vector an entry for each of these hosts, in their order. */
  private void reorderVectors(List<String> hosts) {
    int[] places = hosts.stream().mapToInt(h -> numbers.getOrDefault(h, names.size())).toArray();
    for (ParsedEvent event : logged.stream().flatMap(List::stream).toList()) {
      int[] old = vectorOf(event);
      event.vector = Arrays.stream(places).map(at -> at < old.length ? old[at] : 0).toArray();
    }
  }

  private int numberOf(String host) {
    Integer known = numbers.get(host);
    if (known != null) {
      return known;
    }
    source.requireWithinLimits(count, numbers.size() + 1L);
    numbers.put(host, logged.size());
    names.add(host);
    logged.add(new ArrayList<>());
    return logged.size() - 1;
  }

  private int[] parse(String clock, int line) {
    int[] vector = new int[numbers.size()];
    // A clock that was logged inside a string has its quotes escaped.
    String json =
        clock.indexOf('"') > 0 && clock.charAt(clock.indexOf('"') - 1) == '\\'
            ? clock.replace("\\\"", "\"")
            : clock;
    try (JsonParser parser = JSON.createParser(json)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw notAClock(clock, line);
      }
      for (String host = parser.nextFieldName(); host != null; host = parser.nextFieldName()) {
        if (parser.nextToken() != JsonToken.VALUE_NUMBER_INT || parser.getIntValue() < 0) {
          throw notAClock(clock, line);
        } else if (parser.getIntValue() > 0) {
          int number = numberOf(host);
          vector = number < vector.length ? vector : Arrays.copyOf(vector, number + 1);
          if (vector[number] > 0) {
            throw source.error(line, "the clock has two entries for " + NumberedLines.quote(host));
          }
          vector[number] = parser.getIntValue();
        }
      }
      if (parser.nextToken() != null) {
        throw notAClock(clock, line);
      }
      return vector;
    } catch (IOException e) {
      throw notAClock(clock, line);
    }
  }

  private BadInput notAClock(String clock, int line) {
    return source.error(
        line, NumberedLines.quote(clock) + " is not a vector clock like {\"a\":2, \"b\":1}");
  }

  private void sortWithoutGap(List<ParsedEvent> history, int process) {
    history.sort(Comparator.comparingInt(event -> vectorOf(event)[process]));
    for (int i = 0; i < history.size(); i++) {
      int own = vectorOf(history.get(i))[process];
      String host = history.get(i).process;
      int line = history.get(i).line;
      if (own <= i) {
        String earlier = source.shortPlace(history.get(i - 1).line);
        throw source.error(
            line,
            ("%s has its own entry %s here and on %s; if these are different executions, give"
                    + " --delimiter")
                .formatted(NumberedLines.quote(host), own, earlier));
      } else if (own > i + 1) {
        throw source.error(
            line,
            "there is a gap in the own entries of %s: this is its event %s, and there is no event %s%s"
                .formatted(NumberedLines.quote(host), own, i + 1, hintAtSkipped()));
      }
    }
  }

  /**
   * Infers the messages that an event receives. Each entry that is higher than in the host's
   * previous event points to an event of another host. That event is a send to this one, unless it
   * happened before another such event, through which the entry was passed on.
   */
  private void inferArrivals(
      ParsedEvent event,
      int own,
      int[] before,
      List<String> hosts,
      List<List<ParsedEvent>> histories) {
    int[] vector = vectorOf(event);
    List<Integer> senders = new ArrayList<>();
    for (int p = 0; p < vector.length; p++) {
      if (p == own || vector[p] <= before[p]) {
        continue;
      } else if (vector[p] > histories.get(p).size()) {
        String has = Text.count(histories.get(p).size(), "event");
        String hint =
            histories.get(p).isEmpty() ? "; if it has a log of its own, name that too" : "";
        throw source.error(
            event.line,
            "this is a receipt with no send: its clock names event %s of %s, which has %s%s%s"
                .formatted(
                    vector[p], NumberedLines.quote(hosts.get(p)), has, hint, hintAtSkipped()));
      }
      boolean isDirect = true;
      for (int other : senders) {
        isDirect &= vectorOf(histories.get(other).get(vector[other] - 1))[p] < vector[p];
      }
      if (isDirect) {
        int[] known = vectorOf(histories.get(p).get(vector[p] - 1));
        senders.removeIf(other -> known[other] >= vector[other]);
        senders.add(p);
      }
    }
    for (int p : senders) {
      event.arrivals.add(new Arrival(histories.get(p).get(vector[p] - 1), "", event.line));
    }
  }

  private String hintAtSkipped() {
    if (source.skipped.isEmpty()) {
      return "";
    }
    String first = source.shortPlace(source.skipped.get(0).line());
    return "; no event took %s, the first of them %s"
        .formatted(Text.count(source.skipped.size(), "line"), first);
  }

  private static int[] vectorOf(ParsedEvent event) {
    return Objects.requireNonNull(event.vector);
  }
}
