package lamport.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.TreeMap;
import lamport.Cli;

/** The verdicts of one check. A property that another's violation cut short is "unfinished". */
record Outcome(String verdict, Map<String, String> properties, String report) {
  static final String HOLDS = "holds";
  static final String VIOLATED = "violated";
  static final String UNKNOWN = "unknown";
  static final String UNFINISHED = "unfinished";
  static final String REFUSED = "refused";

  static Outcome of(Cli check) {
    if (check.status() == 2) {
      return new Outcome(REFUSED, Map.of(), check.out() + check.err());
    }
    JsonNode json = check.json();
    Map<String, String> properties = new TreeMap<>();
    for (var property : json.path("properties").properties()) {
      JsonNode finding = property.getValue();
      boolean isUnfinished = finding.path("unfinished").asBoolean();
      properties.put(
          property.getKey(), isUnfinished ? UNFINISHED : finding.path("verdict").asText());
    }
    return new Outcome(json.path("verdict").asText(), properties, json.path("report").asText());
  }

  /** What a correct class must get. */
  static Outcome promisedBy(Specimen correct) {
    Map<String, String> properties = new TreeMap<>();
    new Syntax(correct).promises().forEach(property -> properties.put(property, HOLDS));
    return new Outcome(HOLDS, properties, "");
  }
}
