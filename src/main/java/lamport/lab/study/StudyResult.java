package lamport.lab.study;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import lamport.check.Verdict;
import lamport.io.Text;
import lamport.report.JsonReport;

/**
 * What a study found.
 *
 * @param method what was run, so that it can be run again
 * @param details the keys that its JSON has beside the common ones
 */
public record StudyResult(
    Kind kind,
    String title,
    String method,
    Table table,
    List<Hypothesis> hypotheses,
    List<String> remarks,
    List<Chart> charts,
    ObjectNode details) {

  private static final int FORMAT = 1;

  /** A run violates a property; a hypothesis fails. */
  public enum Kind {
    RUN,
    EXPERIMENT
  }

  public Verdict verdict() {
    return Verdict.gravest(hypotheses.stream().map(Hypothesis::verdict).toList());
  }

  String word(Verdict verdict) {
    return kind == Kind.EXPERIMENT && verdict == Verdict.VIOLATED ? "fails" : verdict.toString();
  }

  public String text() {
    StringBuilder text = new StringBuilder(paragraph(title, "")).append(paragraph(method, ""));
    text.append('\n').append(table.text()).append('\n');
    int width = hypotheses.stream().mapToInt(c -> word(c.verdict()).length()).max().orElse(0) + 2;
    String indent = " ".repeat(width);
    for (Hypothesis hypothesis : hypotheses) {
      String word = (word(hypothesis.verdict()) + indent).substring(0, width);
      text.append(paragraph(word + hypothesis.statement(), indent));
      text.append(paragraph(indent + hypothesis.evidence(), indent));
    }
    remarks.forEach(remark -> text.append('\n').append(paragraph(remark, "")));
    return text.toString();
  }

  public String json() {
    ObjectNode root = JsonNodeFactory.instance.objectNode();
    root.put("format", FORMAT).put("verdict", word(verdict())).setAll(details);
    if (kind == Kind.EXPERIMENT) {
      root.set("rows", table.json());
    }
    ArrayNode list = root.putArray(kind == Kind.EXPERIMENT ? "hypotheses" : "checks");
    for (Hypothesis hypothesis : hypotheses) {
      list.addObject()
          .put("statement", hypothesis.statement())
          .put("verdict", word(hypothesis.verdict()))
          .put("evidence", hypothesis.evidence());
    }
    return JsonReport.finish(root, text());
  }

  private static String paragraph(String text, String indent) {
    return Text.paragraph(Text.plain(text), indent);
  }
}
