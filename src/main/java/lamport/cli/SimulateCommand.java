package lamport.cli;

import java.util.ArrayList;
import java.util.List;
import lamport.check.CheckResult;
import lamport.check.Checker;
import lamport.check.Plan;
import lamport.check.Stage;
import lamport.engine.Exploration;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.load.Declarations;
import lamport.load.Subject;
import lamport.report.JsonReport;
import lamport.report.Reports;
import lamport.report.TextReport;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.simulate.Sampler;
import lamport.simulate.Schedule;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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

  @Parameters(
      paramLabel = ProtocolOptions.LABEL,
      description = ProtocolOptions.DESCRIPTION + " By default: lamport.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "--runs",
      order = 1,
      paramLabel = "K",
      description = "How many runs. By default 200.")
  long runs = 200;

  @Option(
      names = "--seed",
      order = 2,
      paramLabel = "S",
      description = "By default 1. Give each machine its own.")
  long seed = 1;

  @Option(
      names = "--schedule",
      order = 3,
      paramLabel = "KIND",
      description = "uniform, skewed, priority, delayed, or by default mixed: those four in turn.")
  Schedule schedule = Schedule.MIXED;

  @Mixin ProtocolOptions protocol = new ProtocolOptions();
  @Mixin ScopeOptions scopeOptions = new ScopeOptions();
  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin OutputOptions output = new OutputOptions();
  @Mixin ViewOptions views = new ViewOptions();

  @Override
  public Integer call() {
    if (runs < 1) {
      throw new BadInput("--runs takes a whole number from 1 up");
    }
    Subject subject = protocol.load(arguments);
    if (!subject.problem().takes(Bound.ROUNDS)) {
      throw new BadInput("a claim on clocks has no protocol to simulate; `lamport check` tests it");
    }
    int appMessages = subject.problem().takes(Bound.APP_MESSAGES) ? 10 : 0;
    Scope defaults =
        Scope.smallest()
            .with(Bound.PROCESSES, 10)
            .with(Bound.ROUNDS, 2)
            .with(Bound.APP_MESSAGES, appMessages);
    Declarations declared = Declarations.of(subject);
    Scope scope = scopeOptions.scope(subject.problem(), declared.nearestTo(defaults));
    List<Requirement> requirements =
        scopeOptions.requirements(subject.requirements(), declared.requirements());
    Stage stage =
        Stage.sampled(scope, "", Sampler.inScope(seed, runs, schedule, declared::supports));
    Plan plan =
        new Plan(
            List.of(stage),
            requirements,
            declared,
            limits.secondsOr(Double.POSITIVE_INFINITY),
            limits.threads(),
            false);
    output.requireWritable();
    views.requireWritable();

    Progress progress = new Progress(err());
    long start = System.nanoTime();
    CheckResult result;
    try {
      result = new Checker(subject, plan, progress).check("random");
    } finally {
      progress.clear();
    }
    Exploration found = result.scopes().get(0).exploration();
    print(output.json ? JsonReport.of(result) : TextReport.of(Reports.of(result)));
    if (found.complete() && found.effort() instanceof Exploration.Sampled made) {
      err()
          .println(
              Text.number((long) (made.steps() * 1e9 / (System.nanoTime() - start)))
                  + " steps a second");
    }
    output.write(result.counterexamples(), requirements, subject, arguments, err());
    views.write(result, err());
    return result.verdict().exitStatus;
  }
}
