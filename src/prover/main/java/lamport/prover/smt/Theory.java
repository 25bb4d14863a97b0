package lamport.prover.smt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.prover.InputText;

/** The files in smt/, put together as one script for Z3. Immutable. */
public final class Theory {
  static final String INVARIANT = "invariant";
  static final String PROTOCOL = "protocol";
  static final String THEOREMS = "theorems";
  static final String NEXT = ".next";
  private static final List<String> WITH_TWINS =
      List.of("state", PROTOCOL, "history", INVARIANT, "rank");

  /** The files that take the place of shipped ones. */
  private final Map<String, InputText> replaced;

  private Theory(Map<String, InputText> replaced) {
    this.replaced = replaced;
  }

  public static Theory shipped() {
    return new Theory(Map.of());
  }

  public String text(String file) {
    return input(file).text();
  }

  InputText input(String file) {
    InputText changed = replaced.get(file);
    return changed != null ? changed : InputText.resource("smt/" + file + ".smt2");
  }

  boolean isShipped(String file) {
    return !replaced.containsKey(file);
  }

  public Theory with(String file, InputText input) {
    Map<String, InputText> changed = new HashMap<>(replaced);
    changed.put(file, input);
    return new Theory(changed);
  }

  /** A user's invariant, which has to imply mutual exclusion and none of the other theorems. */
  public Theory withInvariant(InputText invariant) {
    return with(INVARIANT, invariant)
        .with("rank", new InputText("", ""))
        .with(THEOREMS, input("mutual-exclusion"));
  }

  public Theory withProtocol(InputText protocol) {
    return with(PROTOCOL, protocol);
  }

  /** The conjuncts or the theorems of a file. */
  List<SExpression> claims(String file) {
    return commands(file).stream().filter(SExpression::isClaim).toList();
  }

  /** All definitions, for any number of processes. */
  String script() {
    return text("processes") + join(definitions());
  }

  /** All definitions, for the processes P0, P1 and so on. */
  String script(int processes) {
    return exactly(processes) + join(definitions());
  }

  /** The commands of state.smt2 that declare sorts. */
  public String sorts() {
    return join(commands("state").stream().filter(term -> term.is("declare-datatype")).toList());
  }

  /** The actions of protocol.smt2, read from their datatype so that none can be missed. */
  List<String> actions() {
    return commands(PROTOCOL).stream()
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

  /**
   * Parses a file, and allows only declarations and definitions. An assertion would be an axiom,
   * and one false axiom proves everything.
   */
  List<SExpression> commands(String file) {
    List<SExpression> commands = SExpression.parse(input(file));
    for (SExpression command : commands) {
      if (command.is("define-fun")) {
        if (command.parts().size() != 5 || command.name().isEmpty()) {
          throw command
              .place()
              .error(
                  "a definition has the form (define-fun NAME () Bool FORMULA); check its parentheses");
        }
      } else if (!command.toString().matches("\\(declare-(fun|const|datatype) [^(].*")) {
        String head = command.atoms().findFirst().map(SExpression::symbol).orElse("()");
        throw command
            .place()
            .error(
                "'%s' has no place here; write only (define-fun NAME () Bool FORMULA), and the questions to Z3 are made from those"
                    .formatted(head));
      }
    }
    return commands;
  }

  /**
   * Returns all commands. Each definition before the theorems gets a copy called {@code NAME.next},
   * which reads the next state.
   */
  List<SExpression> definitions() {
    List<SExpression> script = new ArrayList<>();
    WITH_TWINS.forEach(file -> script.addAll(commands(file)));
    Set<String> changing = new HashSet<>();
    for (SExpression command : List.copyOf(script)) {
      if (command.is("declare-fun")) {
        changing.add(command.name());
      } else if (command.is("define-fun") && !command.name().endsWith(NEXT)) {
        changing.add(command.name());
        script.add(command.withSuffix(NEXT, changing));
      }
    }
    script.addAll(commands(THEOREMS));
    return script;
  }

  private static String join(List<SExpression> commands) {
    return commands.stream().map(command -> command + "\n").collect(Collectors.joining());
  }
}
