package lamport.cli;

import java.util.List;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Checker;
import lamport.checker.check.Plan;
import lamport.checker.check.Stage;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.checker.simulate.Sampler;
import lamport.checker.simulate.Schedule;
import lamport.course.exercise.Exercise;
import lamport.course.request.OutputOptions;
import lamport.course.request.SearchRequest;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.problems.executions.Claims;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import lamport.views.report.JsonReport;
import lamport.views.report.ProgressFeed;
import lamport.views.report.TextReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Make seeded random runs, for sizes past exhaustive search. A failure is shrunk and shown.",
      "The scope defaults to 10 processes, 2 rounds and 10 application messages; up to 200 processes are taken."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport simulate lamport --processes 100",
      "  lamport simulate Mine.java --processes 20 --runs 5000 --seed 2 --save run.txt"
    })
final class SimulateCommand extends Subcommand {
  private static final int MOST_EVENTS = 1_000_000;

  @Mixin SearchRequest search = new SearchRequest();

  @Option(names = "--runs", paramLabel = "K", description = "How many runs. By default 200.")
  long runs = 200;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "By default 1. Give each machine its own.")
  long seed = 1;

  @Option(
      names = "--schedule",
      paramLabel = "KIND",
      description = "uniform, skewed, priority, delayed, or by default mixed: those four in turn.")
  Schedule schedule = Schedule.MIXED;

  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public Integer call() {
    if (runs < 1) {
      throw new BadInput("--runs takes a whole number from 1 up");
    }
    Subject subject = search.load(this);
    Problem problem = subject.problem();
    Scope defaults = problem.smallest().with(Bound.PROCESSES, 10);
    defaults =
        problem.takes(Bound.ROUNDS)
            ? defaults
                .with(Bound.ROUNDS, 2)
                .with(Bound.APP_MESSAGES, problem.takes(Bound.APP_MESSAGES) ? 10 : 0)
            : defaults.with(Bound.EVENTS, Problem.MOST_OFFERS).with(Bound.PHONE_CALLS, 0);
    Exercise exercise = search.exercise();
    defaults = exercise == null ? defaults : exercise.scopes().faultsIn(defaults, problem);
    ProtocolAnnotations declared = search.declarations(subject);
    Scope chosen = search.scope.scope(subject.problem(), declared.nearestTo(defaults));
    if (!problem.fit(chosen).equals(chosen)
        || (problem.offersMessages() && problem.requirements.contains(Claims.STRONG_CLOCK))) {
      throw new BadInput(
          "a random execution of a built-in has up to "
              + defaults.get(Bound.EVENTS)
              + " events, and no phone call");
    } else if (problem.takes(Bound.EVENTS) && chosen.get(Bound.EVENTS) > MOST_EVENTS) {
      throw new BadInput("a random execution has up to " + Text.count(MOST_EVENTS, "event"));
    }
    Stage stage = Stage.sampled(chosen, Sampler.inScope(seed, runs, schedule, declared::supports));
    Plan plan =
        search.plan(
            List.of(stage), subject, declared, /* keepsGoing= */ false, /* measuresCosts= */ false);
    output.requireWritable(null);
    long start = System.nanoTime();
    CheckResult result = new Checker(subject, plan, new ProgressFeed(this, 1)).check(Engine.RANDOM);
    Exploration found = result.stages().get(0).exploration();
    print(
        output.printed(
            TextReport.of(result, "", /* isVerbose= */ false), () -> JsonReport.of(result)));
    if (found.complete() && found.effort() instanceof Exploration.Sampled made) {
      long rate = (long) (made.steps() * 1e9 / (System.nanoTime() - start));
      err().println(Text.number(rate) + " steps a second");
    }
    output.write(result, search, this);
    return result.verdict().exitStatus;
  }
}
