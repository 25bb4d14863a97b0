package lamport;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import lamport.cli.Commands;

/** What one command line did, run in this JVM. */
public record Cli(int status, String out, String err) {
  /** Strings are split at spaces; paths and other values are taken whole. */
  public static Cli run(Object... arguments) {
    return typing("", arguments);
  }

  public static Cli typing(String input, Object... arguments) {
    String[] words =
        Arrays.stream(arguments)
            .flatMap(
                a ->
                    a instanceof String text
                        ? Arrays.stream(text.split(" "))
                        : List.of(a.toString()).stream())
            .filter(word -> !word.isEmpty())
            .toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    var in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    int status = Commands.run(words, in, new PrintWriter(out), new PrintWriter(err));
    return new Cli(status, out.toString(), err.toString());
  }

  public JsonNode json() {
    try {
      JsonNode json = new ObjectMapper().readTree(out);
      if (json.isMissingNode()) {
        throw new AssertionError("no JSON, status " + status + ": " + err);
      }
      return json;
    } catch (JsonProcessingException e) {
      throw new AssertionError("not JSON: " + out + err, e);
    }
  }

  public JsonNode lastScope() {
    JsonNode scopes = json().path("scopes");
    return scopes.get(scopes.size() - 1);
  }

  /** The place, from 1, of the first scope with a violation; or else the number of scopes. */
  public int decidingScope() {
    JsonNode scopes = json().path("scopes");
    int place = 1;
    while (place < scopes.size()
        && !scopes.get(place - 1).findValuesAsText("verdict").contains("violated")) {
      place++;
    }
    return place;
  }

  /** What does not hold, scope by scope, such as "I in 8, III unknown"; or "holds". */
  public String summary() {
    Set<String> parts = new LinkedHashSet<>();
    for (JsonNode scope : json().path("scopes")) {
      for (var property : scope.path("properties").properties()) {
        JsonNode finding = property.getValue();
        String verdict = finding.path("verdict").asText();
        if (verdict.equals("violated")) {
          String how = finding.has("loopStart") ? " by a loop" : " in " + finding.path("steps");
          parts.add(property.getKey() + how);
        } else if (verdict.equals("unknown")) {
          parts.add(property.getKey() + " unknown");
        }
      }
    }
    return parts.isEmpty() ? "holds" : String.join(", ", parts);
  }

  /** The text with each run of blanks and line breaks as one space. */
  public String prose() {
    return out.replaceAll("\\s+", " ");
  }
}
