package lamport.course.request;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Checker;
import lamport.checker.check.Plan;
import lamport.checker.check.Stage;
import lamport.checker.engine.Engine;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.checker.simulate.Sampler;
import lamport.checker.simulate.Schedule;
import lamport.course.exercise.Exercise;
import lamport.course.marks.Scorecard;
import lamport.io.BadInput;
import lamport.io.Listener;
import lamport.io.Text;
import lamport.io.child.ChildServer;
import lamport.problems.executions.Claims;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import lamport.views.report.Conclusion;
import lamport.views.report.JsonReport;
import lamport.views.report.ProgressFeed;
import lamport.views.report.TextReport;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A request for seeded random runs. The command line and JUnit make it. */
public final class SimulateRequest {
  private static final int MOST_EVENTS = 1_000_000;

  @Mixin public SearchRequest search = new SearchRequest();

  @Option(names = "--runs", paramLabel = "K", description = "How many runs. By default 200.")
  public long runs = 200;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "By default 1. Give each machine its own.")
  public long seed = 1;

  @Option(
      names = "--schedule",
      paramLabel = "KIND",
      description = "uniform, skewed, priority, delayed, or by default mixed: those four in turn.")
  public Schedule schedule = Schedule.MIXED;

  @Mixin public OutputOptions output = new OutputOptions();

  /**
   * The main method of a child JVM that answers these requests. A property test sends hundreds for
   * one class, so each class is loaded only once, and only its first few requests are audited.
   */
  public static void main(String[] args) throws InterruptedException {
    Map<List<Object>, KnownSubject> loaded = new HashMap<>();
    ChildServer.serve(
        SimulateRequest.class,
        (request, listener) -> {
          KnownSubject known =
              loaded.computeIfAbsent(
                  request.search.identity(),
                  first -> new KnownSubject(request.search.load(listener)));
          request.search.scope.requireApplying(known.subject.problem());
          boolean audits = known.auditedRuns < KnownSubject.RUNS_TO_AUDIT;
          CheckResult result =
              request.simulate(known.subject, audits, /* seeksGoals= */ false, listener);
          known.auditedRuns += audits ? request.runs : 0;
          return request.answerOf(result, listener, text -> {});
        });
  }

  private static final class KnownSubject {
    static final int RUNS_TO_AUDIT = 4;

    final Subject subject;
    long auditedRuns;

    KnownSubject(Subject subject) {
      this.subject = subject;
    }
  }

  /**
   * Makes the runs.
   *
   * @param seeksGoals if false, a goal is looked for only if it is named, since a few runs may well
   *     miss it
   */
  public CheckResult simulate(
      Subject subject, boolean audits, boolean seeksGoals, Listener listener) {
    if (runs < 1) {
      throw new BadInput("--runs takes a whole number from 1 up");
    }
    ProtocolAnnotations declared = search.declarations(subject);
    Stage stage =
        Stage.sampled(
            scopeFor(subject.problem(), declared),
            Sampler.inScope(seed, runs, schedule, declared::supports, audits));
    Plan plan =
        search.plan(
            List.of(stage),
            subject,
            seeksGoals ? declared : declared.withoutGoals(),
            Plan.UNLESS_OPTIONAL,
            /* measuresCosts= */ false);
    output.requireWritable(null);
    return new Checker(subject, plan, new ProgressFeed(listener, 1)).check(Engine.RANDOM);
  }

  /** Passes the report to {@code out}, and then writes any requested files. */
  public Answer answerOf(CheckResult result, Listener listener, Consumer<String> out) {
    String printed =
        output.printed(
            TextReport.of(result, "", /* isVerbose= */ false), () -> JsonReport.of(result));
    out.accept(printed);
    output.write(result, search, listener);
    return new Answer(
        result.verdict(),
        result.verdict().exitStatus,
        printed,
        Answer.verdictsOf(result.findings()),
        Scorecard.NONE,
        "",
        new Conclusion(result).warnings(),
        false,
        !result.counterexamples().isEmpty());
  }

  private Scope scopeFor(Problem problem, ProtocolAnnotations declared) {
    Scope defaults =
        problem
            .smallest()
            .with(Bound.PROCESSES, 10)
            .with(Bound.TIME_JUMPS, problem.readsTime ? 10 : 0);
    defaults =
        problem.takes(Bound.EVENTS)
            ? defaults.with(Bound.EVENTS, Problem.MOST_OFFERS).with(Bound.PHONE_CALLS, 0)
            : defaults
                .with(Bound.ROUNDS, 2)
                .with(Bound.APP_MESSAGES, problem.takes(Bound.APP_MESSAGES) ? 10 : 0);
    Exercise exercise = search.exercise();
    defaults = exercise == null ? defaults : exercise.scopes().faultsIn(defaults, problem);
    Scope chosen = search.scope.scope(problem, declared.nearestTo(defaults));
    if (!problem.fit(chosen).equals(chosen)
        || (problem.offersMessages() && problem.requirements.contains(Claims.STRONG_CLOCK))) {
      throw new BadInput(
          "a random execution of a built-in has up to "
              + defaults.get(Bound.EVENTS)
              + " events, and no phone call");
    } else if (problem.takes(Bound.EVENTS) && chosen.get(Bound.EVENTS) > MOST_EVENTS) {
      throw new BadInput("a random execution has up to " + Text.count(MOST_EVENTS, "event"));
    }
    return chosen;
  }
}
