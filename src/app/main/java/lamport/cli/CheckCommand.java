package lamport.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Checker;
import lamport.checker.check.DefaultPlan;
import lamport.checker.check.JpfChecker;
import lamport.checker.check.Plan;
import lamport.checker.check.ScopeResult;
import lamport.checker.check.Stage;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Limits;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.checker.pathfinder.JpfConfig;
import lamport.checker.pathfinder.JpfEngine;
import lamport.checker.pathfinder.JpfHome;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.BorrowingRule;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ProofExercise;
import lamport.course.exercise.ScopeSettings;
import lamport.course.grade.ChildCheck;
import lamport.course.grade.ExerciseGrade;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import lamport.ui.CheckFeed;
import lamport.views.report.JsonReport;
import lamport.views.report.Reports;
import lamport.views.report.TextReport;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Try every interleaving of a protocol within a scope.",
      "With no size given, it takes the default plan: small scopes in full, wider ones as far as a budget goes,"
          + " and sampled runs. With any, one scope is searched; the other sizes default to 2 processes, 1 round"
          + " and 1 application message.",
      "With --exercise it ends with the grade, and exits with 0 only for full marks."
    },
    footer = {
      "  lamport check Mine.java",
      "  lamport check Mine.java --exercise ricart",
      "  lamport check lamport --processes 3 --app-messages 0",
      "  lamport check lamport --network reorder --properties I --save run.txt",
      "  lamport check no-wait --engine jpf"
    })
final class CheckCommand extends SearchCommand {
  private static final Limits OF_A_NAMED_SCOPE =
      new Limits(Long.MAX_VALUE, Long.MAX_VALUE, Double.POSITIVE_INFINITY, 2000);

  private static final int MOST_EFFORT = 1000;

  enum EngineName {
    EMBEDDED,
    JPF
  }

  @Mixin OutputOptions output = new OutputOptions();

  @Option(
      names = "--keep-going",
      description = "After any violation, go on to the next stages with the other properties.")
  boolean keepsGoing;

  @Option(
      names = "--ignore-annotations",
      description = "Take no notice of @Promises and @Processes, as grading does.")
  boolean ignoresAnnotations;

  @Option(names = "--engine", paramLabel = "embedded|jpf", description = "By default: embedded.")
  EngineName engineName = EngineName.EMBEDDED;

  @Option(names = "--jpf-home", paramLabel = "FOLDER", description = "Where jpf-core is built.")
  @Nullable Path jpfHome;

  @Option(
      names = "--jpf-config",
      paramLabel = "FOLDER",
      description = "Also write a .jpf file and its jar, for JPF's own launcher.")
  @Nullable Path jpfConfig;

  @Option(
      names = "--max-states",
      paramLabel = "S",
      description = "Give up on a scope with more states.")
  @Nullable Long maxStates;

  @Option(
      names = "--effort",
      paramLabel = "K",
      description = "Give the default plan K times its budgets of states and steps.")
  int effort = 1;

  @Option(
      names = "--no-reduce",
      description = "Visit every state, even of a large scope. It is slower, and finds the same.")
  boolean visitsEveryState;

  /** Set by `ui`, which reads the progress and the result from standard output. */
  @Option(names = "--for-workbench", hidden = true)
  boolean isForWorkbench;

  @Override
  public Integer call() {
    JpfHome jpf = engineName == EngineName.JPF ? JpfHome.find(jpfHome) : null;
    output.requireWritable();
    Assignment assignment = assignment();
    if (assignment != null) {
      scope.requireNoneBesideAnExercise(spec, "spec", "max-states", "effort");
      if (arguments.isEmpty() && classPath.isEmpty()) {
        String work = "Mine" + assignment.starter().extension();
        throw new BadInput("name your work, as in `" + assignment.commandFor(work) + "`");
      }
    }
    if (assignment instanceof ProofExercise proof) {
      return new ProofCheck(this, proof).run();
    }
    Exercise exercise = exercise();
    Subject subject = load();
    JpfConfig config = jpfConfig == null ? null : new JpfConfig(jpfConfig, subject);
    Plan usual = exercise == null ? plan(subject, jpf != null) : plan(subject, exercise);
    Plan plan = visitsEveryState ? usual.ofEveryState() : usual;
    if (config != null) {
      config.requireWritable();
    }
    if (isForWorkbench) {
      return feed(subject, plan, exercise);
    }
    if (maxStates == null
        && seconds == null
        && subject.isClocked()
        && scope.namesASize()
        && plan.stages().get(0).scope().isEndless()) {
      String warning = Commands.PREFIX + EmbeddedEngine.ENDLESS + " Ctrl-C shows how far it got.";
      noteVerbatim(Text.paragraph(warning, "  ").substring(Commands.PREFIX.length()).strip());
    }
    Progress progress = progress(plan);
    CheckResult result =
        progress.of(
            () ->
                jpf == null
                    ? new Checker(subject, plan, progress).check(Engine.EMBEDDED)
                    : new JpfChecker(subject, plan, progress, JpfEngine.at(jpf, this::note))
                        .check());
    int status = exercise == null ? conclude(result) : conclude(result, exercise);
    output.write(result, arguments);
    if (config != null) {
      note(JpfExport.write(config, result));
    }
    return status;
  }

