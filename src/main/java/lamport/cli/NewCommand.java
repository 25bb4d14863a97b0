package lamport.cli;

import java.nio.file.Path;
import javax.lang.model.SourceVersion;
import lamport.course.Starter;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Write a commented skeleton of a protocol, or an exercise's starter. It overwrites nothing.",
    footerHeading = "%nExamples:%n",
    footer = {"  lamport new Mine", "  lamport new Mine --exercise tie"})
final class NewCommand extends Subcommand {
  @Parameters(paramLabel = "NAME", description = "The class to write, as NAME.java.")
  String name = "";

  @Option(
      names = "--exercise",
      paramLabel = "NAME",
      description = "One of: ${COMPLETION-CANDIDATES}.")
  Starter starter = Starter.SKELETON;

  @Override
  public Integer call() {
    String path = name.replaceFirst("(?i)\\.java$", "");
    String className = path.replaceFirst("(?s).*[/\\\\]", "");
    if (!SourceVersion.isIdentifier(className)
        || SourceVersion.isKeyword(className)
        || starter.clashesWith(className)) {
      throw new BadInput("'" + className + "' cannot name this class; try a name such as Mine");
    }
    Path file = Path.of(path + ".java");
    TextFiles.create(file, starter.source(className));
    String check = "lamport check " + file + starter.checkOptions();
    out().println("Wrote " + file + ". Check it with: " + check);
    return 0;
  }
}
