package lamport.pathfinder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lamport.engine.Exploration;
import lamport.engine.Explorer;
import lamport.engine.Query;
import lamport.io.BadInput;
import lamport.jpf.ProtocolHarness;
import lamport.load.Subject;
import lamport.replay.Player;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.search.Limit;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/**
 * Has Java PathFinder search the plain world. JPF stops at its first error, so it is run again for
 * the properties that still stand. It finds no cycles, so a last run shows that there are none.
 */
final class JpfSearch implements Explorer {
  private static final String BREADTH_FIRST = ".search.heuristic.BFSHeuristic";
  private static final String DEPTH_FIRST = ".search.DFSearch";
  private static final Pattern VIOLATION =
      Pattern.compile("java.lang.AssertionError: " + ProtocolHarness.VIOLATED + "([\\w-]+) ");
  private static final Pattern WRONG_JDK =
      Pattern.compile(
          "(?i)class ?file version|major version|UnsupportedClassVersion|java version|NoSuch(Field|Method)");

  private final JpfHome home;

  JpfSearch(JpfHome home) {
    this.home = home;
  }

  @Override
  public Exploration explore(Query query, Control control) {
    List<Requirement> requirements = query.requirements();
    Map<Requirement, Run> violations = new HashMap<>();
    List<Requirement> watched = new ArrayList<>(requirements);
    watched.add(Requirement.NO_EXCEPTION);
    JpfReport report;
    boolean metViolation;
    do {
      List<String> arguments = arguments(query.scope(), requirements, watched);
      report =
          JpfProcess.run(
              home, query.subject(), BREADTH_FIRST, arguments, control.maxDepth, control);
      if (report.isFinished() && report.error != null) {
        watched.remove(takeViolation(query, report, violations));
      }
      metViolation = report.isFinished() && report.error != null && !control.isStopped();
    } while (metViolation
        && (requirements.isEmpty() || !violations.keySet().containsAll(requirements)));

    boolean complete = report.isClean() && !control.isStopped();
    Limit limit = complete || metViolation ? null : limitOf(report, control);
    // JPF's first transition only sets the world up, and its deepest level may be unfinished.
    int depth = Math.max(0, report.maxDepth - (complete ? 1 : 3));
    List<String> statistics = new ArrayList<>(report.statistics);
    boolean needsRunsToEnd = complete && Liveness.in(watched) != null;
    String doubt = needsRunsToEnd && report.fairStepCut ? Exploration.FAIR_STEP_CUT : null;
    if (needsRunsToEnd && doubt == null && !query.scope().limits(Bound.MAX_STEPS)) {
      int cap = 3 * depth + 20;
      JpfReport capped = searchWithStepCounter(query, cap, control);
      statistics.add("with a step counter, to show that runs end:");
      statistics.addAll(capped.statistics);
      if (capped.error != null && capped.error.endsWith(ProtocolHarness.FAIR_STEP_CUT)) {
        doubt =
            "a process can still be waiting after "
                + cap
                + " steps, and JPF does not look for cycles; the default engine does";
      } else if (!capped.isClean() || control.isStopped()) {
        limit = limitOf(capped, control);
        doubt = "a limit ended the search that was to show that every run ends";
      }
    }
    Exploration.Effort extent = new Exploration.Searched(report.states, depth);
    return new Exploration(
        violations, extent, complete, limit, doubt, report.grants.count(), List.of(), statistics);
  }

  /** With a step counter in the state, a cycle on which someone waits runs into any cap. */
  private JpfReport searchWithStepCounter(Query query, int cap, Control control) {
    List<String> arguments =
        arguments(query.scope().with(Bound.MAX_STEPS, cap), List.of(), List.of());
    arguments.add("must-end=true");
    return JpfProcess.run(
        home, query.subject(), DEPTH_FIRST, arguments, Integer.MAX_VALUE, control);
  }

  private Limit limitOf(JpfReport report, Control control) {
    Limit reached = control.reached();
    if (reached != null) {
      return reached;
    } else if (report.outOfMemory) {
      return Limit.MEMORY;
    } else if (report.constrained && report.isFinished()) {
      return Limit.DEPTH;
    } else if (report.interrupted) {
      return Limit.INTERRUPT;
    }
    throw failure(report);
  }

  /** Only what also happens on this JVM is a violation. */
  private Requirement takeViolation(
      Query query, JpfReport report, Map<Requirement, Run> violations) {
    Subject subject = query.subject();
    Matcher violation = VIOLATION.matcher(String.valueOf(report.error));
    if (!violation.lookingAt()) {
      throw failure(report);
    }
    Requirement broken =
        Requirement.named(String.valueOf(violation.group(1)), subject.requirements());
    Run run = query.leadIn();
    for (int choice : report.choices) {
      List<Step> enabled = Player.play(subject, run).enabled();
      run = choice < enabled.size() ? run.then(List.of(enabled.get(choice))) : run;
    }
    if (run.steps().size() != report.choices.size()
        || Player.play(subject, run).trace().violationOf(broken).isEmpty()) {
      throw new BadInput(
          "Java PathFinder met an error that does not happen on the real JVM ("
              + report.error
              + "). Its model of the library has gaps, and it cannot copy every message. Use"
              + " plainer classes, or the default engine.");
    }
    violations.put(broken, run);
    return broken;
  }

  private BadInput failure(JpfReport report) {
    List<String> lines = report.error == null ? report.trouble : List.of(report.error);
    String said = lines.isEmpty() ? "it ended without a result" : String.join("; ", lines);
    if (Runtime.version().feature() == 17 && said.contains("NoSuchMethodException: Calling java")) {
      return new BadInput(
          "Java PathFinder lacks a part of the library that this protocol needs ("
              + said
              + "). The usual cause is java.util.logging. Print instead, or use the default engine.");
    } else if (WRONG_JDK.matcher(said).find()) {
      return new BadInput(
          String.format(
              "the Java PathFinder in %s does not fit this JDK %s (%s). %s, and run this"
                  + " tool on JDK 17.",
              home.folder(), Runtime.version().feature(), said, JpfHome.GUIDE));
    }
    return new BadInput(
        String.format(
            "the Java PathFinder in %s failed (%s). Check that it is branch java-17,"
                + " fully built, and that this is JDK 17; or use the default engine.",
            home.folder(), said));
  }

  private static List<String> arguments(
      Scope scope, List<Requirement> kept, List<Requirement> watched) {
    List<String> arguments = new ArrayList<>();
    scope.settings().forEach((name, value) -> arguments.add(name + "=" + value));
    arguments.addAll(
        List.of("properties=" + names(kept), "watch=" + names(watched), "narrate=false"));
    return arguments;
  }

  private static String names(List<Requirement> requirements) {
    return requirements.stream().map(Requirement::toString).collect(Collectors.joining("+"));
  }
}
