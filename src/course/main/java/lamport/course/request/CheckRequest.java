package lamport.course.request;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Checker;
import lamport.checker.check.Finding;
import lamport.checker.check.JpfChecker;
import lamport.checker.check.Observer;
import lamport.checker.check.Plan;
import lamport.checker.check.StageResult;
import lamport.checker.check.Verdict;
import lamport.checker.engine.Engine;
import lamport.checker.load.ProofFile;
import lamport.checker.load.Subject;
import lamport.checker.pathfinder.JpfConfig;
import lamport.checker.pathfinder.JpfEngine;
import lamport.checker.pathfinder.JpfHome;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ProofExercise;
import lamport.course.marks.ExerciseGrade;
import lamport.course.marks.ProofGrade;
import lamport.course.marks.Scorecard;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.io.Listener;
import lamport.io.TextFiles;
import lamport.io.child.ChildServer;
import lamport.io.proof.ProofAnswer;
import lamport.io.proof.ProofRequest;
import lamport.io.proof.ProofRequest.ProofInput;
import lamport.io.proof.Provers;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.views.report.Conclusion;
import lamport.views.report.FindingWording;
import lamport.views.report.JsonReport;
import lamport.views.report.ProgressFeed;
import lamport.views.report.TextReport;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * A request to check a protocol or to grade work for an exercise. The command line, the workbench,
 * the grader and JUnit all run their checks through this class.
 */
public final class CheckRequest {
  /** How much CPU time the grader gives a check, by default. */
  public static final int GRADING_SECONDS = 120;

  /** A check that is done, and what it earns if there is an exercise. */
  public record Checked(CheckResult result, @Nullable ExerciseGrade grade) {}

  @Mixin public SearchRequest search = new SearchRequest();
  @Mixin public PlanOptions planning = new PlanOptions();
  @Mixin public OutputOptions output = new OutputOptions();

  @Option(
      names = "--verbose",
      description = "Also list each stage, and what the protocol costs in messages.")
  public boolean isVerbose;

  @Option(names = "--engine", paramLabel = "embedded|jpf", description = "By default: embedded.")
  public EngineName engineName = EngineName.EMBEDDED;

  @Option(names = "--jpf-home", paramLabel = "FOLDER", description = "Where jpf-core is built.")
  public @Nullable Path jpfHome;

  @Option(
      names = "--jpf-config",
      paramLabel = "FOLDER",
      description = "Also write a .jpf file and its jar, for JPF's own launcher.")
  public @Nullable Path jpfConfig;

  /** The exhaustive engines that {@code --engine} can select. */
  public enum EngineName {
    EMBEDDED,
    JPF
  }

  /** The main method of a child JVM that answers these requests. */
  public static void main(String[] args) throws InterruptedException {
    ChildServer.serve(
        CheckRequest.class, (request, listener) -> request.answer(listener, text -> {}));
  }

  /**
   * Runs the check, passes the report to {@code out}, and then writes any requested files. That
   * order keeps a full disk from losing the result.
   */
  public Answer answer(Listener listener, Consumer<String> out) {
    long before = cpuSeconds();
    output.requireWritable(jpfConfig);
    Assignment assignment = assignment();
    if (assignment instanceof ProofExercise proof) {
      Answer answer = prove(proof, listener);
      out.accept(answer.printed());
      return answer;
    }
    JpfHome jpf = engineName == EngineName.JPF ? JpfHome.find(jpfHome) : null;
    Subject subject = search.load(listener);
    JpfConfig config = jpfConfig == null ? null : new JpfConfig(jpfConfig, subject);
    if (config != null) {
      config.requireWritable();
    }
    Checked checked =
        check(subject, jpf, isVerbose || output.json || output.views.page != null, listener);
    Answer answer = answerOf(checked);
    out.accept(answer.printed());
    long used = cpuSeconds() - before;
    if (search.exerciseName != null && used > GRADING_SECONDS) {
      listener.note(
          "this took %s s of CPU time; by default grading gives up after %s"
              .formatted(used, GRADING_SECONDS));
    }
    output.write(checked.result, search, listener);
    if (config != null) {
      listener.note(JpfExport.write(config, checked.result));
    }
    return answer;
  }

  /**
   * Runs the check on the embedded engine and measures its costs, without printing or writing
   * anything.
   */
  public Checked check(Listener listener) {
    return check(listener, /* measuresCosts= */ true);
  }

