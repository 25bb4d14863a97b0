package lamport.ui;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import lamport.checker.check.Stepping;
import lamport.checker.replay.Player;
import lamport.checker.replay.Run;
import lamport.checker.replay.Trace;
import lamport.course.exercise.ScopeSettings;
import lamport.io.Text;
import lamport.semantics.Bound;
import lamport.semantics.Explanation;
import lamport.semantics.Problem;
import lamport.views.page.ResultPages;
import lamport.views.report.Wording;

/**
 * A run as the page shows it.
 *
 * @param run the run as it was sent, including any steps that could not be taken
 * @param played how many of them were taken
 * @param findings its violations and reached goals; the figure's headline shows the first
 * @param broken the names of those violations that count towards a verdict
 * @param misfit why it was not played to its end; empty if it was
 * @param settings the scope settings that apply to the protocol
 */
record PlayedRun(
    RunData run,
    int played,
    String page,
    List<Headline> findings,
    String broken,
    String misfit,
    List<ScopeField> settings,
    List<Choices> choices) {
  record Headline(String headline, boolean isWitness) {}

  record ScopeField(String name, String help) {}

  static PlayedRun of(StepServer.Loaded loaded, Run offered) {
    Stepping stepping = loaded.stepping();
    Player player = stepping.play(offered);
    Trace trace = player.trace();
    Problem problem = stepping.subject.problem();
    // Sort violations before goals, and within each group the latest first.
    List<Explanation> found =
        trace
            .violationsOf(stepping.requirements)
            .sorted(
                Comparator.<Explanation, Boolean>comparing(one -> one.isWitness)
                    .thenComparingInt(one -> -one.length))
            .toList();
    return new PlayedRun(
        RunData.of(offered).with(loaded.defaults()),
        trace.steps().size(),
        WorkbenchPage.contentOf(
            ResultPages.of(stepping.subject.name(), trace, found.isEmpty() ? null : found.get(0))),
        found.stream()
            .map(one -> new Headline(Text.plain(Wording.headline(one)), one.isWitness))
            .toList(),
        loaded.brokenBy(found.stream()),
        misfitOf(player, offered),
        settingsOf(problem),
        Choices.of(player, problem));
  }

  private static String misfitOf(Player player, Run offered) {
    String reason = player.misfit();
    int played = player.trace().steps().size();
    int later = offered.steps().size() - played - 1;
    if (reason == null) {
      return "";
    } else if (later < 0) {
      return "The run does not repeat: " + reason + ".";
    }
    return "Step %s, '%s', was not taken: %s.%s"
        .formatted(
            played + 1,
            offered.steps().get(played),
            reason,
            later == 0
                ? ""
                : " Nor "
                    + (later == 1 ? "was the step" : "were the " + later + " steps")
                    + " after it.");
  }

  private static List<ScopeField> settingsOf(Problem problem) {
    return Stream.concat(
            Stream.of(new ScopeField(ScopeSettings.NETWORK, "Whether messages may overtake.")),
            Stream.of(Bound.values()).map(bound -> new ScopeField(bound.label, bound.description)))
        .filter(setting -> ScopeSettings.applies(setting.name, problem))
        .toList();
  }
}
