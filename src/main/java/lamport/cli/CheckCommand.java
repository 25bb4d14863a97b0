package lamport.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lamport.check.CheckResult;
import lamport.check.Checker;
import lamport.check.DefaultPlan;
import lamport.check.Observer;
import lamport.check.Plan;
import lamport.check.ScopeResult;
import lamport.check.Stage;
import lamport.embedded.EmbeddedEngine;
import lamport.engine.Engine;
import lamport.engine.Limits;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.load.Declarations;
import lamport.load.Subject;
import lamport.pathfinder.GuardedJpfEngine;
import lamport.pathfinder.JpfEngine;
import lamport.pathfinder.JpfHome;
import lamport.report.JsonReport;
import lamport.report.Reports;
import lamport.report.TextReport;
import lamport.search.Control;
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Try every interleaving of a protocol within a scope.",
      "With no size given, it takes the default plan: small scopes in full, wider ones as far as a budget goes,"
          + " and sampled runs. With any, one scope is searched; the other sizes default to 2 processes, 1 round"
          + " and 1 application message."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport check Mine.java",
      "  lamport check lamport --processes 3 --app-messages 0",
      "  lamport check lamport --network reorder --properties I --save run.txt",
      "  lamport check no-wait --engine jpf"
    })
final class CheckCommand extends Subcommand {
  private static final Limits OF_A_NAMED_SCOPE =
      new Limits(Long.MAX_VALUE, Long.MAX_VALUE, Double.POSITIVE_INFINITY, 2000);

  enum EngineName {
    EMBEDDED,
    JPF
  }

  @Parameters(
      paramLabel = ProtocolOptions.LABEL,
      description = ProtocolOptions.DESCRIPTION + " By default: lamport.")
  List<String> arguments = new ArrayList<>();

  @Mixin ProtocolOptions protocol = new ProtocolOptions();
  @Mixin ScopeOptions scope = new ScopeOptions();
  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin OutputOptions output = new OutputOptions();
  @Mixin ViewOptions views = new ViewOptions();

  @Option(
      names = "--keep-going",
      order = 22,
      description = "After any violation, go on to the next stages with the other properties.")
  boolean keepsGoing;

  @Option(
      names = "--ignore-annotations",
      order = 23,
      description = "Take no notice of @Promises and @Processes, as grading does.")
  boolean ignoresAnnotations;

  @Option(
      names = "--engine",
      order = 29,
      paramLabel = "embedded|jpf",
      description = "By default: embedded.")
  EngineName engineName = EngineName.EMBEDDED;

  @Option(
      names = "--jpf-home",
      order = 30,
      paramLabel = "FOLDER",
      description = "Where jpf-core is built.")
  @Nullable Path jpfHome;

  @Option(
      names = "--max-states",
      order = 32,
      paramLabel = "S",
      description = "Give up on a scope with more states.")
  @Nullable Long maxStates;

  @Override
  public Integer call() {
    Engine engine =
        engineName == EngineName.JPF
            ? new GuardedJpfEngine(new JpfEngine(JpfHome.find(jpfHome)))
            : new EmbeddedEngine();

    output.requireWritable();
    views.requireWritable();
    Subject subject = protocol.load(arguments);
    Plan plan = plan(subject, engine);
    if (maxStates == null
        && limits.seconds == null
        && subject.isClocked()
        && scope.namesASize()
        && plan.stages().get(0).scope().isEndless()) {
      err()
          .print(
              Text.paragraph("lamport: " + Engine.ENDLESS + " Ctrl-C shows how far it got.", "  "));
      err().flush();
    }
    Progress progress = new Progress(err());
    CheckResult result;
    try {
      result = new Checker(subject, plan, observer(plan, progress)).check(engine.name());
    } finally {
      progress.clear();
    }
    print(output.json ? JsonReport.of(result) : TextReport.ending(Reports.of(result)));
    output.write(result.counterexamples(), plan.requirements(), subject, arguments, err());
    views.write(result, err());
    return result.verdict().exitStatus;
  }

  private Plan plan(Subject subject, Engine engine) {
    Long states = maxStates;
    if (states != null && states < 1) {
      throw new BadInput("--max-states takes a whole number from 1 up");
    }
    Declarations declared =
        ignoresAnnotations ? Declarations.ignoredFor(subject) : Declarations.of(subject);
    // Whoever names a size has chosen how long to wait.
    Limits defaults = scope.namesASize() ? OF_A_NAMED_SCOPE : engine.defaultLimits();
    Limits each =
        defaults
            .withStates(states != null ? states : defaults.states())
            .withSeconds(limits.secondsOr(defaults.seconds()));
    Problem problem = subject.problem();
    Scope smallest = declared.nearestTo(problem.smallest());
    return new Plan(
        scope.namesASize()
            ? List.of(Stage.required(scope.searchable(problem, smallest), engine, each))
            : DefaultPlan.stages(subject, declared, scope.scope(problem, smallest), engine, each),
        scope.requirements(subject.requirements(), declared.requirements()),
        declared,
        limits.secondsOr(Double.POSITIVE_INFINITY),
        limits.threads(),
        keepsGoing);
  }

  private Observer observer(Plan plan, Progress progress) {
    return new Observer() {
      @Override
      public void started(Stage stage) {
        progress.started(stage);
      }

      @Override
      public void searching(Control control, double seconds) {
        progress.searching(control, seconds);
      }

      @Override
      public void finished(ScopeResult result) {
        progress.clear();
        if (!output.json) {
          print(TextReport.of(result, plan));
        }
      }
    };
  }
}
