package lamport.checker.replay;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import lamport.checker.load.BuiltIn;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Problem;
import lamport.semantics.Step;

/** Reads a step as {@link Step#toString} writes it, in any letter case and spacing. */
public final class StepSyntax {
  private static final List<Action> ACTIONS = BuiltIn.actions();

  /** An example of each form of step, for error messages. */
  public static final String FORMS =
      ACTIONS.stream().map(StepSyntax::example).distinct().collect(Collectors.joining(" | "))
          + " | P0 and the name of a @LocalAction";

  private static final Pattern STEP =
      Pattern.compile(
          "(?:\\d+[.):]? ?)?p(?<actor>\\d{1,3}):? (?<verb>[\\p{javaJavaIdentifierPart} ]+?)"
              + "(?:(?: message (?<position>[1-9]\\d{0,5}))?(?<from> from)? p(?<peer>\\d{1,3}))?[.;]?",
          Pattern.CASE_INSENSITIVE);

  private StepSyntax() {}

  /** Parses a step. A leading step number, as in "3. P0 requests", is ignored. */
  public static Optional<Step> parse(String text) {
    Matcher match = STEP.matcher(text.replaceAll("\\h+", " ").strip());
    if (!match.matches()) {
      return Optional.empty();
    }
    String verb = String.valueOf(match.group("verb"));
    Action action =
        ACTIONS.stream().filter(one -> one.verb.equalsIgnoreCase(verb)).findFirst().orElse(null);
    if (action == null && !SourceVersion.isIdentifier(verb)) {
      return Optional.empty();
    } else if (action == null) {
      // It may name a local action. Whether it does is known only once the protocol is loaded.
      action = Action.of(NetworkEffect.LOCAL, verb).build();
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

  /** Whether a step's verb is one of the tool's own. */
  public static boolean isBuiltIn(Step step) {
    return ACTIONS.stream().anyMatch(one -> one.verb.equals(step.action.verb));
  }

  /** Whether a step's verb is one of the tool's own, or names a local action of the problem. */
  public static boolean isKnown(Step step, Problem problem) {
    return problem.actions.stream().anyMatch(one -> one.verb.equalsIgnoreCase(step.action.verb))
        || isBuiltIn(step);
  }

  private static String example(Action action) {
    return action.kind.takesMessage()
        ? "P1 " + action.verb + " [message 2] from P0"
        : new Step(action, 0, action.kind.contactsPeer() ? 1 : Step.NOBODY).toString();
  }
}