  private int feed(Subject subject, Plan plan, @Nullable Exercise exercise) {
    CheckFeed feed = new CheckFeed(out(), plan);
    CheckResult result = new Checker(subject, plan, feed).check(Engine.EMBEDDED);
    feed.conclude(
        result,
        exercise == null ? "" : ExerciseGrade.of(exercise, result, OF_A_NAMED_SCOPE).text());
    return result.verdict().exitStatus;
  }

  private int conclude(CheckResult result) {
    print(output.json ? JsonReport.of(result) : TextReport.ending(Reports.of(result)));
    if (isHandedIn) {
      BorrowingRule.DEFAULT
          .borrowedBy(result.subject(), result.plan().requirements())
          .forEach(
              name ->
                  note(
                      "it runs the jar's " + name + ", which would earn nothing under --exercise"));
    }
    return result.verdict().exitStatus;
  }

  private int conclude(CheckResult result, Exercise exercise) {
    ExerciseGrade grade = ExerciseGrade.of(exercise, result, OF_A_NAMED_SCOPE);
    print(
        output.json
            ? grade.json(isHandedIn)
            : TextReport.ending(Reports.of(result)) + grade.text());
    long used =
        ProcessHandle.current().info().totalCpuDuration().map(Duration::toSeconds).orElse(0L);
    if (!isHandedIn && used > ChildCheck.DEFAULT_CPU_SECONDS) {
      note(
          "this took "
              + used
              + " s of CPU time; by default grading gives up after "
              + ChildCheck.DEFAULT_CPU_SECONDS);
    }
    return grade.exitStatus();
  }

  private Plan plan(Subject subject, Exercise exercise) {
    ProtocolAnnotations declared = declarations(subject);
    List<Stage> stages = exercise.scopes().stagesFor(subject, declared, OF_A_NAMED_SCOPE);
    return plan(stages, subject, declared, /* keepsGoing= */ true);
  }

  private Plan plan(Subject subject, boolean isForJpf) {
    Long states = maxStates;
    if (states != null && states < 1) {
      throw new BadInput("--max-states takes a whole number from 1 up");
    } else if (effort < 1 || effort > MOST_EFFORT) {
      throw new BadInput("--effort takes a whole number from 1 to " + MOST_EFFORT);
    } else if (effort > 1 && scope.namesASize()) {
      throw new BadInput("--effort is for the default plan; a scope that you name has no budget");
    }
    ProtocolAnnotations declared =
        ignoresAnnotations
            ? ProtocolAnnotations.ignoredFor(subject)
            : ProtocolAnnotations.of(subject);
    // Whoever names a size has chosen how long to wait.
    Limits defaults = scope.namesASize() ? OF_A_NAMED_SCOPE : EmbeddedEngine.DEFAULT_LIMITS;
    Limits each =
        defaults
            .withStates(states != null ? states : defaults.states())
            .withSeconds(secondsOr(defaults.seconds()));
    Problem problem = subject.problem();
    Scope smallest = declared.nearestTo(problem.smallest());
    if (isHandedIn && problem.hasGrants()) {
      smallest = smallest.with(ScopeSettings.REQUESTERS, "all"); // Unless the teacher names others.
    }
    List<Stage> stages =
        scope.namesASize()
            ? List.of(
                Stage.required(scope.searchable(problem, smallest), new EmbeddedEngine(), each))
            : new DefaultPlan(
                    subject,
                    declared,
                    scope.scope(problem, smallest),
                    scope.given().containsKey(Bound.TIMEOUTS.label),
                    each,
                    effort)
                .stages(isForJpf);
    return plan(stages, subject, declared, keepsGoing);
  }

  /** Prints each scope's result as soon as it is there. */
  private Progress progress(Plan plan) {
    return new Progress(err()) {
      @Override
      public void finished(ScopeResult result) {
        clear();
        if (!output.json) {
          print(TextReport.of(result, plan));
        }
      }
    };
  }
}
