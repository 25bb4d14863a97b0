package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import lamport.io.BadInput;
import lamport.lab.syntax.Tokens;

/**
 * Reads a sheet, which is an execution that a person typed. A line is the first of these that takes
 * all its tokens. A line that is none of them is an error, unless it is a title on top.
 *
 * <pre>
 * line = rule | "processes" process+ | [heading ":"] (message+ | claim+) | heading
 *      | history | statement+
 * </pre>
 */
final class TypedReader {
  private static final int LONGEST_LINE = 100_000;

  /** A file with more lines of other text on top is no sheet, and need not be read to its end. */
  private static final int MOST_TITLES = 1000;

  private static final Pattern ITEM_NUMBER = Pattern.compile("\\d+|[a-z]");
  private static final String FORMS =
      "P: p1 p2 p3 | p1 -> q2 | p2 = 2 (2,1) | P sends m to Q | Q receives m | P local\n"
          + "  P starts at 10 and ticks by 5 | mark by the Clock Condition";
  private static final String FRONT_MATTER =
      "title|name|author|student|date|course|class|homework|exercise|question :";
  private static final String HEADING =
      "message|messages|stamp|stamps|timestamp|timestamps|vector|vectors|event|events|processes|lamport|logical|scalar"
          + "|clock|clocks|time|times|value|values|answer|answers|solution|solutions|arrows|sent|my|the|and";
  private static final String HEADINGS = HEADING + " ,|;|" + HEADING + "*";

  private final NumberedLines source;
  private final ParsedExecution parsed;
  private final RuleReader rules;
  private final ActionReader actions;
  private final ArrowReader arrows;
  private final HistoryReader histories;

  /** The words that some line uses as a process, as in "to Alice" or "Alice sends". */
  private final Set<String> likelyProcesses = new HashSet<>();

  private final Set<String> endsOfArrows = new HashSet<>();

  private TypedReader(NumberedLines source) {
    this.source = source;
    parsed = new ParsedExecution(source);
    rules = new RuleReader(source);
    actions = new ActionReader(source, parsed);
    arrows = new ArrowReader(parsed);
    histories = new HistoryReader(source, parsed, rules, actions, endsOfArrows);
  }

  /** The execution has no event if the sheet only names its processes. */
  static AnnotatedExecution read(NumberedLines source, String text) {
    return new TypedReader(source).readAll(text.lines().toList());
  }

