package lamport.lab.study;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import lamport.checker.check.Verdict;
import lamport.io.Json;
import lamport.io.Text;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a study found. A study is one run of {@code sync}, or one experiment.
 *
 * @param method describes what was run, so that it can be repeated
 * @param details a record whose components become further keys of the JSON
 * @param csv a row for each run of an experiment; empty for {@code sync}
 */
public record StudyResult(
    StudyKind kind,
    String title,
    String method,
    Table<?> table,
    List<Hypothesis> hypotheses,
    List<String> remarks,
    List<Chart> charts,
    Record details,
    String csv) {

  private static final int FORMAT = 1;

  /** Decides the wording: a run's check is "violated", but an experiment's hypothesis "fails". */
  public enum StudyKind {
    RUN,
    EXPERIMENT
  }

  @JsonInclude(JsonInclude.Include.NON_NULL)
  private record Document(
      int format,
      String verdict,
      @JsonUnwrapped Record details,
      @Nullable List<Map<String, Object>> rows,
      @Nullable List<Judged> hypotheses,
      @Nullable List<Judged> checks,
      String report) {}

  private record Judged(String statement, String verdict, String evidence) {}

  public Verdict verdict() {
    return Verdict.gravest(hypotheses.stream().map(Hypothesis::verdict).toList());
  }

  String word(Verdict verdict) {
    return kind == StudyKind.EXPERIMENT && verdict == Verdict.VIOLATED
        ? "fails"
        : verdict.toString();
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
    List<Judged> judged =
        hypotheses.stream()
            .map(h -> new Judged(h.statement(), word(h.verdict()), h.evidence()))
            .toList();
    String verdict = word(verdict());
    return Json.write(
        switch (kind) {
          case RUN -> new Document(FORMAT, verdict, details, null, null, judged, text());
          case EXPERIMENT ->
              new Document(FORMAT, verdict, details, table.values(), judged, null, text());
        });
  }

  private static String paragraph(String text, String indent) {
    return Text.paragraph(Text.plain(text), indent);
  }
}
