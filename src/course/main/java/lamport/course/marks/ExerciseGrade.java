package lamport.course.marks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Checker;
import lamport.checker.check.Finding;
import lamport.checker.check.Stage;
import lamport.checker.check.StageResult;
import lamport.checker.check.Verdict;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Limits;
import lamport.checker.load.Subject;
import lamport.checker.proof.ProofResult;
import lamport.checker.proof.ProofResult.ProofStatus;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Run;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ProofExercise;
import lamport.course.exercise.ScopeSettings;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Listener;
import lamport.semantics.Contracts;
import lamport.semantics.Eventuality;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.ClockCondition;
import lamport.specs.EventualGrant;
import lamport.specs.MutualExclusion;
import lamport.specs.OvertakingBound;
import lamport.specs.RequestOrder;
import lamport.views.report.FindingWording;
import lamport.views.report.ProgressFeed;
import lamport.views.report.ProofReport;
import lamport.views.report.TextReport;
import lamport.views.report.Wording;

/** What a finished check earns under an exercise. */
public final class ExerciseGrade {
  private static final List<Requirement> ABOUT_GRANTS =
      List.of(
          MutualExclusion.INSTANCE,
          RequestOrder.INSTANCE,
          EventualGrant.INSTANCE,
          Requirement.unresolved(OvertakingBound.NAME));

  private final Exercise exercise;
  private final CheckResult result;
  private final Map<Requirement, Mark> marks = new LinkedHashMap<>();

  /** The searches in which a student's invariant had to be violated. */
  private final Map<Requirement, StageResult> searches = new LinkedHashMap<>();

  /** What came of the proof, if one was tried. */
  private String proofReport = "";

  private ExerciseGrade(Exercise exercise, CheckResult result) {
    this.exercise = exercise;
    this.result = result;
  }

  /**
   * Grades a check's result. The exercise may require further searches, each of which gets the
   * given limits, and a proof.
   */
  public static ExerciseGrade of(
      Exercise exercise,
      CheckResult result,
      Limits limits,
      Supplier<ProofResult> proof,
      Listener listener) {
    ExerciseGrade grade = new ExerciseGrade(exercise, result);
    List<String> borrowed =
        exercise.borrowing().borrowedBy(result.subject(), exercise.points().keySet());
    boolean forfeits = exercise.borrowing().costsPoints();
    if (!forfeits) {
      borrowed.forEach(
          name ->
              listener.note(
                  "it runs the jar's " + name + ", which would earn nothing under --exercise"));
    }
    String alteration = exercise.alterationIn(result.subject());
    exercise
        .points()
        .forEach(
            (property, worth) -> {
              Mark mark =
                  grade.byVerdict(
                      property,
                      new Mark(property, MarkStatus.HOLDS, worth, "holds in every scope"));
              if (forfeits && !borrowed.isEmpty()) {
                mark =
                    mark.as(
                        MarkStatus.BORROWED, "it runs the jar's " + String.join(" and ", borrowed));
              } else if (alteration != null) {
                mark = mark.as(MarkStatus.ALTERED, alteration);
              }
              grade.marks.put(
                  property, mark.passed() ? grade.tried(property, mark, limits, listener) : mark);
            });
    if (!exercise.toProve().isEmpty()) {
      grade.marks.computeIfPresent(ProofExercise.PROOF, (name, mark) -> grade.proved(mark, proof));
    }
    // Conditions can form a chain, which is at most as long as the number of marks.
    for (int round = 0; round < grade.marks.size(); round++) {
      Map<Requirement, Mark> before = Map.copyOf(grade.marks);
      grade.marks.replaceAll((property, mark) -> grade.conditioned(property, mark, before));
    }
    return grade;
  }

  public Scorecard scorecard() {
    return new Scorecard(List.copyOf(marks.values()));
  }

  /** Returns "holds" only for full marks. */
  public Verdict verdict() {
    if (scorecard().hasFullMarks()) {
      return Verdict.HOLDS;
    }
    boolean isOpen =
        result.verdict() != Verdict.VIOLATED
            && marks.values().stream()
                .allMatch(
                    mark ->
                        mark.passed()
                            || mark.status() == MarkStatus.UNKNOWN
                            || mark.status() == MarkStatus.NOT_PROVED
                            || mark.status() == MarkStatus.WITHHELD);
    return isOpen ? Verdict.UNKNOWN : Verdict.VIOLATED;
  }

  /** The score, and a line for each mark. */
  public String table() {
    return scorecard().table("Grade for " + exercise.title());
  }

  /**
   * Describes the extra searches in which the student's invariants had to be violated, and the
   * proof.
   */
  public String searches() {
    StringBuilder text = new StringBuilder();
    searches.forEach(
        (property, found) ->
            text.append(
                    "\nThe exercise also asks that " + property + " be violated in this scope.\n")
                .append(TextReport.of(found)));
    return text + proofReport;
  }

