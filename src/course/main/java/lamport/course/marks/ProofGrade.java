package lamport.course.marks;

import java.util.List;
import java.util.Set;
import lamport.checker.check.Verdict;
import lamport.checker.load.ProofFile;
import lamport.course.exercise.EditRule;
import lamport.course.exercise.ProofExercise;
import lamport.course.exercise.StarterCode;
import lamport.io.Text;
import lamport.io.proof.ProofAnswer;

/** What the provers' answer earns under a proof exercise. */
public final class ProofGrade {
  private final ProofExercise exercise;
  private final ProofAnswer outcome;
  private final Mark mark;

  public ProofGrade(ProofExercise exercise, ProofFile work, ProofAnswer outcome) {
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
        alteration != null
            ? mark(exercise, MarkStatus.ALTERED, alteration)
            : judged(exercise, outcome);
  }

  private static Mark judged(ProofExercise exercise, ProofAnswer outcome) {
    boolean isRefuted = outcome.status() == Verdict.VIOLATED.exitStatus;
    List<String> spared = without(exercise.mustFail(), outcome.failed());
    List<String> broken = without(outcome.failed(), exercise.mustFail());
    if (outcome.isCutShort()) {
      return mark(exercise, MarkStatus.UNKNOWN, "the provers did not finish");
    } else if (!spared.isEmpty()) {
      return mark(exercise, MarkStatus.TOO_WEAK, "these must fail: " + String.join(", ", spared));
    } else if (exercise.mustFail().isEmpty() && outcome.status() == 0) {
      return mark(exercise, MarkStatus.HOLDS, "all is proved");
    } else if (!exercise.mustFail().isEmpty() && broken.isEmpty() && isRefuted) {
      return mark(exercise, MarkStatus.HOLDS, "just what must fail does");
    }
    String why =
        broken.isEmpty()
            ? "it is not proved"
            : "these must be proved: " + String.join(", ", broken);
    return mark(exercise, isRefuted ? MarkStatus.VIOLATED : MarkStatus.NOT_PROVED, why);
  }

  private static List<String> without(List<String> names, List<String> others) {
    return names.stream()
        .filter(name -> others.stream().noneMatch(name::equalsIgnoreCase))
        .toList();
  }

  private static Mark mark(ProofExercise exercise, MarkStatus status, String why) {
    return new Mark(ProofExercise.PROOF, status, exercise.worth(), why);
  }

  /** Returns the overall verdict, which is "holds" only for full marks. */
  public Verdict verdict() {
    return switch (mark.status()) {
      case HOLDS -> Verdict.HOLDS;
      case UNKNOWN, NOT_PROVED -> Verdict.UNKNOWN;
      default -> Verdict.VIOLATED;
    };
  }

  public Scorecard scorecard() {
    return new Scorecard(List.of(mark));
  }

  /** Returns the provers' output, and which obligations were meant to fail. */
  public String report() {
    String asked =
        "The exercise asks that these fail, and no others: "
            + String.join(", ", exercise.mustFail());
    return outcome.text() + (exercise.mustFail().isEmpty() ? "" : Text.paragraph(asked + ".", ""));
  }
}
