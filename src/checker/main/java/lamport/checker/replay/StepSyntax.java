package lamport.checker.replay;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lamport.checker.load.BuiltIn;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Step;

/** Reads a step as {@link Step#toString} writes it, in any letter case and spacing. */
public final class StepSyntax {
  private static final List<Action> ACTIONS = BuiltIn.actions();

  /** An example of each form of step, for error messages. */
  public static final String FORMS =
      ACTIONS.stream().map(StepSyntax::example).distinct().collect(Collectors.joining(" | "));

  private static final Pattern STEP =
      Pattern.compile(
          "(?:\\d+[.):]? ?)?p(?<actor>\\d{1,3}):? (?<verb>[a-z ]+?)"
              + "(?:(?: message (?<position>[1-9]\\d{0,5}))?(?<from> from)? p(?<peer>\\d{1,3}))?[.;]?");

  private StepSyntax() {}

  /** Parses a step. A leading step number, as in "3. P0 requests", is ignored. */
  public static Optional<Step> parse(String text) {
    Matcher match = STEP.matcher(text.replaceAll("\\h+", " ").strip().toLowerCase(Locale.ROOT));
    String verb = match.matches() ? match.group("verb") : null;
    Action action = ACTIONS.stream().filter(one -> one.verb.equals(verb)).findFirst().orElse(null);
    if (action == null) {
      return Optional.empty();
    }
    NetworkEffect kind = action.kind;
    String peer = match.group("peer");
    String position = match.group("position");
    boolean needsPeer = kind.takesMessage() || kind.contactsPeer();
    if (needsPeer != (peer != null)
        || kind.takesMessage() != (match.group("from") != null)
        || (position != null && !kind.takesMessage())) {
      return Optional.empty();
    }
    return Optional.of(
        new Step(
            action,
            Integer.parseInt(String.valueOf(match.group("actor"))),
            peer == null ? Step.NOBODY : Integer.parseInt(peer),
            position == null ? 0 : Integer.parseInt(position) - 1));
  }

  private static String example(Action action) {
    return action.kind.takesMessage()
        ? "P1 " + action.verb + " [message 2] from P0"
        : new Step(action, 0, action.kind.contactsPeer() ? 1 : Step.NOBODY).toString();
  }
}
