package lamport.check;

import java.util.List;
import lamport.io.BadInput;
import lamport.load.Subject;
import lamport.replay.Counterexample;
import lamport.replay.Player;
import lamport.replay.SavedRun;
import lamport.replay.Trace;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A saved run, played on a protocol that may have changed since.
 *
 * @param misfit why the run could not be played to its end, if so
 * @param possible the steps that could come next where it stopped
 */
public record ReplayResult(
    String protocol,
    SavedRun saved,
    Trace trace,
    List<Counterexample> counterexamples,
    @Nullable String misfit,
    List<String> possible) {

  public static ReplayResult of(Subject subject, SavedRun read) {
    List<Requirement> watched =
        subject.requirements().stream().filter(read.requirements()::contains).toList();
    if (watched.isEmpty()) {
      throw new BadInput(
          "the run is about %s, which %s does not have"
              .formatted(read.requirements(), subject.name()));
    }
    SavedRun saved =
        new SavedRun(read.run(), read.protocol(), read.sources(), watched, read.breaks());
    Player player = Player.play(subject, saved.run());
    Trace trace = player.trace();
    List<Counterexample> found =
        trace.violationsOf(watched).map(one -> new Counterexample(trace.upTo(one), one)).toList();
    List<String> possible = player.enabled().stream().map(player::describe).toList();
    return new ReplayResult(subject.name(), saved, trace, found, player.misfit(), possible);
  }

  /** "Holds" is said of this one run. A run that was not played to its end shows nothing. */
  public Verdict verdict() {
    return !counterexamples.isEmpty()
        ? Verdict.VIOLATED
        : misfit != null ? Verdict.UNKNOWN : Verdict.HOLDS;
  }

  /** The step that did not fit, if one did not. */
  public @Nullable Step stuckAt() {
    int played = trace.steps().size();
    return played < saved.run().steps().size() ? saved.run().steps().get(played) : null;
  }
}
