package lamport.cli;

import lamport.checker.load.BuiltIn;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.ExerciseFile;
import picocli.CommandLine.Command;

@Command(description = "List the built-in protocols and exercises.")
final class ListCommand extends Subcommand {
  @Override
  public Integer call() {
    BuiltIn.ALL.forEach(one -> out().printf("%-24s%s%n", one.name(), one.description()));
    out()
        .printf(
            "%nExercises, for --exercise. `lamport new mine.yaml --exercise NAME` copies one.%n");
    ExerciseFile.BUILT_IN.forEach(
        name -> out().printf("  %-22s%s%n", name, Assignment.named(name).title()));
    return 0;
  }
}
