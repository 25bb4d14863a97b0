package lamport.page;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import lamport.execution.Execution.Event;
import lamport.io.Text;

/** Executions as a file that ShiViz opens: its pattern, its delimiter, then two lines an event. */
final class ShiVizLog {
  private static final String PATTERN = "(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)";
  private static final String DELIMITER = "^=== (?<trace>.*) ===$";

  private ShiVizLog() {}

  static String of(List<ResolvedFigure> scenes) {
    boolean several = scenes.size() > 1;
    StringBuilder log = new StringBuilder(PATTERN + "\n" + (several ? DELIMITER : "") + "\n");
    for (int i = 0; i < scenes.size(); i++) {
      if (several) {
        // ShiViz refuses two executions of one name.
        String name = (i + 1) + ". " + Text.plain(scenes.get(i).figure.title);
        log.append("=== ").append(name).append(" ===\n");
      }
      addEvents(log, scenes.get(i));
    }
    return log.toString();
  }

  private static void addEvents(StringBuilder log, ResolvedFigure scene) {
    List<String> hosts = hostsOf(scene);
    for (Event event : scene.execution.events()) {
      ObjectNode clock = JsonNodeFactory.instance.objectNode();
      for (int process = 0; process < hosts.size(); process++) {
        if (scene.vectors.entry(event.id(), process) > 0) {
          clock.put(hosts.get(process), scene.vectors.entry(event.id(), process));
        }
      }
      Long stamp = scene.stamp(event.id());
      log.append(hosts.get(event.process())).append(' ').append(clock).append('\n');
      // The bracket comes first, so that no text can make the line a delimiter.
      log.append(stamp == null ? "[no tick] " : "[stamp " + stamp + "] ");
      log.append(scene.describe(event.id())).append('\n');
    }
  }

  /** The pattern allows no space in a host's name. */
  private static List<String> hostsOf(ResolvedFigure scene) {
    List<String> hosts = new ArrayList<>();
    for (int process = 0; process < scene.processes(); process++) {
      String host = scene.processName(process).replaceAll("\\h", "_");
      while (host.isEmpty() || hosts.contains(host)) {
        host += "_";
      }
      hosts.add(host);
    }
    return hosts;
  }
}
