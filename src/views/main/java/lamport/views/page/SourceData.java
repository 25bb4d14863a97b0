package lamport.views.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.guard.ProtocolSource;
import lamport.checker.guard.SourceLine;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedCode;
import lamport.checker.replay.TracedMessage;
import lamport.checker.replay.TracedStep;
import lamport.io.Text;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Adds to a figure's JSON the source lines that each step ran. The types are described in
 * source.js.
 */
final class SourceData {
  /** A longer file is left out, since each figure holds its own copy. */
  private static final int MOST_LINES = 5_000;

  private record SendMark(SourceLine line, String text) {}

  private final ProtocolSource source;
  private final ArrayNode files;

  /** The index of each file in {@code files}, by its path; -1 if it is not shown. */
  private final Map<String, Integer> indices = new HashMap<>();

  private final Map<String, List<String>> texts = new HashMap<>();

  private SourceData(ProtocolSource source, ArrayNode files) {
    this.source = source;
    this.files = files;
  }

  static void addTo(ObjectNode root, Figure figure) {
    Trace trace = figure.trace;
    if (trace == null) {
      return;
    }
    ObjectNode node = root.putObject("source");
    SourceData data = new SourceData(trace.source(), node.putArray("files"));
    String named = trace.source().pathOf(trace.protocol());
    node.put("named", named == null ? -1 : data.indexOf(new SourceLine(named, 1)));
    ArrayNode marks = node.putArray("marks");
    for (Note note : figure.notes) {
      TracedStep traced = note.traced;
      if (traced != null) {
        TracedCode code = traced.code();
        code.ran().stream()
            .filter(line -> !data.isBrace(line))
            .forEach(line -> data.mark(marks, note.step, line, "ran", ""));
        data.mark(marks, note.step, code.entry(), "entry", "enters");
        data.markSends(marks, note, traced);
        data.mark(marks, note.step, code.thrownAt(), "throw", "throws");
      }
    }
    Counterexample found = figure.found;
    if (found != null) {
      String words = found.requirement() + (found.isWitness() ? " is reached" : " is violated");
      int step = Math.max(0, found.length() - figure.folded);
      data.mark(marks, step, found.culprit(), found.isWitness() ? "goal" : "culprit", words);
    }
  }

  /** Equal messages from one line get one mark. */
  private void markSends(ArrayNode marks, Note note, TracedStep traced) {
    Map<SendMark, List<String>> addressees = new LinkedHashMap<>();
    for (TracedMessage sent : traced.sent()) {
      if (!sent.sentAt().isEmpty()) {
        SendMark send = new SendMark(sent.sentAt().get(0), sent.text());
        addressees.computeIfAbsent(send, first -> new ArrayList<>()).add("P" + sent.to());
      }
    }
    addressees.forEach(
        (send, names) -> {
          String words = "sends " + Text.plain(send.text) + " to " + String.join(", ", names);
          mark(marks, note.step, send.line, "send", words);
        });
  }

  private void mark(
      ArrayNode marks, int step, @Nullable SourceLine line, String kind, String words) {
    int file = line == null ? -1 : indexOf(line);
    if (line != null && file >= 0) {
      marks.addArray().add(step).add(file).add(line.number()).add(kind).add(words);
    }
  }

  /**
   * Whether a line is only a closing brace. A method's return is recorded there, which may be far
   * from the other lines that the step ran, so it is not marked.
   */
  private boolean isBrace(SourceLine line) {
    List<String> lines = linesOf(line);
    return line.number() <= lines.size() && lines.get(line.number() - 1).strip().equals("}");
  }

  private List<String> linesOf(SourceLine line) {
    return texts.computeIfAbsent(line.path(), source::linesOf);
  }

  private int indexOf(SourceLine line) {
    return indices.computeIfAbsent(line.path(), path -> addFile(line));
  }

  private int addFile(SourceLine line) {
    List<String> lines = linesOf(line);
    if (lines.isEmpty() || lines.size() > MOST_LINES) {
      return -1;
    }
    ArrayNode shown = files.addObject().put("name", Text.plain(line.fileName())).putArray("lines");
    lines.forEach(text -> shown.add(Text.plain(text.replace("\t", "    "))));
    return files.size() - 1;
  }
}
