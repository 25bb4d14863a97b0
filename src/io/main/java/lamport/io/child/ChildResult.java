package lamport.io.child;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.type.TypeReference;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lamport.io.Json;
import lamport.io.Text;

/**
 * How a command in a child JVM ended.
 *
 * @param json what {@code --json} printed; empty unless the kind is {@code VERDICT}
 * @param messages what the command wrote to standard error
 * @param summary its first notes and the reason that it failed, on one line
 * @param outOfTime whether its CPU time was used up
 */
public record ChildResult(
    @JsonProperty(required = true) Kind kind,
    String json,
    String messages,
    String summary,
    boolean outOfTime) {
  private static final int MOST_LINES_IN_A_SUMMARY = 4;

  public enum Kind {
    VERDICT,
    DOES_NOT_COMPILE,
    REFUSED,
    BAD_INPUT,
    /** Its own heap or CPU time ran out before there was anything to report. */
    LIMIT,
    NEEDS_REVIEW,
    /** The machine or the tool failed, which says nothing of the protocol. */
    FAILED
  }

  public static ChildResult failed(String why) {
    return of(Kind.FAILED, "", why, List.of(why), false);
  }

  /** The same, with what the child printed in place of a result. */
  public static ChildResult failed(String why, String output) {
    return of(Kind.FAILED, "", why + "\n" + output, List.of(why, Text.head(output)), false);
  }

  public static ChildResult of(
      Kind kind, String json, String messages, List<String> notes, boolean outOfTime) {
    if (kind == Kind.VERDICT && Json.read(json, new TypeReference<Object>() {}).isEmpty()) {
      return failed("the command printed no JSON", json + messages);
    }
    Stream<String> lines = notes.stream().flatMap(String::lines).limit(MOST_LINES_IN_A_SUMMARY);
    String summary = String.join("; ", lines.map(String::strip).toList());
    return new ChildResult(kind, json, messages, summary, outOfTime);
  }

  /** Reads what {@link Json#line} wrote of one. Any other text gives nothing. */
  public static Optional<ChildResult> parse(String line) {
    return Json.read(line, new TypeReference<ChildResult>() {});
  }
}
