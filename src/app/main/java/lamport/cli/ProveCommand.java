package lamport.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lamport.checker.check.Verdict;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Folders;
import lamport.checker.load.Submission;
import lamport.course.request.CheckRequest;
import lamport.course.request.ProveRequest;
import lamport.course.request.ScopeOptions;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import lamport.io.proof.ProofAnswer;
import lamport.io.proof.ProofRequest;
import lamport.io.proof.ProofRequest.ProofInput;
import lamport.io.proof.ProofRequest.Role;
import lamport.io.proof.Provers;
import lamport.semantics.Contracts;
import lamport.semantics.Requirement;
import lamport.views.report.JsonReport;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Prove a mutex for any number of processes, JML contracts, or an invariant in SMT-LIB.",
      "For a mutex it finds the invariant by itself. If that fails, it searches for a counterexample."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport prove Mine.java --verbose",
      "  lamport prove ricart-agrawala --network reorder",
      "  lamport prove Mine.java --properties jml",
      "  lamport prove invariant.smt2",
      "  lamport prove --protocol edited.smt2",
      "",
      "Exit status: 0 all proved, 1 refuted or vacuous, 2 bad input, 3 not proved."
    })
final class ProveCommand extends Subcommand {
  private static final long MOST_BYTES = 1 << 20;

  @Parameters(
      paramLabel = "NAME | FILE",
      description = "A built-in mutex, Java files and folders of them, or one .smt2 file.")
  List<String> names = new ArrayList<>();

  @Mixin ScopeOptions scope = ScopeOptions.withHiddenBounds();

  @Option(names = "--verbose", description = "Also print a mutex's invariant.")
  boolean isVerbose;

  @Option(names = "--json", description = "Print the result as JSON.")
  boolean json;

  @Option(
      names = "--save",
      paramLabel = "RUN",
      description = "Save a mutex's counterexample for `lamport replay`.")
  @Nullable Path runFile;

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "Which mutex, where the files have several.")
  @Nullable String className;

  @Option(
      names = "--class-path",
      paramLabel = "PATH",
      description = "Compiled classes that the mutex is among, or needs.")
  String classPath = "";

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
    if (isAboutAMutex()) {
      return new ProveRequest(checkRequest()).answer(this, this::print).exitStatus();
    } else if (!scope.given.isEmpty()
        || runFile != null
        || className != null
        || (scope.properties != null && !asksOnlyForContracts())) {
      throw new BadInput("those options are for the proof of a mutex, and none is being proved");
    }
    List<ProofInput> inputs = new ArrayList<>();
    roles()
        .forEach(
            (file, role) ->
                inputs.add(
                    new ProofInput(role, file.toString(), TextFiles.read(file, MOST_BYTES))));
    ProofAnswer answer = Provers.ask(new ProofRequest(inputs, seconds), this);
    Verdict verdict =
        answer.status() == 0
            ? Verdict.HOLDS
            : answer.status() == Verdict.VIOLATED.exitStatus ? Verdict.VIOLATED : Verdict.UNKNOWN;
    print(
        checkRequest()
            .output
            .printed(answer.text(), () -> JsonReport.start(verdict).put("engine", "proof")));
    return answer.status();
  }

  /** Anything but Java sources and SMT-LIB can only be a protocol: a built-in's name, or a jar. */
  private boolean isAboutAMutex() {
    boolean isBuiltIn = names.size() == 1 && BuiltIn.named(names.get(0)).isPresent();
    if (isBuiltIn && asksOnlyForContracts()) {
      throw new BadInput(
          "a built-in's contracts are proved by the build; name your own Java files");
    } else if (asksOnlyForContracts()
        || protocol != null
        || names.stream().anyMatch(name -> has(TextFiles.path(name), ".smt2"))) {
      return false;
    }
    List<Path> paths = names.stream().map(TextFiles::path).toList();
    return isBuiltIn
        || !classPath.isEmpty()
        || paths.stream()
            .anyMatch(
                path ->
                    has(path, ".jar")
                        || has(path, ".zip")
                        || (!Files.exists(path) && path.toString().matches("[\\w-]+")))
        || (paths.stream().allMatch(path -> has(path, ".java") || Files.isDirectory(path))
            && Submission.isAboutAProtocol(paths));
  }

  private boolean asksOnlyForContracts() {
    String named = scope.properties;
    return named != null
        && Requirement.namesIn(named).stream().allMatch(Contracts.INSTANCE.name::equalsIgnoreCase);
  }

  private CheckRequest checkRequest() {
    CheckRequest request = new CheckRequest();
    request.search.arguments = names;
    request.search.scope = scope;
    request.search.className = className;
    request.search.classPath = classPath;
    request.search.seconds = seconds;
    request.isVerbose = isVerbose;
    request.output.json = json;
    request.output.runFile = runFile;
    return request;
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
      throw new BadInput(
          "name a .java or .smt2 file to prove, or a built-in mutex; see `lamport prove --help`");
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
