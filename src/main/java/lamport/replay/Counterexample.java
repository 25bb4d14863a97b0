package lamport.replay;

import lamport.load.Subject;
import lamport.specs.Property;
import lamport.specs.Refusal;

/** A run that was seen to break a property on the plain world. */
public record Counterexample(Trace trace, Breach breach) {
  /**
   * Replays an engine's run, in the order that reads best, and holds it to the engine's claim.
   *
   * @param stepsKept if above 0, the user chose how the run begins, and its order is left alone
   */
  public static Counterexample of(Subject subject, Run run, Property property, int stepsKept) {
    Trace found = Playback.of(subject, run).trace();
    if (found.breachOf(property).isEmpty()) {
      throw new Refusal(
          "a run that broke "
              + property
              + " in the search does not break it when replayed, so the"
              + " protocol depends on something besides its fields and its inputs.");
    }
    int steps = found.breachOf(property).orElseThrow().steps();
    Trace shown = found;
    Run story =
        steps == run.steps().size() && stepsKept == 0 ? CausalReordering.of(found) : found.run();
    if (!story.equals(found.run())) {
      Trace retold = Playback.of(subject, story).trace();
      shown =
          retold.breachOf(property).filter(b -> b.steps() == steps).isPresent() ? retold : found;
    }
    return new Counterexample(shown, shown.breachOf(property).orElseThrow());
  }

  public Property property() {
    return breach.property();
  }

  public String sentence() {
    return breach.sentence();
  }

  public Run run() {
    return trace.run();
  }
}
