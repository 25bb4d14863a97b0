package lamport.proofs.smt;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.proofs.ModelSources;

/** The files in smt/, put together as one script for Z3. Immutable. */
public final class Theory {
  static final String INVARIANT = "invariant";
  static final String THEOREMS = "theorems";
  private static final String NEXT = ".next";
  private static final List<String> MODEL = List.of("state", "protocol", "history");
  private static final List<String> ABOUT_MODEL = List.of(INVARIANT, "rank");

  private final Map<String, String> files;

  private Theory(Map<String, String> files) {
    this.files = files;
  }

  public static Theory shipped() {
    return new Theory(Map.of());
  }

  public String text(String file) {
    String changed = files.get(file);
    return changed != null ? changed : ModelSources.read(Path.of("smt", file + ".smt2"));
  }

  public Theory with(String file, String original, String replacement) {
    return with(file, ModelSources.replaceOnce(text(file), original, replacement));
  }

  Theory with(String file, String text) {
    Map<String, String> changed = new HashMap<>(files);
    changed.put(file, text);
    return new Theory(changed);
  }

  /** Another invariant, which has to state its own aim: the shipped theorems are left out. */
  Theory attempting(String invariant) {
    return with(INVARIANT, invariant).with(THEOREMS, "");
  }

  /** The conjuncts or the theorems of a file. Each must be a formula with a comment above it. */
  List<Term> claims(String file) {
    List<Term> claims = commands(file).stream().filter(term -> term.is("define-fun")).toList();
    for (Term claim : claims) {
      if (!claim.toString().startsWith("(define-fun " + claim.name() + " () Bool ")) {
        throw new IllegalArgumentException(claim.name() + " must be a Bool without parameters");
      }
      if (claim.comment().isEmpty()) {
        throw new IllegalArgumentException(claim.name() + " needs a comment that explains it");
      }
    }
    return claims;
  }

  /** All definitions, for any number of processes. */
  String script() {
    return text("processes") + definitions();
  }

  /** All definitions, for the processes P0, P1 and so on. */
  String script(int processes) {
    return exactly(processes) + definitions();
  }

  /** The commands of state.smt2 that declare sorts. */
  public String sorts() {
    return join(commands("state").stream().filter(term -> term.is("declare-datatype")).toList());
  }

  /** The names of the functions that make up a state. */
  public List<String> stateFunctions() {
    return commands("state").stream().filter(t -> t.is("declare-fun")).map(Term::name).toList();
  }

  /** protocol.smt2 alone. It needs the sorts and the functions of a state before it. */
  public String protocol() {
    return join(commands("protocol"));
  }

  /** The actions of protocol.smt2, read from their datatype so that none can be missed. */
  List<String> actions() {
    return commands("protocol").stream()
        .filter(term -> term.is("declare-datatype") && term.name().equals("Action"))
        .flatMap(term -> term.part(2).parts().stream())
        .map(constructor -> constructor.part(0).symbol())
        .toList();
  }

  /** Takes the place of processes.smt2, with the ids in their natural order. */
  public static String exactly(int processes) {
    String names =
        IntStream.range(0, processes).mapToObj(p -> "(P" + p + ")").collect(Collectors.joining());
    String id = "0";
    for (int p = 1; p < processes; p++) {
      id = "(ite (= p P%d) %d %s)".formatted(p, p, id);
    }
    return """
        (declare-datatype Process (%s))
        (define-fun id ((p Process)) Int %s)
        (define-fun lower-id ((p Process) (q Process)) Bool (< (id p) (id q)))
        """
        .formatted(names, id);
  }

  /** An assertion would be an axiom, and one false axiom proves everything. */
  private List<Term> commands(String file) {
    List<Term> commands = Term.parse(text(file));
    for (Term command : commands) {
      if (!command.toString().matches("\\((define-fun|declare-(fun|const|datatype)) .*")) {
        throw new IllegalArgumentException(file + " may only declare and define, not: " + command);
      }
    }
    return commands;
  }

  /** Each definition gets a twin, NAME.next, that reads the next state. */
  private String definitions() {
    List<Term> script = new ArrayList<>();
    MODEL.forEach(file -> script.addAll(commands(file)));
    ABOUT_MODEL.forEach(file -> script.addAll(commands(file)));
    Set<String> changing = new HashSet<>();
    for (Term command : List.copyOf(script)) {
      if (command.is("declare-fun")) {
        changing.add(command.name());
      } else if (command.is("define-fun") && !command.name().endsWith(NEXT)) {
        changing.add(command.name());
        script.add(command.withSuffix(NEXT, changing));
      }
    }
    requireConjunctsAboutOneState(script);
    script.addAll(commands(THEOREMS));
    return join(script);
  }

  /** A conjunct that mentioned the step could rule that step out, and so prove itself. */
  private void requireConjunctsAboutOneState(List<Term> script) {
    Set<String> aboutStep = new HashSet<>();
    commands("protocol").stream()
        .filter(term -> term.is("declare-const"))
        .forEach(term -> aboutStep.add(term.name()));
    for (Term command : script) {
      if (command.mentionsAny(aboutStep)) {
        aboutStep.add(command.name());
      }
    }
    for (Term conjunct : claims(INVARIANT)) {
      if (aboutStep.contains(conjunct.name())) {
        throw new IllegalArgumentException(
            conjunct.name() + " must speak of one state, not a step");
      }
    }
  }

  private static String join(List<Term> commands) {
    return commands.stream().map(command -> command + "\n").collect(Collectors.joining());
  }
}
