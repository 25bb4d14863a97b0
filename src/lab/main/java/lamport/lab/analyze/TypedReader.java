package lamport.lab.analyze;

import static lamport.lab.analyze.Syntax.NAME;
import static lamport.lab.analyze.Syntax.compile;
import static lamport.lab.analyze.Syntax.group;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.io.BadInput;

/**
 * Reads a sheet, which is an execution that a person typed. Each line goes to the reader for its
 * kind of statement, which adds it to a {@link ParsedExecution}. A line that none of them can read
 * is skipped if it looks like a title, and is otherwise an error.
 */
final class TypedReader {
  private static final String FORMS =
      "P: p1 p2 p3 | p1 -> q2 | p2 = 2 (2,1) | P sends m to Q | Q receives m | P local\n"
          + "  P starts at 10 and ticks by 5 | mark by the Clock Condition";

  /** A line with an arrow or a claim is never a title, since skipping it would hide a mistake. */
  private static final Pattern NO_TITLE = Pattern.compile("→|[\\p{L}\\p{N}_')] ?= ?[\\d(\\[<]");

  private static final Pattern FRONT_MATTER =
      compile("(?:title|name|author|student|date|course|class|homework|exercise) ?:.*");
  private static final Pattern PROSE =
      compile("(?=[^:]*?\\p{L}{3})[^:]*+: ?(?:\\p{L}+[ ,.]*+){0,200}+");
  private static final String SECTION_WORD =
      "(?:messages?|(?:time ?)?stamps?|vectors?|events?|processes|lamport|logical|scalar|clocks?"
          + "|times?|values?|answers?|solutions?|arrows|sent|my|the|and)";
  private static final Pattern SECTION =
      compile("%s(?:[ ,;]+%s){0,5}(?: ?: ?(?<rest>.*))?".formatted(SECTION_WORD, SECTION_WORD));
  private static final Pattern PLAIN_SECTION =
      compile("(?:messages|stamps|vectors|events|processes) ?:.*");
  private static final Pattern END_OF_NAME = Pattern.compile("[^\\p{L}\\p{N}_']");
  private static final String VECTOR = "[(\\[<]\\d+(?:, ?\\d+)++[)\\]>]";
  private static final Pattern NO_WORDS = Pattern.compile("[^\\p{L}\\p{N}]*");
  private static final Pattern NUMBERED_PROCESS = compile("\\b(?:process|node|site) (\\d+)\\b");
  private static final Pattern SUBJECT_AND_REST =
      compile("(?<subject>" + NAME + ")(?<colon> ?: ?| )(?<rest>.*)");

  private final NumberedLines source;
  private final SheetText text;
  private final ParsedExecution parsed;
  private final RuleReader rules;
  private final ActionReader actions;
  private final ArrowReader arrows;
  private final ClaimReader claims;
  private final HistoryReader histories;
  private boolean hasBegun;

  private TypedReader(NumberedLines source, SheetText text) {
    this.source = source;
    this.text = text;
    parsed = new ParsedExecution(source);
    rules = new RuleReader(source, text);
    actions = new ActionReader(source, text, parsed);
    arrows = new ArrowReader(parsed);
    claims = new ClaimReader(source, parsed, rules);
    histories = new HistoryReader(source, parsed, rules);
  }

  static AnnotatedExecution read(NumberedLines source, String text) {
    return new TypedReader(source, new SheetText(source, text)).readAll();
  }

  private AnnotatedExecution readAll() {
    List<Integer> titles = new ArrayList<>();
    for (int line = 1; line <= text.lines(); line++) {
      String statement = text.line(line);
      if (statement.isEmpty() || readLine(statement, line)) {
        continue;
      } else if (NO_TITLE.matcher(statement).find()
          || (hasBegun && !FRONT_MATTER.matcher(statement).matches())) {
        throw unreadable(line);
      }
      titles.add(line);
    }
    for (int line : titles) {
      if (!hasBegun || mayBeASlip(text.line(line))) {
        throw unreadable(line);
      }
      source.skip(line, text.line(line));
    }
    actions.finish();
    AnnotatedExecution annotated = parsed.finish();
    return annotated.with(rules.rulesFor(annotated.execution().processes()));
  }

