package lamport.views.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.stream.Collectors;
import lamport.checker.replay.TracedStep;
import lamport.io.Text;
import lamport.views.execution.Execution.ExecutionEvent;

/**
 * Writes a figure as JSON for the page's script. The types are described at the top of order.js.
 */
final class FigureJson {
  private FigureJson() {}

  /**
   * Escapes every less-than sign, so that no text can end the script element that holds the JSON.
   */
  static String of(Figure figure) {
    ObjectNode root = JsonNodeFactory.instance.objectNode().put("lastStep", figure.lastStep());
    root.put("folded", figure.folded);
    ArrayNode processes = root.putArray("processes");
    for (int process = 0; process < figure.processes(); process++) {
      ObjectNode node = processes.addObject().put("name", figure.processName(process));
      putFields(node, figure.initialFields.getOrDefault(process, Map.of()));
    }
    ArrayNode events = root.putArray("events");
    figure.execution.events().forEach(event -> putEvent(events.addObject(), figure, event));
    ArrayNode messages = root.putArray("messages");
    for (DrawnMessage drawn : figure.messages()) {
      messages
          .addObject()
          .put("id", drawn.message().id())
          .put("send", drawn.message().send())
          .put("receipt", drawn.message().receipt())
          .put("from", drawn.from())
          .put("to", drawn.message().to())
          .put("label", Text.plain(drawn.message().label()))
          .put("fate", Svg.classOf(drawn.fate()))
          .put("enters", drawn.transit().enters())
          .put("leaves", drawn.transit().leaves());
    }
    SourceData.addTo(root, figure);
    figure.compared.forEach(root.putArray("compared")::add);
    figure.chain.forEach(root.putArray("chain")::add);
    return root.toString().replace("<", "\\u003c");
  }

  private static void putEvent(ObjectNode node, Figure figure, ExecutionEvent event) {
    Note note = figure.note(event.id());
    TracedStep traced = note.traced;
    String printed = traced == null ? "" : traced.printed();
    node.put("process", event.process())
        .put("previous", event.previous())
        .put("step", note.step)
        .put("name", Text.plain(event.name()))
        .put("text", Text.plain(note.text))
        .put("printed", printed.lines().map(Text::plain).collect(Collectors.joining("\n")))
        .put("marked", note.marked);
    figure.vectors().of(event.id()).forEach(node.putArray("vector")::add);
    Long stamp = figure.stamp(event.id());
    if (stamp != null) {
      node.put("stamp", stamp.toString()); // A JavaScript number would round a large one.
    }
    if (traced != null) {
      putFields(node.put("phase", Svg.classOf(traced.phase())), traced.fields());
    }
  }

  private static void putFields(ObjectNode node, Map<String, String> fields) {
    ArrayNode pairs = node.putArray("fields");
    fields.forEach((name, value) -> pairs.addArray().add(Text.plain(name)).add(Text.plain(value)));
  }
}