  /** Returns a property's mark according to its verdict. {@code full} is the mark for a pass. */
  private Mark byVerdict(Requirement property, Mark full) {
    boolean isJml = property.equals(Contracts.INSTANCE);
    Finding own = result.findings().get(property);
    if (own == null) {
      return full.as(
          MarkStatus.NOT_STATED,
          isJml
              ? "it has no JML"
              : property.equals(ClockCondition.INSTANCE)
                  ? "it does not implement Clocked"
                  : "it has no @Invariant, @Reachable or @Eventually of that name");
    }
    String reason = FindingWording.reason(property, own);
    if (own.isUnfinished()) {
      return full.as(
          MarkStatus.WITHHELD,
          "it counts only with " + decisiveViolations() + ", so its check is unfinished");
    } else if (own.verdict() != Verdict.HOLDS) {
      boolean isEmpty = isJml && own.verdict() == Verdict.NOT_APPLICABLE;
      return full.as(isEmpty ? MarkStatus.EMPTY : MarkStatus.of(own.verdict()), reason);
    }
    // A vacuous pass earns nothing, or a protocol that does nothing would get most of the points.
    String vacuity = result.vacuity();
    if (vacuity == null && ABOUT_GRANTS.contains(property) && grantsNothing()) {
      vacuity = "no request is ever granted"; // These properties need at least one grant.
    }
    if (vacuity != null) {
      return full.as(MarkStatus.EMPTY, vacuity + ", so the pass is empty");
    }
    return reason.isEmpty() ? full : full.as(MarkStatus.HOLDS, reason);
  }

  private String decisiveViolations() {
    return result.counterexamples().stream()
        .map(Counterexample::requirement)
        .filter(result.plan().decisive())
        .map(Requirement::toString)
        .collect(Collectors.joining(" and "));
  }

  /**
   * Returns whether no request was ever granted. The default plan's sampled stages are ignored,
   * since they do not record this.
   */
  private boolean grantsNothing() {
    return result.subject().problem().hasGrants()
        && result.stages().stream()
            .filter(stage -> stage.stage().purpose().isEmpty())
            .allMatch(stage -> stage.exploration().grants().granted() == 0);
  }

  /** The proof is tried only if the search has passed all that is to be proved. */
  private Mark proved(Mark mark, Supplier<ProofResult> attempt) {
    for (Requirement condition : exercise.toProve()) {
      Mark searched = Objects.requireNonNull(marks.get(condition));
      if (!searched.passed()) {
        boolean isOpen = searched.status() == MarkStatus.UNKNOWN;
        return mark.as(
            isOpen ? MarkStatus.UNKNOWN : MarkStatus.NOT_PROVED,
            "it is tried only once " + condition + " holds");
      }
    }
    try {
      ProofResult proof = attempt.get();
      proofReport = "\n" + new ProofReport(proof, null, "").text(/* isVerbose= */ false);
      List<String> open =
          proof.with(ProofStatus.NOT_PROVED).stream().map(Requirement::toString).toList();
      return open.isEmpty()
          ? mark.as(MarkStatus.HOLDS, "proved for any number of processes")
          : mark.as(
              proof.proof().isCutShort() ? MarkStatus.UNKNOWN : MarkStatus.NOT_PROVED,
              "not proved: " + String.join(", ", open));
    } catch (BadInput e) {
      if (e.failure.kind() != FailureKind.REFUSED) {
        throw e;
      }
      proofReport = "\n" + e.failure.printed() + "\n";
      return mark.as(MarkStatus.NOT_PROVED, e.failure.summary());
    }
  }

  private Mark conditioned(Requirement property, Mark mark, Map<Requirement, Mark> all) {
    List<String> unmet =
        exercise.conditions().getOrDefault(property, List.of()).stream()
            .filter(condition -> !Objects.requireNonNull(all.get(condition)).passed())
            .map(Requirement::toString)
            .toList();
    return mark.passed() && !unmet.isEmpty()
        ? mark.as(
            MarkStatus.WITHHELD, "it holds, but counts only with " + String.join(" and ", unmet))
        : mark;
  }

  /**
   * Checks that a student's invariant is violated in its "must-break" scope. Without this, an
   * invariant that is always true would earn the points.
   */
  private Mark tried(Requirement property, Mark mark, Limits limits, Listener listener) {
    ScopeSettings settings = exercise.scopes().mustBreak().get(property);
    if (settings == null) {
      return mark;
    }
    Subject subject = result.subject();
    Requirement own = Requirement.named(property.name, subject.requirements());
    if (own.isGoal() || own instanceof Eventuality) {
      return mark.as(MarkStatus.NOT_STATED, "it must be an @Invariant");
    }
    Scope scope = settings.applyTo(subject.problem().smallest(), subject.problem());
    Stage stage = Stage.required(scope, new EmbeddedEngine(), limits);
    StageResult found =
        new Checker(subject, result.plan(), new ProgressFeed(listener, 1))
            .judge(stage, List.of(own), Run.empty(scope));
    searches.put(own, found);
    Finding answer = Objects.requireNonNull(found.findings().get(own));
    return switch (answer.verdict()) {
      case VIOLATED -> mark;
      case UNKNOWN -> mark.as(MarkStatus.UNKNOWN, FindingWording.reason(own, answer));
      default ->
          mark.as(MarkStatus.TOO_WEAK, "it is not violated where it must be: " + Wording.of(stage));
    };
  }
}
