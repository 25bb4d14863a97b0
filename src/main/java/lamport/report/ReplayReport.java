package lamport.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lamport.check.PropertyResult;
import lamport.check.ReplayResult;
import lamport.check.Verdict;
import lamport.io.Text;
import lamport.replay.Counterexample;
import lamport.specs.Property;
import lamport.specs.Step;

/** The result of a replay, as text and as JSON. */
public final class ReplayReport {
  private ReplayReport() {}

  /** The lines are those of the run file that the steps are on. */
  public static String text(ReplayResult replay, List<Integer> stepLines) {
    StringBuilder text = new StringBuilder();
    replay.counterexamples().forEach(found -> text.append(TextReport.of(found)).append('\n'));
    if (replay.counterexamples().isEmpty() && !replay.trace().moments().isEmpty()) {
      text.append(RunTable.of(replay.trace(), List.of())).append('\n');
    }
    Step stuck = replay.stuckAt();
    int played = replay.trace().moments().size();
    if (stuck != null) {
      text.append(
          Text.paragraph(
              "The run no longer fits at step "
                  + (played + 1)
                  + " (line "
                  + stepLines.get(played)
                  + "), '"
                  + stuck
                  + "': "
                  + replay.misfit()
                  + ". "
                  + (replay.possible().isEmpty() ? "No step is possible." : "These are:"),
              ""));
      replay.possible().forEach(step -> text.append("  ").append(Text.plain(step)).append('\n'));
      text.append('\n');
    } else if (replay.misfit() != null) {
      text.append("The run no longer fits: ").append(replay.misfit()).append(".\n\n");
    }
    return text.append(
            Text.paragraph(Text.plain(replay.protocol()) + ": " + conclusion(replay), ""))
        .toString();
  }

  public static String json(ReplayResult replay, List<Integer> stepLines) {
    ObjectNode root = JsonReport.root(replay.protocol(), "replay", replay.verdict());
    ObjectNode scope =
        JsonReport.scope(root.putArray("scopes").addObject(), replay.saved().run().scope());
    scope.put("played", replay.trace().moments().size()).put("complete", replay.misfit() == null);
    JsonReport.findings(scope, findings(replay));
    String reason = replay.misfit();
    if (reason != null) {
      ObjectNode misfit = root.putObject("misfit").put("reason", reason);
      if (replay.stuckAt() != null) {
        misfit.put("step", replay.trace().moments().size() + 1);
        replay.possible().forEach(misfit.putArray("possible")::add);
      }
    }
    return JsonReport.finish(root, text(replay, stepLines));
  }

  /** Each watched property's verdict on this one run. */
  public static Map<Property, PropertyResult> findings(ReplayResult replay) {
    Map<Property, PropertyResult> findings = new EnumMap<>(Property.class);
    for (Property property : replay.saved().properties()) {
      findings.put(
          property,
          property == Property.CLOCK && !replay.trace().clocked()
              ? PropertyResult.NO_CLOCK
              : replay.misfit() == null
                  ? PropertyResult.of(Verdict.HOLDS, "this one run does not break it")
                  : PropertyResult.of(Verdict.UNKNOWN, "the run was not played to its end"));
    }
    replay
        .counterexamples()
        .forEach(found -> findings.put(found.property(), PropertyResult.of(found)));
    return findings;
  }

  private static String conclusion(ReplayResult replay) {
    Property saved = replay.saved().breaks();
    List<Property> broken =
        replay.counterexamples().stream().map(Counterexample::property).toList();
    String gone =
        saved == null || broken.contains(saved)
            ? ""
            : replay.misfit() == null
                ? " The saved violation of " + saved + " is gone."
                : " The saved violation of " + saved + " cannot happen this way any more.";
    if (!broken.isEmpty()) {
      return "violated ("
          + broken.stream().map(Property::toString).collect(Collectors.joining(", "))
          + ")."
          + gone;
    }
    return (replay.misfit() == null
            ? "no violation in this run."
            : "no violation as far as the run fits.")
        + gone
        + " `lamport check` tries all the other runs.";
  }
}
