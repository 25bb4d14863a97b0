package lamport.checker.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Player;
import lamport.checker.replay.SavedRun;
import lamport.checker.replay.Trace;
import lamport.io.BadInput;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The result of replaying a saved run on a protocol that may have changed since.
 *
 * @param runs the prefixes of the run that violate a property or reach a goal
 * @param misfit why the run could not be played to its end; null if it could
 * @param possible the steps that were enabled where the replay stopped
 */
public record ReplayResult(
    Subject subject,
    SavedRun saved,
    List<Requirement> watched,
    Trace trace,
    List<Counterexample> runs,
    @Nullable String misfit,
    List<String> possible) {
  public static ReplayResult of(Subject subject, SavedRun saved) {
    List<Requirement> named =
        Objects.requireNonNullElse(saved.requirements(), subject.requirements());
    List<Requirement> watched = subject.requirements().stream().filter(named::contains).toList();
    if (watched.isEmpty() && !named.isEmpty()) {
      throw new BadInput(
          "the run is about %s, which %s does not have".formatted(named, subject.name()));
    }
    Player player = Player.play(subject, saved.run(), watched);
    Trace trace = player.trace();
    List<Counterexample> found =
        trace.violationsOf(watched).map(one -> new Counterexample(trace.upTo(one), one)).toList();
    List<String> possible = player.enabled().stream().map(player::describe).toList();
    return new ReplayResult(subject, saved, watched, trace, found, player.misfit(), possible);
  }

  public List<Counterexample> counterexamples() {
    return runs.stream().filter(run -> !run.isWitness()).toList();
  }

  /** Each watched property's verdict on this one run. */
  public Map<Requirement, Finding> findings() {
    Map<Requirement, Finding> results = new LinkedHashMap<>();
    for (Requirement one : watched) {
      results.put(one, Objects.requireNonNullElse(Finding.ifExempt(one, subject), withoutRun(one)));
    }
    runs.forEach(one -> results.put(one.requirement(), Finding.of(one)));
    return results;
  }

  /**
   * Returns the verdict on this one run. It is unknown if the run violates nothing but could not be
   * played to its end.
   */
  public Verdict verdict() {
    return !counterexamples().isEmpty()
        ? Verdict.VIOLATED
        : misfit != null ? Verdict.UNKNOWN : Verdict.HOLDS;
  }

  /**
   * Returns whether the run violates nothing and does not end at a goal. Reports then print the
   * whole run, since no counterexample shows it.
   */
  public boolean isUneventful() {
    return counterexamples().isEmpty()
        && runs.stream().noneMatch(run -> run.length() == trace.steps().size());
  }

  /** Returns the first step that could not be taken, or null if all were taken. */
  public @Nullable Step stuckAt() {
    int played = trace.steps().size();
    return played < saved.run().steps().size() ? saved.run().steps().get(played) : null;
  }

  private Finding withoutRun(Requirement requirement) {
    if (misfit != null) {
      return Finding.unknown(Reason.Plain.RUN_CUT_SHORT);
    }
    return requirement.isGoal()
        ? Finding.NOT_REACHED
        : Finding.of(Verdict.HOLDS, Reason.Plain.ONE_RUN);
  }
}
