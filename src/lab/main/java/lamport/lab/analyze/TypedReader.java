package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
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
  private static final String FORMS =
      "P: p1 p2 p3 | p1 -> q2 | p2 = 2 (2,1) | P sends m to Q | Q receives m | P local\n"
          + "  P starts at 10 and ticks by 5 | mark by the Clock Condition";
  private static final Set<String> FRONT_MATTER =
      Tokens.words("title name author student date course class homework exercise question");
  private static final Set<String> HEADING =
      Tokens.words(
          "message messages stamp stamps timestamp timestamps vector vectors event events processes"
              + " lamport logical scalar clock clocks time times value values answer answers solution"
              + " solutions arrows sent my the and");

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
    IntStream.range(0, lines.size())
        .forEach(at -> noteUses(tokensOf(lines.get(at), at + 1).keys()));
    List<Tokens> titles = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      Tokens line = tokensOf(lines.get(at), at + 1);
      if (line.keys().stream().noneMatch(Tokens::isWord)) {
        continue;
      } else if (!isFrontMatter(line) && statement(line)) {
        line.applyMeaning();
      } else if ((parsed.hasProcesses() && !isFrontMatter(line)) || hasArrowOrClaim(line)) {
        throw unreadable(line);
      } else {
        titles.add(line);
      }
    }
    for (Tokens title : titles) {
      if (!parsed.hasProcesses() || mayBeASlip(title)) {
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
    line.skip(",", ";", "-", "–", "•", "·", "+", ">");
    line.attempt(
        () ->
            line.skip("(")
                && (line.number() >= 0 || line.next().matches("[a-z]"))
                && line.take(".", ")"));
    line.attempt(
        () -> line.take("step") && line.number() >= 0 && line.take(":", ".") && !line.atEnd());
    return line;
  }

  private void noteUses(List<String> keys) {
    for (int at = 1; at < keys.size(); at++) {
      String before = keys.get(at - 1);
      String key = keys.get(at);
      if (key.equals(":")
          || Verbs.RESERVED.contains(key)
          || Set.of("received", "gets", "computes").contains(key)) {
        likelyProcesses.add(before);
      } else if (before.equals("to") || before.equals("from")) {
        likelyProcesses.add(key);
      } else if (before.equals(Tokens.RIGHT) || key.equals(Tokens.RIGHT)) {
        endsOfArrows.addAll(List.of(before, key));
      }
    }
  }

  private boolean statement(Tokens line) {
    String heading = histories.heading;
    return line.attempt(() -> rule(line))
        || line.attempt(() -> processList(line))
        || line.attempt(
            () ->
                heading(line)
                    && line.skip(":")
                    && line.atEnd()
                    && (parsed.hasProcesses() || line.peek(-1).equals(":"))
                    && line.means(() -> histories.heading = ""))
        || line.attempt(() -> heading(line) && line.take(":", "go") && messagesOrClaims(line))
        || (!heading.isEmpty() && line.isListOf(() -> actions.action(line, heading, "")))
        || messagesOrClaims(line)
        || line.attempt(
            () ->
                line.sees(() -> line.name().matches("\\p{Ll}.*"))
                    && actions.namedStatement(line)
                    && line.atEnd())
        || line.attempt(() -> histories.history(line))
        || line.attempt(() -> actions.namedStatement(line) && line.atEnd())
        || line.isListOf(() -> actions.statement(line, likelyProcesses));
  }

  /** "P: tick=2" could set P's clock, or list one more of its events. */
  private boolean rule(Tokens line) {
    String process = line.peek();
    boolean isListed = line.peek(1).equals(":") && line.peek(3).equals("=");
    if (isListed
        && (endsOfArrows.contains(line.peek(2))
            || (line.keys().contains("d") && !line.keys().contains("step")))) {
      return false;
    }
    boolean isAmbiguous =
        isListed
            && line.peek(5).isEmpty()
            && parsed.hasProcess(process)
            && !parsed.historyOf(process).isEmpty();
    boolean isTitle =
        Tokens.isNumber(line.peek(2))
            && process.length() > 2
            && !likelyProcesses.contains(process)
            && !HEADING.contains(process)
            && line.peek(1).equals("step");
    if (isTitle || !rules.rule(line)) {
      return false;
    } else if (isAmbiguous) {
      throw source.error(
          line.line,
          "this may set a clock or list an event; write a rule as in 'P starts at 10 and ticks by 5', or rename the event");
    }
    return true;
  }

  private boolean processList(Tokens line) {
    return line.take("processes")
        && line.skip(":", "=", "{")
        && line.isListOf(
            () -> {
              String name = Verbs.process(line);
              return !name.isEmpty() && line.skip("}") && line.means(() -> parsed.list(name));
            });
  }

  private static boolean heading(Tokens line) {
    return line.take(HEADING) && line.repeat(() -> line.skip(",", ";") && line.take(HEADING));
  }

  private boolean messagesOrClaims(Tokens line) {
    return line.isListOf(() -> arrows.message(line))
        || line.isListOf(() -> claim(line, ClaimedStamp::inAList))
        || line.attempt(
            // "D: C = 3" lists an event C of process D, even if there is also an event D.
            () ->
                !line.sees(
                        () ->
                            line.name().matches("\\p{Lu}.*")
                                && line.take(":")
                                && Tokens.isName(line.peek()))
                    && isEvent(line.peek())
                    && claim(line, ClaimedStamp::atTheEnd)
                    && line.skip(".")
                    && line.atEnd());
  }

  /** Reads "a = 1" or "C(a) = 1". Without "=" the event must be known, or "Homework 3" would do. */
  private boolean claim(Tokens line, Function<Tokens, ClaimedStamp> form) {
    boolean isFunction =
        Tokens.isName(line.peek(2))
            && line.peek(4).equals("=")
            && line.attempt(
                () ->
                    ClaimedStamp.KEYS.contains(
                            line.next().toLowerCase(Locale.ROOT).replaceFirst("_?\\d*$", ""))
                        && line.take("(", "[", "<", "⟨"));
    String name = line.name();
    line.takeIf(isFunction);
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

  private static boolean isFrontMatter(Tokens line) {
    return FRONT_MATTER.contains(line.peek()) && line.peek(1).equals(":");
  }

  /** Such a line is never a title, since skipping it would hide a mistake. */
  private static boolean hasArrowOrClaim(Tokens line) {
    return anywhere(
        line,
        () -> line.take(Tokens.RIGHT) || (line.take("=") && !ClaimedStamp.inAList(line).isEmpty()));
  }

  /** Whether a line on top may be a mistyped statement, which must not be skipped as a title. */
  private boolean mayBeASlip(Tokens title) {
    String first = title.peek().replaceFirst("'s$", "");
    BooleanSupplier rule =
        () ->
            (title.take(RuleReader.STEPS) && title.take("by") && title.number() > 1)
                || (title.take(RuleReader.STARTS)
                    && title.take("at", "from")
                    && title.number() > 0
                    && !title.take(":", "am", "pm"));
    return !isFrontMatter(title)
        && (parsed.hasProcess(first)
            || parsed.hasEvent(first)
            || (first.matches("[b-z]\\d*")
                && title.peek(1).endsWith("s")
                && title.peek(2).isEmpty())
            || (title.peek(1).equals(":") && !HEADING.contains(first))
            || anywhere(title, rule)
            || (title.peek(1).endsWith("s") && anywhere(title, () -> title.vector().size() > 1)));
  }

  private static boolean anywhere(Tokens line, BooleanSupplier rule) {
    return line.sees(() -> line.repeat(() -> line.takeIf(!line.sees(rule))) && !line.atEnd());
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
