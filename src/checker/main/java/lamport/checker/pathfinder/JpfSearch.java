package lamport.checker.pathfinder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Hint;
import lamport.checker.engine.Query;
import lamport.checker.engine.ScopeSearch;
import lamport.checker.load.Subject;
import lamport.checker.replay.Player;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.io.BadInput;
import lamport.jpf.ReportingHarness;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Has Java PathFinder search one scope, and judges the graph that it reports. */
final class JpfSearch {
  private static final List<String> PLAIN =
      List.of(
          "+cg.enumerate_random=true", "+listener=.listener.ExecTracker", "+et.print_insn=false");

  /** On a search this small, the optimizing compiler would double the CPU time. */
  private static final long FEW_STATES = 10_000;

  private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1");

  private final JpfHome home;
  private final @Nullable Extensions extensions;

  /** If {@code extensions} is null, plain JPF is used. */
  JpfSearch(JpfHome home, @Nullable Extensions extensions) {
    this.home = home;
    this.extensions = extensions;
  }

  /**
   * Searches as far as the embedded engine did. Usually that is the whole graph, depth-first. But
   * if the number of steps is bounded, or the first search ended early with every property
   * violated, the graph may be infinite. JPF then goes breadth-first to the same depth.
   */
  Exploration explore(Query query, Exploration first, Control control) {
    Exploration.Searched extent = (Exploration.Searched) first.effort();
    int depth = first.complete() ? query.scope().get(Bound.MAX_STEPS) : extent.depth();
    ReportedGraph graph = new ReportedGraph(query, depth == Scope.UNBOUNDED);
    SearchLog log = new SearchLog(query, graph);
    JpfReport report =
        JpfProcess.run(
            home,
            extent.states() < FEW_STATES ? QUICK_START : List.of(),
            files(query.subject()),
            arguments(query, depth, first.hints().contains(new Hint.TimeChangesNothing())),
            line -> {
              boolean isRead = log.read(line);
              control.report(graph.states(), 0);
              if (graph.states() > control.maxStates) {
                control.stop(Limit.STATES);
              }
              return isRead;
            },
            control);
    if (!report.isClean() || control.isStopped()) {
      return Exploration.unfinished(
          Engine.JPF, Map.of(), graph.states(), limitOf(report, log, control, query.subject()));
    }
    if (log.hasUnfinishedStep) {
      // JPF reports no error where it stops at an instruction that it does not know.
      throw new BadInput(
          "Java PathFinder stops or branches in the middle of this protocol's code, since its"
              + " model of Java has gaps. Use plainer code, or the default engine.");
    }
    Exploration found =
        graph.hasStarted()
            ? judge(graph, query, depth)
            : Exploration.ofThrowingStart(Engine.JPF, query.leadIn());
    found.violations().forEach((broken, run) -> requireReal(query.subject(), broken, run, log));
    return found.withStatistics(report.statistics);
  }

  private static Exploration judge(ReportedGraph graph, Query query, int depth) {
    Control asDeep = new Control(1, Long.MAX_VALUE, Long.MAX_VALUE, depth);
    Exploration found = new ScopeSearch(Engine.JPF, graph, query, asDeep).run(0);
    return found.limit() == Limit.DEPTH ? found.endedBy(null) : found;
  }

  private Map<String, byte[]> files(Subject subject) {
    Map<String, byte[]> files = new HashMap<>(Map.of(HarnessJar.NAME, HarnessJar.of(subject)));
    if (extensions != null) {
      files.put(Extensions.JAR, extensions.jar());
    }
    return files;
  }

  private List<String> arguments(Query query, int depth, boolean isTimeless) {
    boolean isDepthFirst = depth == Scope.UNBOUNDED;
    List<String> all =
        new ArrayList<>(extensions == null ? PLAIN : Extensions.settings(isDepthFirst));
    if (extensions == null && !isDepthFirst) {
      all.add("+search.class=.search.heuristic.BFSHeuristic");
    }
    if (!isDepthFirst) {
      // JPF's first transition only sets the world up, and it expands no state at its limit.
      all.add("+search.depth_limit=" + (depth + 2L));
    }
    all.add("+classpath=" + HarnessJar.NAME);
    all.add(ReportingHarness.class.getName());
    // The depth limit enforces the bound on steps. A step counter in the state would make all
    // states differ, and so hide cycles.
    Scope scope = query.scope().with(Bound.MAX_STEPS, Scope.UNBOUNDED);
    scope = isTimeless ? scope.with(Bound.TIME_JUMPS, 0) : scope;
    all.addAll(HarnessJar.arguments(query.subject(), scope, query.requirements()));
    return all;
  }

  private Limit limitOf(JpfReport report, SearchLog log, Control control, Subject subject) {
    Limit reached = control.reached();
    if (reached != null) {
      return reached;
    } else if (report.outOfMemory) {
      return Limit.MEMORY;
    } else if (report.interrupted) {
      return Limit.INTERRUPT;
    }
    throw JpfFailure.of(report, log, home, subject);
  }

  /** Replays a violation on this JVM, and refuses the protocol if it does not happen here. */
  private static void requireReal(Subject subject, Requirement broken, Run run, SearchLog log) {
    if (Player.play(subject, run, List.of(broken)).trace().violationOf(broken).isEmpty()) {
      String error =
          broken.equals(Requirement.NO_EXCEPTION)
              ? String.join("; ", log.thrown)
              : "a violation of " + broken;
      throw new BadInput(
          "Java PathFinder met an error that does not happen on the real JVM ("
              + error
              + "). Its model of the library has gaps, and it cannot copy every message. Use"
              + " plainer classes, or the default engine.");
    }
  }
}
