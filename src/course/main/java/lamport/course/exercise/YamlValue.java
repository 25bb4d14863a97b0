package lamport.course.exercise;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import lamport.io.BadInput;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/**
 * A value in a YAML file, with its position for error messages. Scalars are kept as text, and not
 * converted to numbers or booleans.
 *
 * @param key the closest enclosing key
 */
record YamlValue(String file, int line, String key, Node node) {

  static int lineOf(Node node) {
    return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
  }

  /**
   * Returns a hint that lists the known words, and suggests one if it is close to the given word.
   */
  static String suggestion(String word, Collection<String> known) {
    ToIntFunction<String> distance =
        one ->
            LevenshteinDistance.getDefaultInstance()
                .apply(word.toLowerCase(Locale.ROOT), one.toLowerCase(Locale.ROOT));
    String all = String.join(", ", known);
    return known.stream()
        .min(Comparator.comparingInt(distance))
        .filter(
            nearest ->
                distance.applyAsInt(nearest) <= Math.max(word.length(), nearest.length()) / 2)
        .map(nearest -> "did you mean '" + nearest + "'? Choose from " + all)
        .orElse("choose from " + all);
  }

  BadInput error(String why) {
    return new BadInput(file + ":" + line + ": " + why);
  }

  /**
   * Parses the value. An {@link IllegalArgumentException} from the parser is reported at this line.
   */
  <T> T as(Function<String, T> parser) {
    String text =
        node instanceof SequenceNode
            ? String.join(",", items().stream().map(YamlValue::text).toList())
            : text();
    try {
      return parser.apply(text.strip());
    } catch (IllegalArgumentException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  String text() {
    if (!(node instanceof ScalarNode scalar)) {
      throw error(key + " takes one value; put it in quotes if it starts with [ or {");
    } else if (scalar.getValue().isBlank()) {
      throw error(key + " has no value");
    }
    return scalar.getValue();
  }

  boolean isTrue() {
    String word = text().strip();
    if (!word.matches("(?i)true|false|yes|no")) {
      throw error(key + " takes true or false, not '" + word + "'");
    }
    return word.matches("(?i)true|yes");
  }

  boolean isMapping() {
    return node instanceof MappingNode;
  }

  /** Returns the items of a list. A single value counts as a list of one. */
  List<YamlValue> items() {
    List<Node> items = node instanceof SequenceNode list ? list.getValue() : List.of(node);
    if (items.isEmpty()) {
      throw error(key + " has no value");
    }
    return items.stream().map(item -> new YamlValue(file, lineOf(item), key, item)).toList();
  }

  /** The words of a list, with or without its brackets. */
  List<String> words() {
    return as(text -> List.of(text.split("[\\s,]+", -1)));
  }

  /** A mapping's values, each with its key as it was typed. */
  List<YamlValue> entries() {
    if (!(node instanceof MappingNode mapping)) {
      throw error(key + " takes lines of the form 'name: value', with a space after the colon");
    }
    Map<String, YamlValue> entries = new LinkedHashMap<>();
    for (NodeTuple pair : mapping.getValue()) {
      YamlValue value = entry(pair);
      YamlValue earlier = entries.put(normal(value.key), value);
      if (earlier != null) {
        throw value.error("'" + value.key + "' is already given in line " + earlier.line);
      }
    }
    return List.copyOf(entries.values());
  }

  /**
   * Reads one entry, and handles two common typos. YAML reads {@code {I:5}} as a key without a
   * value, and {@code {I: 2,5}} as having a second key 5.
   */
  private YamlValue entry(NodeTuple pair) {
    int at = lineOf(pair.getKeyNode());
    String name = new YamlValue(file, at, "a key", pair.getKeyNode()).text();
    YamlValue value = new YamlValue(file, at, name, pair.getValueNode());
    if (!(value.node instanceof ScalarNode scalar) || !scalar.getValue().isEmpty()) {
      return value;
    } else if (name.matches("\\d+")) {
      throw value.error(
          "a comma ends a value, so '" + name + "' stands alone; write numbers as 2.5 or 1000");
    }
    String[] sides = name.split(":", 2);
    return sides.length < 2
        ? value
        : new YamlValue(
            file, at, sides[0].strip(), new ScalarNode(Tag.STR, sides[1], ScalarStyle.PLAIN));
  }

  /** Returns a mapping's values by key, and rejects unknown keys. Letter case is ignored. */
  Map<String, YamlValue> entries(Collection<String> known) {
    Map<String, YamlValue> entries = new LinkedHashMap<>();
    for (YamlValue value : entries()) {
      if (!known.contains(normal(value.key))) {
        throw value.error(
            "there is no key '" + value.key + "' here; " + suggestion(value.key, known));
      }
      entries.put(normal(value.key), value);
    }
    return entries;
  }

  private static String normal(String key) {
    return key.toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-");
  }
}
