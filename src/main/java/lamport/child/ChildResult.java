package lamport.child;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.Optional;

/**
 * How a command in a child JVM ended.
 *
 * @param json what {@code --json} printed; missing unless the kind is {@code VERDICT}
 * @param messages what the command wrote to standard error
 * @param outOfTime whether its CPU time was used up
 */
public record ChildResult(Kind kind, JsonNode json, String messages, boolean outOfTime) {
  private static final ObjectMapper JSON = new ObjectMapper();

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
    return new ChildResult(kind, MissingNode.getInstance(), messages, outOfTime);
  }

  public static ChildResult withVerdict(String json, String messages, boolean outOfTime) {
    try {
      JsonNode result = JSON.readTree(json);
      return result.has("verdict")
          ? new ChildResult(Kind.VERDICT, result, messages, outOfTime)
          : failed("the command gave no verdict\n" + json + messages);
    } catch (JsonProcessingException e) {
      return failed("the command printed no JSON\n" + json + messages);
    }
  }

  /** Reads what {@link #toLine} wrote. Any other text gives nothing. */
  public static Optional<ChildResult> parse(String line) {
    try {
      JsonNode node = JSON.readTree(line);
      return Optional.of(
          new ChildResult(
              Kind.valueOf(node.path("kind").asText()),
              node.path("json"),
              node.path("messages").asText(),
              node.path("outOfTime").asBoolean()));
    } catch (JsonProcessingException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  public String toLine() {
    var node = JSON.createObjectNode().put("kind", kind.name());
    if (kind == Kind.VERDICT) {
      node.set("json", json);
    }
    return node.put("messages", messages).put("outOfTime", outOfTime).toString();
  }

  /** The report, or why there is none. */
  public String report() {
    return kind == Kind.VERDICT ? json.path("report").asText() : messages;
  }
}