  private AnnotatedExecution readAll(List<String> lines) {
    for (int at = 0; at < lines.size(); at++) {
      noteUses(tokensOf(lines.get(at), at + 1).keys());
    }
    List<Tokens> titles = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      Tokens line = tokensOf(lines.get(at), at + 1);
      if (!anywhere(line, "WORD") || (!line.sees(FRONT_MATTER) && statement(line))) {
        line.applyMeaning();
      } else if ((parsed.hasProcesses() && !line.sees(FRONT_MATTER))
          || anywhere(line, "→")
          || anywhere(line, "= (|[|<? NUMBER")) {
        // Skipping a line with an arrow or a claim as a title would hide a mistake.
        throw unreadable(line);
      } else if (titles.size() == MOST_TITLES) {
        throw unreadable(titles.get(0));
      } else {
        titles.add(line);
      }
    }
    for (Tokens title : titles) {
      if (!parsed.hasProcesses() || (!title.sees(FRONT_MATTER) && mayBeASlip(title))) {
        throw unreadable(title);
      }
      source.skip(title.line, title.toString());
    }
    actions.finish();
    AnnotatedExecution annotated = parsed.finish();
    return annotated.with(rules.rulesFor(annotated.execution().processes()));
  }

  /** The tokens of a line, past any bullet or number of a list. */
  private Tokens tokensOf(String text, int number) {
    if (text.length() > LONGEST_LINE) {
      throw source.error(number, "it is too long; go on with the same process on another line");
    }
    Tokens line = Tokens.ofTyped(text, number);
    line.take(",|;|-|–|•|·|+|>*");
    line.attempt(
        () -> line.take("(?") && ITEM_NUMBER.matcher(line.next()).matches() && line.take(".|)"));
    line.take("step NUMBER :|. !END");
    return line;
  }

  private void noteUses(List<String> keys) {
    for (int at = 1; at < keys.size(); at++) {
      String before = keys.get(at - 1);
      String key = keys.get(at);
      if (Tokens.is(key, ":|received|gets|computes|" + Verbs.RESERVED)) {
        likelyProcesses.add(before);
      } else if (Tokens.is(before, "to|from")) {
        likelyProcesses.add(key);
      } else if (before.equals("→") || key.equals("→")) {
        endsOfArrows.addAll(List.of(before, key));
      }
    }
  }

  private boolean statement(Tokens line) {
    String heading = histories.heading;
    if (line.take(parsed.hasProcesses() ? HEADINGS + " :? END" : HEADINGS + " : END")) {
      return line.means(() -> histories.heading = "");
    }
    return line.attempt(() -> rule(line))
        || line.attempt(
            () -> line.take("processes :|=|{*") && line.isListOf(() -> declaration(line)))
        || line.attempt(() -> line.take(HEADINGS + " :|go") && messagesOrClaims(line))
        || (!heading.isEmpty() && line.isListOf(() -> actions.action(line, heading, "")))
        || messagesOrClaims(line)
        || line.attempt(() -> !startsInUpperCase(line) && actions.namedStatement(line))
        || line.attempt(() -> histories.history(line))
        || line.attempt(() -> actions.namedStatement(line))
        || line.isListOf(() -> actions.statement(line, likelyProcesses));
  }

  /** "P: tick=2" could set P's clock, or list one more of its events. */
  private boolean rule(Tokens line) {
    String first = line.peek();
    boolean listsEvents =
        line.sees("NAME : NAME =")
            && (endsOfArrows.contains(line.peek(2))
                || (anywhere(line, "d =") && !anywhere(line, "step")));
    boolean isTitle =
        line.sees("!" + HEADING + " NAME step NUMBER")
            && first.length() > 2
            && !likelyProcesses.contains(first);
    boolean isAmbiguous =
        line.sees("NAME : NAME = NUMBER END")
            && parsed.hasProcess(first)
            && !parsed.historyOf(first).isEmpty();
    boolean isRule = !listsEvents && !isTitle && rules.rule(line);
    if (isRule && isAmbiguous) {
      String advice = "write a rule as in 'P starts at 10 and ticks by 5', or rename the event";
      throw source.error(line.line, "this may set a clock or list an event; " + advice);
    }
    return isRule;
  }

  private boolean declaration(Tokens line) {
    String name = Verbs.process(line);
    return !name.isEmpty() && line.take("}?") && line.means(() -> parsed.list(name));
  }

  private boolean messagesOrClaims(Tokens line) {
    // "D: C = 3" lists an event C of process D, even if there is also an event D.
    boolean mayBeAlone =
        isEvent(line.peek()) && !(startsInUpperCase(line) && line.sees("NAME : NAME"));
    return line.isListOf(() -> arrows.message(line))
        || line.isListOf(() -> claim(line, ClaimedStamp::inAList))
        || line.attempt(
            () -> mayBeAlone && claim(line, ClaimedStamp::atTheEnd) && line.take(".|,|;* END"));
  }

  /** Reads "a = 1" or "C(a) = 1". Without "=" the event must be known, or "Homework 3" would do. */
  private boolean claim(Tokens line, Function<Tokens, ClaimedStamp> form) {
    boolean isFunction =
        line.sees("NAME (|[|<|⟨ NAME )|]|>|⟩ =")
            && Tokens.is(line.peek().replaceFirst("_?\\d*$", ""), ClaimedStamp.KEY);
    line.attempt(() -> isFunction && line.take("NAME (|[|<|⟨"));
    String name = line.text("NAME");
    line.attempt(() -> isFunction && line.take(")|]|>|⟩"));
    ClaimedStamp claim = form.apply(line);
    return !name.isEmpty()
        && (claim.hasEqualsSign() || (!claim.isEmpty() && isEvent(name)))
        && line.means(() -> parsed.later(() -> apply(name, claim)));
  }

  private boolean isEvent(String name) {
    return parsed.hasEvent(name) && !parsed.hasProcess(name);
  }

  private void apply(String name, ClaimedStamp claim) {
    boolean isRule =
        !parsed.hasEvent(name)
            && claim.stamps().size() == 1
            && claim.vectors().isEmpty()
            && rules.readAssignment(name, claim.stamps().get(0), claim.line());
    if (!isRule) {
      parsed.claimNow(parsed.find(name, claim.line()), claim);
    }
  }

  private static boolean startsInUpperCase(Tokens line) {
    return line.sees(() -> line.next().matches("\\p{Lu}.*"));
  }

  /** Whether a line on top may be a mistyped statement, which must not be skipped as a title. */
  private boolean mayBeASlip(Tokens title) {
    String first = title.peek().replaceFirst("'s$", "");
    boolean hasVerb = title.peek(1).endsWith("s");
    return parsed.hasProcess(first)
        || parsed.hasEvent(first)
        || (hasVerb && first.matches("[b-z]\\d*") && title.sees("NAME NAME END"))
        || (hasVerb && anywhere(title, "(|[|< NUMBER , NUMBER"))
        || title.sees("!" + HEADING + " NAME :")
        || anywhere(title, RuleReader.STEP + " by !1 NUMBER")
        || anywhere(title, RuleReader.START + " at|from !0 NUMBER !:|am|pm");
  }

  private static boolean anywhere(Tokens line, String phrase) {
    return line.sees(
        () -> line.repeat(() -> !line.sees(phrase) && !line.next().isEmpty()) && line.take(phrase));
  }

  private BadInput unreadable(Tokens line) {
    return source.error(
        line.line,
        "cannot read "
            + NumberedLines.quote(line.toString())
            + ". A comment begins with #, a log takes --regex, and a typed line is one of:\n  "
            + FORMS);
  }
}
