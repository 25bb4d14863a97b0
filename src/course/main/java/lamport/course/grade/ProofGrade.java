package lamport.course.grade;

import java.util.List;
import java.util.Set;
import lamport.checker.check.Verdict;
import lamport.checker.load.ProofFile;
import lamport.course.exercise.EditRule;
import lamport.course.exercise.ProofExercise;
import lamport.course.exercise.StarterCode;
import lamport.course.grade.Grade.Mark;
import lamport.course.grade.Grade.Status;
import lamport.io.Json;
import lamport.io.Text;
import lamport.io.child.ProverOutcome;

/** What the provers' answer earns under a proof exercise. */
public final class ProofGrade {
  /** As much of a check's JSON as a proof has. */
  record InJson(int format, Verdict verdict, Scorecard grade, String report) {}

  private final ProofExercise exercise;
  private final ProverOutcome outcome;
  private final Mark mark;

  public ProofGrade(ProofExercise exercise, ProofFile work, ProverOutcome outcome) {
    this.exercise = exercise;
    this.outcome = outcome;
    String mainClass = new StarterCode(work.text(), StarterCode.JAVA).className();
    String alteration =
        exercise
            .edits()
            .breachBy(
                exercise.starter(),
                new EditRule.Work(work.name(), work.text(), mainClass, Set.of()),
                /* judgesJml= */ true);
    mark =
        alteration != null ? mark(exercise, Status.ALTERED, alteration) : judged(exercise, outcome);
  }

  private static Mark judged(ProofExercise exercise, ProverOutcome outcome) {
    boolean isRefuted = outcome.status() == Verdict.VIOLATED.exitStatus;
    List<String> spared = without(exercise.mustFail(), outcome.failed());
    List<String> broken = without(outcome.failed(), exercise.mustFail());
    if (outcome.isCutShort()) {
      return mark(exercise, Status.UNKNOWN, "the provers did not finish");
    } else if (!spared.isEmpty()) {
      return mark(exercise, Status.TOO_WEAK, "these must fail: " + String.join(", ", spared));
    } else if (exercise.mustFail().isEmpty() && outcome.status() == 0) {
      return mark(exercise, Status.HOLDS, "all is proved");
    } else if (!exercise.mustFail().isEmpty() && broken.isEmpty() && isRefuted) {
      return mark(exercise, Status.HOLDS, "just what must fail does");
    }
    String why =
        broken.isEmpty()
            ? "it is not proved"
            : "these must be proved: " + String.join(", ", broken);
    return mark(exercise, isRefuted ? Status.VIOLATED : Status.NOT_PROVED, why);
  }

  private static List<String> without(List<String> names, List<String> others) {
    return names.stream()
        .filter(name -> others.stream().noneMatch(name::equalsIgnoreCase))
        .toList();
  }

  private static Mark mark(ProofExercise exercise, Status status, String why) {
    return new Mark(ProofExercise.PROOF, status, exercise.worth(), why);
  }

  /** It holds only for full marks. */
  public Verdict verdict() {
    return switch (mark.status()) {
      case HOLDS -> Verdict.HOLDS;
      case UNKNOWN, NOT_PROVED -> Verdict.UNKNOWN;
      default -> Verdict.VIOLATED;
    };
  }

  /** What the provers say, and the mark. */
  public String text() {
    return report()
        + "\nGrade for "
        + Text.plain(exercise.title())
        + ": "
        + Feedback.table(List.of(mark));
  }

  /** Takes whether its text goes into a file that already has the mark. */
  public String json(boolean isForFeedback) {
    return Json.write(
        new InJson(1, verdict(), Scorecard.of(List.of(mark)), isForFeedback ? report() : text()));
  }

  private String report() {
    String asked =
        "The exercise asks that these fail, and no others: "
            + String.join(", ", exercise.mustFail());
    return outcome.text() + (exercise.mustFail().isEmpty() ? "" : Text.paragraph(asked + ".", ""));
  }
}