  /**
   * Whether a line at the top may be a mistyped statement, which must not be skipped as a title.
   */
  private boolean mayBeASlip(String title) {
    String firstWord = title.split("[ :=]|'s ", 2)[0];
    String afterMarkup = firstWord(SheetText.withoutMarkup(title));
    Matcher parts = SUBJECT_AND_REST.matcher(title);
    String rest = parts.matches() ? group(parts, "rest") : "";
    boolean isLikeAnAction =
        firstWord.matches("[B-Z]\\d*")
            ? ActionSyntax.startsWithVerb(rest) || rest.matches("\\p{Ll}+s|.*" + VECTOR)
            : rest.matches("\\p{Ll}+s (?:.* )?" + VECTOR);
    return parsed.hasProcess(firstWord)
        || parsed.hasEvent(firstWord)
        || (parsed.hasProcess(afterMarkup) && !afterMarkup.equalsIgnoreCase("a"))
        || isLikeAnAction
        || RuleReader.mentionsARule(title)
        || (HistoryReader.startsLikeOne(title)
            && !FRONT_MATTER.matcher(title).matches()
            && !SECTION.matcher(title).matches());
  }

  private boolean readLine(String statement, int line) {
    if (readStatement(statement, line)) {
      return true;
    }
    String plain = NUMBERED_PROCESS.matcher(SheetText.withoutMarkup(statement)).replaceAll("P$1");
    if (NO_WORDS.matcher(plain).matches()) {
      return hasBegun;
    }
    // Before the first statement, "1. Question: find the stamps" is a title, and not a process.
    boolean isTitle = !hasBegun && PROSE.matcher(plain).matches();
    return !isTitle && !plain.equals(statement) && readStatement(plain, line);
  }

  private boolean readStatement(String statement, int line) {
    if (FRONT_MATTER.matcher(statement).matches()) {
      return false;
    } else if (!listsAnEndOfAnArrow(statement)
        && !goesOnWithEvents(statement)
        && rules.read(statement, line)) {
      return true; // Titles may still follow.
    }
    Matcher section = SECTION.matcher(statement);
    boolean isRead =
        (section.matches() && group(section, "rest").isEmpty())
            ? readSectionHeading(statement)
            : histories.readProcessList(statement)
                || (section.matches() && readSection(statement, group(section, "rest"), line))
                || readEvents(statement, line);
    hasBegun |= isRead;
    return isRead;
  }

  private boolean readSectionHeading(String statement) {
    histories.endHeading();
    return hasBegun || PLAIN_SECTION.matcher(statement).matches();
  }

  /**
   * Reads what follows a heading on its line. "Clock: c1=1" is a heading with a claim if c1 is a
   * known event. Otherwise it lists the events of a process called Clock.
   */
  private boolean readSection(String statement, String rest, int line) {
    boolean isSection =
        statement.matches("(?i)(?:messages|stamps|vectors) ?:.*")
            || parsed.hasEvent(firstWord(rest))
            || rest.matches("\\(.*|.*(?:→|\\) ?=).*");
    return isSection && (arrows.read(rest, line) || claims.read(rest, line));
  }

  private boolean readEvents(String statement, int line) {
    String heading = histories.heading();
    if (!heading.isEmpty() && actions.readOf(heading, statement, line)) {
      return true;
    } else if (arrows.read(statement, line) || claims.read(statement, line)) {
      return true;
    }
    // The words after a colon are names of events, unless they plainly say what happens.
    return (ActionSyntax.isPhrase(afterColon(statement)) && !listsAnEndOfAnArrow(statement))
        ? actions.read(statement, line) || histories.read(statement, line)
        : histories.read(statement, line) || actions.read(statement, line);
  }

  /**
   * Whether the line adds an event to a process that already has some. "P: tick=3" then lists an
   * event called tick, unless the sheet sets its clocks with such lines.
   */
  private boolean goesOnWithEvents(String statement) {
    String process = firstWord(statement);
    return statement.matches(NAME + " ?: ?\\w+ ?= ?\\d+")
        && parsed.hasProcess(process)
        && !parsed.historyOf(process).isEmpty()
        && !rules.hasListedSettings;
  }

  private boolean listsAnEndOfAnArrow(String statement) {
    return statement.contains(":") && text.isEndOfArrow(firstWord(afterColon(statement)));
  }

  private static String afterColon(String statement) {
    return statement.substring(statement.indexOf(':') + 1).strip();
  }

  private static String firstWord(String text) {
    return END_OF_NAME.split(text, 2)[0];
  }

  private BadInput unreadable(int line) {
    return source.error(
        line,
        "cannot read "
            + NumberedLines.quote(text.line(line))
            + ". A comment begins with #, a log takes --regex, and a typed line is one of:\n  "
            + FORMS);
  }
}
