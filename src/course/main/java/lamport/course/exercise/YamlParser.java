package lamport.course.exercise;

import lamport.io.BadInput;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.nodes.Node;

/** Parses YAML, and explains syntax errors in terms that a teacher can act on. */
final class YamlParser {
  /** The deepest nesting allowed, since the library recurses once per level. */
  private static final int MOST_LEVELS = 20;

  private static final LoadSettings SETTINGS = LoadSettings.builder().build();

  private YamlParser() {}

  static YamlValue parse(String file, String text) {
    try {
      requireShallow(file, text);
      Node root =
          new Compose(SETTINGS)
              .composeString(text)
              .orElseThrow(() -> new BadInput(file + ": it is empty"));
      return new YamlValue(file, YamlValue.lineOf(root), "the file", root);
    } catch (MarkedYamlEngineException e) {
      int line = e.getProblemMark().map(Mark::getLine).orElse(0) + 1;
      throw new BadInput(file + ":" + line + ": this is not YAML: " + causeOf(e, text, line), e);
    } catch (ReaderException e) {
      long line = text.codePoints().limit(e.getPosition()).filter(c -> c == '\n').count() + 1;
      throw new BadInput(
          "%s:%s: YAML does not allow the character U+%04X".formatted(file, line, e.getCodePoint()),
          e);
    } catch (RuntimeException e) {
      throw e instanceof BadInput bad
          ? bad
          : new BadInput(file + ": this is not YAML that can be read: " + e.getMessage(), e);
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

  private static void requireShallow(String file, String text) {
    int levels = 0;
    for (Event event : new Parse(SETTINGS).parseString(text)) {
      levels +=
          event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
      if (levels > MOST_LEVELS) {
        int line = event.getStartMark().map(Mark::getLine).orElse(0) + 1;
        throw new BadInput(
            "%s:%d: lists and mappings are nested more than %d deep"
                .formatted(file, line, MOST_LEVELS));
      }
    }
  }
}
