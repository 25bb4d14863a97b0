package lamport.views.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.stream.Collectors;
import lamport.io.Text;
import lamport.semantics.Phase;
import lamport.views.execution.Execution.ExecutionEvent;

/** What the page's script knows of a figure. Its types are at the top of order.js. */
final class FigureData {
  private FigureData() {}

  /** JSON that cannot end the script element that holds it. */
  static String of(ResolvedFigure view) {
    ObjectNode root = JsonNodeFactory.instance.objectNode().put("lastStep", view.lastStep);
    root.put("folded", view.figure.folded);
    ArrayNode processes = root.putArray("processes");
    for (int process = 0; process < view.processes(); process++) {
      ObjectNode node = processes.addObject().put("name", view.processName(process));
      putFields(node, view.figure.initialFields.getOrDefault(process, Map.of()));
    }
    ArrayNode events = root.putArray("events");
    view.execution.events().forEach(event -> putEvent(events.addObject(), view, event));
    ArrayNode messages = root.putArray("messages");
    for (DrawnMessage drawn : view.messages) {
      messages
          .addObject()
          .put("id", drawn.message().id())
          .put("send", drawn.message().send())
          .put("receipt", drawn.message().receipt())
          .put("from", drawn.from())
          .put("to", drawn.message().to())
          .put("label", Text.plain(drawn.message().label()))
          .put("fate", Svg.classOf(drawn.fate()))
          .put("enters", drawn.enters())
          .put("leaves", drawn.leaves());
    }
    SourceData.addTo(root, view.figure);
    view.figure.compared.forEach(root.putArray("compared")::add);
    view.figure.chain.forEach(root.putArray("chain")::add);
    return root.toString().replace("<", "\\u003c");
  }

  private static void putEvent(ObjectNode node, ResolvedFigure view, ExecutionEvent event) {
    Note note = view.note(event.id());
    node.put("process", event.process())
        .put("previous", event.previous())
        .put("step", note.step)
        .put("name", Text.plain(event.name()))
        .put("text", Text.plain(note.text))
        .put("printed", note.printed.lines().map(Text::plain).collect(Collectors.joining("\n")))
        .put("marked", note.marked);
    view.vectors.of(event.id()).forEach(node.putArray("vector")::add);
    Long stamp = view.stamp(event.id());
    if (stamp != null) {
      node.put("stamp", stamp.toString()); // A JavaScript number would round a large one.
    }
    Phase phase = note.phase;
    if (phase != null) {
      node.put("phase", Svg.classOf(phase));
    }
    Map<String, String> fields = note.fields;
    if (fields != null) {
      putFields(node, fields);
    }
  }

  private static void putFields(ObjectNode node, Map<String, String> fields) {
    ArrayNode pairs = node.putArray("fields");
    fields.forEach((name, value) -> pairs.addArray().add(Text.plain(name)).add(Text.plain(value)));
  }
}