  /** Checks one scope in place of the plan. An exercise gives its properties, but no grade. */
  public Checked checkIn(Function<Subject, Scope> chosen, Listener listener) {
    Subject subject = search.load(listener);
    Plan plan = planning.planIn(chosen.apply(subject), search, subject);
    Checker checker = new Checker(subject, plan, new ProgressFeed(listener, 1));
    return new Checked(checker.check(Engine.EMBEDDED), null);
  }

  Checked check(Listener listener, boolean measuresCosts) {
    assignment();
    return check(search.load(listener), null, measuresCosts, listener);
  }

  private Checked check(
      Subject subject, @Nullable JpfHome jpf, boolean measuresCosts, Listener listener) {
    Plan plan = planning.plan(search, subject, jpf != null, measuresCosts, listener);
    Observer observer = new ProgressFeed(listener, plan.stages().size());
    CheckResult result =
        jpf == null
            ? new Checker(subject, plan, observer).check(Engine.EMBEDDED)
            : new JpfChecker(subject, plan, observer, JpfEngine.at(jpf, listener::note)).check();
    Exercise exercise = search.exercise();
    return new Checked(
        result,
        exercise == null
            ? null
            : ExerciseGrade.of(
                exercise,
                result,
                PlanOptions.OF_A_NAMED_SCOPE,
                () -> new ProveRequest(this).proveFor(exercise, listener),
                listener));
  }

  private static long cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().map(Duration::toSeconds).orElse(0L);
  }

  /** Returns the assignment, if any, and throws if other options conflict with it. */
  private @Nullable Assignment assignment() {
    Assignment assignment = search.assignment();
    if (assignment != null) {
      search.scope.requireNoneBesideAnExercise(
          Map.of(
              "spec",
              !search.specs.isEmpty(),
              "max-states",
              planning.maxStates != null,
              "effort",
              planning.effort != null));
      if (search.arguments.isEmpty() && search.classPath.isEmpty()) {
        String work = "Mine" + assignment.starter().extension();
        throw new BadInput("name your work, as in `" + assignment.commandFor(work) + "`");
      }
    }
    return assignment;
  }

  /**
   * Builds the answer. For the grader the text omits the marks, since its feedback file starts with
   * them.
   */
  private Answer answerOf(Checked checked) {
    CheckResult result = checked.result;
    ExerciseGrade grade = checked.grade;
    String table = grade == null || search.isHandedIn() ? "" : "\n" + grade.table();
    String text =
        TextReport.of(result, table, isVerbose)
            + (grade == null ? ProveRequest.hintAfter(result) : grade.searches());
    Scorecard card = grade == null ? Scorecard.NONE : grade.scorecard();
    Finding thrown = result.findings().get(Requirement.NO_EXCEPTION);
    return new Answer(
        result.verdict(),
        (grade == null ? result.verdict() : grade.verdict()).exitStatus,
        output.printed(text, () -> card.addTo(JsonReport.of(result))),
        Answer.verdictsOf(result.findings()),
        card,
        thrown == null ? "" : FindingWording.reason(Requirement.NO_EXCEPTION, thrown),
        new Conclusion(result).warnings(),
        result.stages().stream().anyMatch(StageResult::reachedALimit),
        result.runs().stream().anyMatch(run -> !run.isWitness()));
  }

  private Answer prove(ProofExercise exercise, Listener listener) {
    exercise.requireMarkable();
    List<Path> paths = search.arguments.stream().map(TextFiles::path).toList();
    ProofFile work = ProofFile.among(paths, exercise.starter().extension());
    List<ProofInput> inputs = List.of(new ProofInput(exercise.role(), work.name(), work.text()));
    ProofAnswer proved =
        Provers.ask(new ProofRequest(inputs, search.secondsOr(Provers.DEFAULT_SECONDS)), listener);
    if (proved.isCutShort() && search.isHandedIn()) {
      // The provers' limit is on elapsed time, so a slow machine may be the cause. Give no score.
      String why = "the provers died or ran out of --time-limit";
      throw new BadInput(
          new Failure(FailureKind.ENVIRONMENT, why + "\n" + proved.text().strip(), why), null);
    }
    ProofGrade grade = new ProofGrade(exercise, work, proved);
    Scorecard card = grade.scorecard();
    Verdict verdict = grade.verdict();
    String table = search.isHandedIn() ? "" : card.table("Grade for " + exercise.title()) + "\n";
    String printed =
        output.printed(table + grade.report(), () -> card.addTo(JsonReport.start(verdict)));
    return new Answer(
        verdict, verdict.exitStatus, printed, Map.of(), card, "", List.of(), false, false);
  }
}
