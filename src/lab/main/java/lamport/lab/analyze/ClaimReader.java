package lamport.lab.analyze;

import static lamport.lab.analyze.ClaimedStamp.AT_THE_END;
import static lamport.lab.analyze.ClaimedStamp.KEY;
import static lamport.lab.analyze.Syntax.NAME;
import static lamport.lab.analyze.Syntax.compile;
import static lamport.lab.analyze.Syntax.group;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a line that claims stamps for events listed on other lines, such as {@code p1 = 1}. */
final class ClaimReader {
  private static final Pattern LISTED = compile("(?<event>" + NAME + ")" + ClaimedStamp.IN_A_LIST);

  /**
   * A single claim that fills its line. "D: C = 3" is not one: it lists an event C of process D,
   * even if there is also an event D.
   */
  private static final Pattern ALONE =
      compile("(?!(?-i:\\p{Lu})\\w* ?: ?\\p{L})(?<event>%s)%s\\.?".formatted(NAME, AT_THE_END));

  /** The paper's notation C(a) for the stamp of event a, and variants such as V(a). */
  private static final Pattern FUNCTION =
      compile("(?<![\\p{L}\\p{N}])%s_?\\d* ?[(\\[<⟨](%s)[)\\]>⟩] ?(?==)".formatted(KEY, NAME));

  private final NumberedLines source;
  private final ParsedExecution parsed;
  private final RuleReader rules;

  ClaimReader(NumberedLines source, ParsedExecution parsed, RuleReader rules) {
    this.source = source;
    this.parsed = parsed;
    this.rules = rules;
  }

  /** Reads the statement if it consists of claims. Returns false if it does not. */
  boolean read(String statement, int line) {
    String plain = FUNCTION.matcher(statement).replaceAll("$1");
    List<Matcher> items = Syntax.itemsOf(plain, LISTED);
    if (items.isEmpty() || !items.stream().allMatch(this::isClaim)) {
      Matcher alone = ALONE.matcher(plain);
      items = alone.matches() && isEvent(group(alone, "event")) ? List.of(alone) : List.of();
    }
    for (Matcher item : items) {
      String name = group(item, "event");
      ClaimedStamp claim = ClaimedStamp.of(group(item, "claim"), source, line);
      parsed.later(() -> apply(name, claim));
    }
    return !items.isEmpty();
  }

  /** Without an equals sign the name must be a known event, or "Homework 3" would be a claim. */
  private boolean isClaim(Matcher item) {
    return group(item, "claim").startsWith("=") || isEvent(group(item, "event"));
  }

  private boolean isEvent(String name) {
    return parsed.hasEvent(name) && !parsed.hasProcess(name);
  }

  private void apply(String name, ClaimedStamp claim) {
    boolean isRule =
        !parsed.hasEvent(name)
            && claim.vectors().isEmpty()
            && rules.readAssignment(name, claim.stamps().get(0), claim.line());
    if (!isRule) {
      parsed.claimNow(parsed.find(name, claim.line()), claim);
    }
  }
}
