package lamport.cli;

import java.nio.file.Path;
import java.util.List;
import lamport.checker.load.ProofFile;
import lamport.course.exercise.ProofExercise;
import lamport.course.grade.ProofGrade;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import lamport.io.child.ProverOutcome;

/** What {@code check} does under a proof exercise: it runs the provers, and gives the mark. */
record ProofCheck(CheckCommand command, ProofExercise exercise) {
  /** Returns the exit status. */
  int run() {
    exercise.requireMarkable();
    List<Path> paths = command.arguments.stream().map(TextFiles::path).toList();
    ProofFile work = ProofFile.among(paths, exercise.starter().extension());
    String role = exercise.isJava() ? "java" : exercise.isProtocol() ? "protocol" : "invariant";
    ProverOutcome outcome =
        new ProverProcess(command.isHandedIn ? progress -> {} : command::note)
            .run(
                List.of(new ProverProcess.Source(role, work.name(), work.text())),
                command.secondsOr(ProverProcess.DEFAULT_SECONDS));
    if (outcome.isCutShort() && command.isHandedIn) {
      // Their limit goes by the time of day, so it may be the machine that was too slow.
      throw new BadInput(
          BadInput.Kind.ENVIRONMENT,
          "the provers died or ran out of --time-limit\n" + outcome.text().strip(),
          "the provers died or ran out of --time-limit",
          null);
    }
    ProofGrade grade = new ProofGrade(exercise, work, outcome);
    command.print(command.output.json ? grade.json(command.isHandedIn) : grade.text());
    return grade.verdict().exitStatus;
  }
}
