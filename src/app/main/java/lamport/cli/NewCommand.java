package lamport.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.ExerciseFile;
import lamport.course.exercise.ShellWords;
import lamport.course.exercise.StarterCode;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Write a commented skeleton of a protocol, an exercise's starter, or a copy of a built-in exercise. It overwrites nothing.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport new Mine",
      "  lamport new Mine --kind clock",
      "  lamport new Mine --exercise tie",
      "  lamport new week3.yaml --exercise ricart"
    })
final class NewCommand extends Subcommand {
  @Parameters(
      paramLabel = "NAME",
      description =
          "The class to write, as NAME.java; or an exercise file to write, ending in .yaml.")
  String name = "";

  @Option(
      names = "--kind",
      paramLabel = "mutex|broadcast|protocol|clock",
      description = "By default: mutex.")
  @Nullable ProblemKind kind;

  @Option(
      names = "--exercise",
      paramLabel = "NAME|FILE",
      description = "A built-in exercise (see `lamport list`) or a file.")
  @Nullable String exerciseName;

  @Override
  public Integer call() {
    String exercise = exerciseName;
    if (exercise != null && kind != null) {
      throw new BadInput("the exercise has its own kind, so leave out either --kind or --exercise");
    } else if (name.matches("(?is).*\\.ya?ml")) {
      copy(exercise);
    } else if (exercise == null) {
      String file = write(StarterCode.skeletonOf(kind != null ? kind : ProblemKind.MUTEX));
      tell(file, "Check it with: lamport check " + ShellWords.quoted(file));
    } else {
      Assignment assignment = Assignment.named(exercise);
      String file = write(assignment.starter());
      (assignment.title() + "\n" + assignment.task())
          .lines()
          .forEach(line -> print(Text.paragraph(Text.plain(line), "")));
      if (!assignment.edits().allowsAll()) {
        List<String> offLimits = assignment.edits().offLimits();
        String editable = assignment.edits().inWords(assignment.starter());
        print(
            Text.paragraph(
                "You may add helpers, and change only "
                    + editable
                    + "."
                    + (offLimits.isEmpty()
                        ? ""
                        : " Your code may not use " + String.join(", ", offLimits) + "."),
                ""));
      }
      out().println();
      tell(file, "Check it with: " + assignment.commandFor(file));
    }
    return 0;
  }

  private void copy(@Nullable String exercise) {
    if (exercise == null || !ExerciseFile.isBuiltIn(exercise)) {
      throw new BadInput(
          "name a built-in exercise to copy, as in --exercise ricart; `lamport list` names them");
    }
    TextFiles.create(TextFiles.path(name), ExerciseFile.named(exercise).selfContained());
    tell(name, "Try it with: lamport new Mine --exercise " + ShellWords.quoted(name));
  }

  /** Writes the starter code under the chosen name, and returns the file's name. */
  private String write(StarterCode starter) {
    String path = name.replaceFirst("(?i)" + Pattern.quote(starter.extension()) + "$", "");
    String simple = path.replaceFirst("(?s).*[/\\\\]", "");
    if (!starter.takesName(simple)) {
      throw new BadInput("'" + simple + "' cannot name this class; try a name such as Mine");
    }
    Path file = TextFiles.path(path + starter.extension());
    TextFiles.create(file, starter.named(simple));
    return file.toString();
  }

  private void tell(String file, String next) {
    out().println(Text.plain("Wrote " + file + ". " + next));
  }
}
