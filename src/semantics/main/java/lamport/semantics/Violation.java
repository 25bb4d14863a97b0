package lamport.semantics;

import java.util.List;
import java.util.function.Function;

/**
 * A broken requirement. Explaining it needs the whole run, so that is put off until it is shown.
 */
public final class Violation {
  public final Requirement requirement;

  /** Whether a user's goal is true, which an engine looks for just as it does for a violation. */
  public final boolean isWitness;

  private final Function<History, Explanation> explanation;

  public Violation(Requirement requirement, Function<History, Explanation> explanation) {
    this(requirement, false, explanation);
  }

  Violation(
      Requirement requirement, boolean isWitness, Function<History, Explanation> explanation) {
    this.isWitness = isWitness;
    this.requirement = requirement;
    this.explanation = explanation;
  }

  /** Makes a violation that is explained by one sentence, and points at the run's last step. */
  public static Violation atLastStep(Requirement requirement, Function<History, String> sentence) {
    return new Violation(
        requirement,
        history ->
            requirement.explain(history, sentence.apply(history), List.of(history.length())));
  }

  /** The history must end where the violation was found. */
  public Explanation explain(History history) {
    return explanation.apply(history);
  }
}
