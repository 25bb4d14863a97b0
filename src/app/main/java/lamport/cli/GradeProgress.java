package lamport.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lamport.course.grade.Grade;
import lamport.course.grade.Results;
import lamport.course.grade.Rubric;
import lamport.io.Text;

/** Tells the teacher of each grade as it comes, and at the end of those that need a look. */
final class GradeProgress implements Consumer<Grade> {
  private final PrintWriter err;
  private final int total;
  private final Rubric rubric;
  private final Results results;
  private final List<String> unscored = new ArrayList<>();
  private int done;
  private int reused;
  private int cutShort;

  GradeProgress(PrintWriter err, int total, Rubric rubric, Results results) {
    this.err = err;
    this.total = total;
    this.rubric = rubric;
    this.results = results;
  }

  @Override
  public void accept(Grade grade) {
    String student = Text.plain(grade.student());
    String score =
        grade.hasScore()
            ? grade.scorecard().score() + " of " + rubric.total()
            : results.hasEarlierScore(grade.student()) ? "the earlier grade is kept" : "no score";
    err.printf(
        "[%d/%d] %s: %s, %s%s%n",
        ++done, total, student, grade.status(), score, grade.isReused() ? " (unchanged)" : "");
    reused += grade.isReused() ? 1 : 0;
    cutShort += grade.isCutShort() ? 1 : 0;
    if (!grade.hasScore()) {
      unscored.add("  " + student + " (" + score + "): " + Text.plain(grade.note()) + "\n");
    }
  }

  boolean allHaveAScore() {
    return unscored.isEmpty();
  }

  String conclusion() {
    StringBuilder text = new StringBuilder("Graded ");
    text.append(allHaveAScore() ? "" : (total - unscored.size()) + " of ")
        .append(Text.count(total, "submission"))
        .append(reused == 0 ? "" : " (" + reused + " unchanged)")
        .append(": see " + results.summary + " and " + results.feedback + ".\n");
    if (cutShort > 0) {
      String why =
          " ran out of --time-limit, --memory or states, and got no points for what was undecided.\n";
      text.append(Text.count(cutShort, "submission") + why);
    }
    if (!allHaveAScore()) {
      text.append("Not graded; mend the cause and run the same command again:\n");
      unscored.stream().sorted().forEach(text::append);
    }
    return text.toString();
  }
}
