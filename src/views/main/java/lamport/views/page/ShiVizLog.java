package lamport.views.page;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import lamport.io.Text;
import lamport.views.execution.Execution.ExecutionEvent;

/** Executions as a file that ShiViz opens: its pattern, its delimiter, then two lines an event. */
final class ShiVizLog {
  private static final String PATTERN = "(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)";
  private static final String DELIMITER = "^=== (?<trace>.*) ===$";

  private ShiVizLog() {}

  static String of(List<ResolvedFigure> views) {
    boolean several = views.size() > 1;
    StringBuilder log = new StringBuilder(PATTERN + "\n" + (several ? DELIMITER : "") + "\n");
    for (int i = 0; i < views.size(); i++) {
      if (several) {
        // ShiViz refuses two executions of one name.
        String name = (i + 1) + ". " + Text.plain(views.get(i).figure.title);
        log.append("=== ").append(name).append(" ===\n");
      }
      addEvents(log, views.get(i));
    }
    return log.toString();
  }

  private static void addEvents(StringBuilder log, ResolvedFigure view) {
    List<String> hosts = hostsOf(view);
    for (ExecutionEvent event : view.execution.events()) {
      ObjectNode clock = JsonNodeFactory.instance.objectNode();
      for (int process = 0; process < hosts.size(); process++) {
        if (view.vectors.entry(event.id(), process) > 0) {
          clock.put(hosts.get(process), view.vectors.entry(event.id(), process));
        }
      }
      Long stamp = view.stamp(event.id());
      log.append(hosts.get(event.process())).append(' ').append(clock).append('\n');
      // The bracket comes first, so that no text can make the line a delimiter.
      log.append(stamp == null ? "[no tick] " : "[stamp " + stamp + "] ");
      log.append(view.describe(event.id())).append('\n');
    }
  }

  /** The pattern allows no space in a host's name. */
  private static List<String> hostsOf(ResolvedFigure view) {
    List<String> hosts = new ArrayList<>();
    for (int process = 0; process < view.processes(); process++) {
      String host = view.processName(process).replaceAll("\\h", "_");
      while (host.isEmpty() || hosts.contains(host)) {
        host += "_";
      }
      hosts.add(host);
    }
    return hosts;
  }
}
