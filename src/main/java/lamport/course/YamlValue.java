package lamport.course;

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
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A value in a YAML file, which knows its place for an error. A scalar stays the text that was
 * typed.
 *
 * @param key the nearest one above it
 */
record YamlValue(String file, int line, String key, Node node) {

  static YamlValue parse(String file, String text) {
    try {
      Node root =
          new Compose(LoadSettings.builder().build())
              .composeString(text)
              .orElseThrow(() -> new BadInput(file + ": it is empty"));
      return new YamlValue(file, lineOf(root), "the file", root);
    } catch (MarkedYamlEngineException e) {
      int line = e.getProblemMark().map(Mark::getLine).orElse(0) + 1;
      throw new BadInput(file + ":" + line + ": this is not YAML: " + causeOf(e, text, line), e);
    } catch (ReaderException e) {
      long line = text.codePoints().limit(e.getPosition()).filter(c -> c == '\n').count() + 1;
      throw new BadInput(
          "%s:%s: YAML does not allow the character U+%04X".formatted(file, line, e.getCodePoint()),
          e);
    } catch (RuntimeException | StackOverflowError e) {
      throw e instanceof BadInput bad
          ? bad
          : new BadInput(file + ": this is not YAML that can be read (" + e + ")", e);
    }
  }

  private static String causeOf(MarkedYamlEngineException error, String text, int line) {
    String first =
        text.lines().filter(one -> !one.matches("\\s*(#.*|---\\s*)?")).findFirst().orElse("");
    if (!first.contains(":")) {
      return "'" + first.strip() + "' has no key; a title goes after '#' or 'title:'";
    } else if (text.lines().skip(line - 1).findFirst().orElse("").matches(" *\t.*")) {
      return "the line is indented with a tab; use spaces";
    } else if (error.getProblem().contains("mapping values")) {
      return "indent the line like its neighbours, or put a value that has ': ' in quotes";
    }
    int start = error.getContextMark().map(Mark::getLine).orElse(line - 1) + 1;
    return error.getProblem()
        + (start == line ? "" : " (" + error.getContext() + " from line " + start + ")");
  }

  private static int lineOf(Node node) {
    return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
  }

  /** "did you mean 'x'?" if one is close, and all that there are. */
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

  /** Takes a parser that throws {@link IllegalArgumentException}. */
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

  /** One value stands for a list of one. */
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
      int at = lineOf(pair.getKeyNode());
      String name = new YamlValue(file, at, "a key", pair.getKeyNode()).text();
      YamlValue value = new YamlValue(file, at, name, pair.getValueNode());
      YamlValue earlier = entries.put(normal(name), value);
      if (earlier != null) {
        throw value.error("'" + name + "' is already given in line " + earlier.line);
      }
    }
    return List.copyOf(entries.values());
  }

  /** The same by their keys, which must be among the known ones, in any letter case. */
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
