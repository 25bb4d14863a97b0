package lamport.child;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.type.TypeReference;
import java.util.Optional;
import java.util.stream.Collectors;
import lamport.io.Json;

/**
 * How a command in a child JVM ended.
 *
 * @param json what {@code --json} printed; empty unless the kind is {@code VERDICT}
 * @param messages what the command wrote to standard error
 * @param summary the gist of those, on one line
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
    return withoutVerdict(Kind.FAILED, why, false);
  }

  public static ChildResult withoutVerdict(Kind kind, String messages, boolean outOfTime) {
    return new ChildResult(kind, "", messages, summaryOf(messages), outOfTime);
  }

  public static ChildResult withVerdict(String json, String messages, boolean outOfTime) {
    return Json.read(json, new TypeReference<Object>() {}).isPresent()
        ? new ChildResult(Kind.VERDICT, json, messages, summaryOf(messages), outOfTime)
        : failed("the command printed no JSON\n" + json + messages);
  }

  /** Reads what {@link Json#line} wrote of one. Any other text gives nothing. */
  public static Optional<ChildResult> parse(String line) {
    return Json.read(line, new TypeReference<ChildResult>() {});
  }

  /** It ends at the first piece of code or of a stack that the messages quote. */
  private static String summaryOf(String messages) {
    return messages
        .replace(":\n", ": ")
        .lines()
        .takeWhile(line -> !line.startsWith("    ") && !line.startsWith("\t"))
        .limit(MOST_LINES_IN_A_SUMMARY)
        .map(line -> line.replaceFirst("^lamport: ", "").strip())
        .collect(Collectors.joining("; "));
  }
}
