package lamport.views.page;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import lamport.io.Text;
import lamport.views.execution.Execution.ExecutionEvent;

/**
 * Writes executions as a log that ShiViz can open: a line with the pattern of an event, a line with
 * the delimiter between executions, and then two lines for each event.
 */
final class ShiVizLog {
  private static final String PATTERN = "(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)";
  private static final String DELIMITER = "^=== (?<trace>.*) ===$";

  private ShiVizLog() {}

  static String of(List<Figure> figures) {
    boolean several = figures.size() > 1;
    StringBuilder log = new StringBuilder(PATTERN + "\n" + (several ? DELIMITER : "") + "\n");
    for (int i = 0; i < figures.size(); i++) {
      if (several) {
        // ShiViz refuses two executions of one name.
        String name = (i + 1) + ". " + Text.plain(figures.get(i).title);
        log.append("=== ").append(name).append(" ===\n");
      }
      addEvents(log, figures.get(i));
    }
    return log.toString();
  }

  private static void addEvents(StringBuilder log, Figure figure) {
    List<String> hosts = hostsOf(figure);
    for (ExecutionEvent event : figure.execution.events()) {
      ObjectNode clock = JsonNodeFactory.instance.objectNode();
      for (int process = 0; process < hosts.size(); process++) {
        if (figure.vectors().entry(event.id(), process) > 0) {
          clock.put(hosts.get(process), figure.vectors().entry(event.id(), process));
        }
      }
      Long stamp = figure.stamp(event.id());
      log.append(hosts.get(event.process())).append(' ').append(clock).append('\n');
      // The bracket comes first, so that no text can make the line a delimiter.
      log.append(stamp == null ? "[no tick] " : "[stamp " + stamp + "] ");
      log.append(figure.describe(event.id())).append('\n');
    }
  }

  /** The pattern allows no space in a host's name. */
  private static List<String> hostsOf(Figure figure) {
    List<String> hosts = new ArrayList<>();
    for (int process = 0; process < figure.processes(); process++) {
      String host = figure.processName(process).replaceAll("\\h", "_");
      while (host.isEmpty() || hosts.contains(host)) {
        host += "_";
      }
      hosts.add(host);
    }
    return hosts;
  }
}
