package lamport.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lamport.checker.load.Folders;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import lamport.io.proof.ProofAnswer;
import lamport.io.proof.ProofRequest;
import lamport.io.proof.ProofRequest.ProofInput;
import lamport.io.proof.ProofRequest.Role;
import lamport.io.proof.Provers;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Prove the JML contracts of Java files with KeY, or an invariant of the paper's algorithm"
            + " with Z3.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport prove Clock.java",
      "  lamport prove invariant.smt2",
      "  lamport prove --protocol edited.smt2",
      "",
      "Exit status: 0 all proved, 1 refuted or vacuous, 2 bad input, 3 not proved."
    })
final class ProveCommand extends Subcommand {
  private static final long MOST_BYTES = 1 << 20;

  @Parameters(
      paramLabel = "FILE",
      description = "Java files and folders of them, or one .smt2 file.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--protocol",
      paramLabel = "FILE",
      description = "An edited copy of protocol.smt2, to take the place of the paper's algorithm.")
  @Nullable String protocol;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "Give up after this long. By default 300.")
  double seconds = Provers.DEFAULT_SECONDS;

  @Override
  public Integer call() throws IOException {
    if (!(seconds > 0)) {
      throw new BadInput("--time-limit takes a number of seconds above 0");
    }
    List<ProofInput> inputs = new ArrayList<>();
    roles()
        .forEach(
            (file, role) ->
                inputs.add(
                    new ProofInput(role, file.toString(), TextFiles.read(file, MOST_BYTES))));
    ProofAnswer answer = Provers.ask(new ProofRequest(inputs, seconds), this);
    print(answer.text());
    return answer.status();
  }

  /** Collects the input files, and decides the role of each from its extension or option. */
  private Map<Path, Role> roles() throws IOException {
    Map<Path, Role> roles = new LinkedHashMap<>();
    for (String name : names) {
      for (Path file : filesIn(TextFiles.path(name))) {
        if (!isAmong(file, roles)) {
          roles.put(file, has(file, ".java") ? Role.JAVA : Role.INVARIANT);
        }
      }
    }
    if (roles.containsValue(Role.INVARIANT) && roles.size() > 1) {
      throw new BadInput(
          "name either Java files or one .smt2 file; an edited protocol goes after --protocol");
    } else if (protocol != null) {
      Path edited = TextFiles.path(protocol);
      if (roles.containsValue(Role.JAVA) || isAmong(edited, roles)) {
        throw new BadInput("--protocol goes alone, or with an invariant in another .smt2 file");
      }
      roles.put(edited, Role.PROTOCOL);
    } else if (roles.isEmpty()) {
      throw new BadInput("name a .java or .smt2 file to prove; see `lamport prove --help`");
    }
    return roles;
  }

  private static boolean isAmong(Path file, Map<Path, Role> roles) throws IOException {
    for (Path other : roles.keySet()) {
      if (Files.exists(file) && Files.isSameFile(file, other)) {
        return true;
      }
    }
    return false;
  }

  private static List<Path> filesIn(Path named) {
    List<Path> found = Folders.filesIn(named);
    if (!Files.isDirectory(named)) {
      if (!has(named, ".java") && !has(named, ".smt2")) {
        throw new BadInput(named + ": only .java and .smt2 files can be proved");
      }
      return List.of(named);
    }
    List<Path> sources =
        found.stream().filter(file -> has(file, ".java") && !has(file, "-info.java")).toList();
    if (sources.isEmpty()) {
      throw new BadInput(named + ": there is no .java file in it; name an .smt2 file itself");
    }
    return sources;
  }

  private static boolean has(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
