package lamport.pathfinder;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lamport.engine.Engine;
import lamport.engine.Exploration;
import lamport.engine.Limits;
import lamport.io.BadInput;
import lamport.jpf.ProtocolHarness;
import lamport.load.Subject;
import lamport.replay.Playback;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.search.Limit;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;
import lamport.specs.Step;

/**
 * Has Java PathFinder search the plain world. JPF stops at its first error, so it is run again for
 * the properties that still stand. It finds no cycles, so a last run shows that there are none.
 */
public final class JpfEngine implements Engine {
  private static final String BREADTH_FIRST = ".search.heuristic.BFSHeuristic";
  private static final String DEPTH_FIRST = ".search.DFSearch";
  private static final Pattern VIOLATION =
      Pattern.compile("java.lang.AssertionError: " + ProtocolHarness.VIOLATED + "([\\w-]+) ");
  private static final Pattern WRONG_JDK =
      Pattern.compile(
          "(?i)class ?file version|major version|UnsupportedClassVersion|java version|NoSuch(Field|Method)");

  private final JpfHome home;

  public JpfEngine(JpfHome home) {
    this.home = home;
  }

  @Override
  public String name() {
    return "jpf";
  }

  @Override
  public Limits defaultLimits() {
    return new Limits(6_000_000, Long.MAX_VALUE, 6 * 3600, 300);
  }

  @Override
  public Exploration explore(
      Subject subject, Scope scope, Set<Property> properties, Control control) {
    Exploration found = new Exploration();
    Set<Property> watched = EnumSet.of(Property.EXCEPTION);
    watched.addAll(properties);
    JpfReport report;
    do {
      List<String> arguments = arguments(scope, properties, watched);
      report = JpfProcess.run(home, subject, BREADTH_FIRST, arguments, control.maxDepth, control);
      if (report.isFinished() && report.error != null) {
        watched.remove(takeViolation(subject, scope, report, found));
      }
    } while (report.isFinished()
        && report.error != null
        && !control.isStopped()
        && (properties.isEmpty() || !found.violations.keySet().containsAll(properties)));
    takeFigures(report, control, found);
    if (found.complete && Property.livenessIn(watched) != null) {
      if (report.owedStepCut) {
        found.progressDoubt = Exploration.OWED_STEP_CUT;
      } else if (!scope.limits(Bound.MAX_STEPS)) {
        showThatRunsEnd(subject, scope, control, found);
      }
    }
    return found;
  }

  /** With a step counter in the state, a cycle on which someone waits runs into any cap. */
  private void showThatRunsEnd(Subject subject, Scope scope, Control control, Exploration found) {
    int cap = 3 * found.depth + 20;
    List<String> arguments = arguments(scope.with(Bound.MAX_STEPS, cap), Set.of(), Set.of());
    arguments.add("must-end=true");
    JpfReport report =
        JpfProcess.run(home, subject, DEPTH_FIRST, arguments, Integer.MAX_VALUE, control);
    found.statistics.add("with a step counter, to show that runs end:");
    found.statistics.addAll(report.statistics);
    if (report.isClean() && !control.isStopped()) {
      return;
    }
    if (report.error != null && report.error.endsWith(ProtocolHarness.OWED_STEP_CUT)) {
      found.progressDoubt =
          "a process can still be waiting after "
              + cap
              + " steps, and JPF does not look for cycles;"
              + " the default engine does";
    } else {
      found.limit = limitOf(report, control);
      found.progressDoubt = "a limit ended the search that was to show that every run ends";
    }
  }

  private void takeFigures(JpfReport report, Control control, Exploration found) {
    found.complete = report.isClean() && !control.isStopped();
    if (!found.complete && !(report.isFinished() && report.error != null && !control.isStopped())) {
      found.limit = limitOf(report, control);
    }
    found.states = report.states;
    // JPF's first transition only sets the world up, and its deepest level may be unfinished.
    found.depth = Math.max(0, report.maxDepth - (found.complete ? 1 : 3));
    found.requests = report.grants.requests();
    found.granted = report.grants.grants();
    found.statistics.addAll(report.statistics);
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
  private Property takeViolation(
      Subject subject, Scope scope, JpfReport report, Exploration found) {
    Matcher violation = VIOLATION.matcher(String.valueOf(report.error));
    if (!violation.lookingAt()) {
      throw failure(report);
    }
    Property property = Property.named(String.valueOf(violation.group(1)));
    Run run = Run.empty(scope);
    for (int choice : report.choices) {
      List<Step> enabled = Playback.of(subject, run).enabled();
      run = choice < enabled.size() ? run.then(List.of(enabled.get(choice))) : run;
    }
    if (run.steps().size() != report.choices.size()
        || Playback.of(subject, run).trace().breachOf(property).isEmpty()) {
      throw new BadInput(
          "Java PathFinder met an error that does not happen on the real JVM ("
              + report.error
              + "). Its model of the library has gaps, and it cannot copy every message. Use"
              + " plainer classes, or the default engine.");
    }
    found.violations.put(property, run);
    return property;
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
          "the Java PathFinder in "
              + home.folder()
              + " does not fit this JDK "
              + Runtime.version().feature()
              + " ("
              + said
              + "). "
              + JpfHome.GUIDE
              + ", and run this tool on JDK 17.");
    }
    return new BadInput(
        "the Java PathFinder in "
            + home.folder()
            + " failed ("
            + said
            + "). Check that it is branch"
            + " java-17, fully built, and that this is JDK 17; or use the default engine.");
  }

  private static List<String> arguments(Scope scope, Set<Property> kept, Set<Property> watched) {
    List<String> arguments = new ArrayList<>();
    scope.settings().forEach((name, value) -> arguments.add(name + "=" + value));
    arguments.addAll(
        List.of("properties=" + labels(kept), "watch=" + labels(watched), "narrate=false"));
    return arguments;
  }

  private static String labels(Set<Property> properties) {
    return properties.stream().map(Property::toString).collect(Collectors.joining("+"));
  }
}
