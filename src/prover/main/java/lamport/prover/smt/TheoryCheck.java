package lamport.prover.smt;

import com.microsoft.z3.Z3Exception;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.prover.Place;

/** Refuses an invariant or a protocol that Z3 cannot read, or that could prove itself. */
final class TheoryCheck {
  /** The names of processes.smt2, and of what takes its place in a small model. */
  private static final Pattern RESERVED = Pattern.compile("Process|lower-id|id|P\\d");

  private static final Pattern UNKNOWN_NAME =
      Pattern.compile("unknown (?:constant|sort|function/constant) '?([^\\s'\"]+)");

  private TheoryCheck() {}

  static void require(Theory theory) {
    requireDefinitionsOnly(theory);
    requireNewNames(theory);
    requireWellSorted(theory);
    requireOneState(theory);
  }

  /** A new function of the state would need a rule for the next state too. */
  private static void requireDefinitionsOnly(Theory theory) {
    List<String> declared =
        Theory.shipped().commands(Theory.PROTOCOL).stream().map(SExpression::toString).toList();
    for (String file : List.of(Theory.PROTOCOL, Theory.INVARIANT)) {
      for (SExpression command : theory.commands(file)) {
        if (!command.is("define-fun") && !declared.contains(command.toString())) {
          throw command
              .place()
              .error("nothing new can be declared; use define-fun, forall or exists");
        }
      }
    }
    if (theory.claims(Theory.INVARIANT).isEmpty()) {
      throw theory
          .input(Theory.INVARIANT)
          .at(0)
          .error("there is no conjunct to prove; write each as (define-fun NAME () Bool FORMULA)");
    }
  }

  /** Z3 would accept a second definition with other parameters, and a name such as "and". */
  private static void requireNewNames(Theory theory) {
    Map<String, Place> defined = new HashMap<>();
    for (String file :
        List.of("state", "history", "rank", Theory.THEOREMS, Theory.PROTOCOL, Theory.INVARIANT)) {
      for (SExpression command : theory.commands(file)) {
        String name = command.name();
        Place earlier = defined.put(name, command.place());
        if (earlier != null) {
          String advice =
              name.equals("NONE")
                  ? "an edited protocol goes after --protocol"
                  : "choose another name";
          throw command
              .place()
              .error("'%s' is already defined, at %s; %s".formatted(name, earlier, advice));
        } else if (RESERVED.matcher(name).matches()
            || name.matches("and|or|not|xor|ite|distinct|true|false|let|forall|exists|\\W+")) {
          throw command.place().error("'" + name + "' is already defined; choose another name");
        }
      }
    }
  }

  /** One command at a time, so that an error has a place. */
  private static void requireWellSorted(Theory theory) {
    try (Z3 z3 = new Z3(theory.text("processes"))) {
      for (SExpression command : theory.definitions()) {
        try {
          z3.run(command.toString());
        } catch (Z3Exception e) {
          throw worded(theory, command, String.valueOf(e.getMessage()));
        }
      }
    }
  }

  private static BadInput worded(Theory theory, SExpression command, String error) {
    String message =
        error.replaceAll("(?s)^.*?column \\d+: |\"\\).*", "").replaceAll("\\s+", " ").strip();
    Matcher unknown = UNKNOWN_NAME.matcher(message);
    String name = unknown.find() ? String.valueOf(unknown.group(1)) : "";
    Place place =
        command
            .atoms()
            .filter(atom -> atom.symbol().equals(name))
            .map(SExpression::place)
            .findFirst()
            .orElse(command.place());
    String protocol = theory.input(Theory.PROTOCOL).name();
    boolean isInInvariant =
        !theory.isShipped(Theory.INVARIANT) && theory.commands(Theory.INVARIANT).contains(command);
    if (!isInInvariant && !theory.commands(Theory.PROTOCOL).contains(command)) {
      return new BadInput(
          "%s: it lacks or changes a definition that the proof needs: %s"
              .formatted(protocol, message));
    } else if (isInInvariant && name.endsWith(Theory.NEXT)) {
      return place.error("an invariant must speak of one state, so it has no " + name);
    }
    return place.error(
        name.isEmpty()
            ? message
            : message + "; check its spelling and its arguments, and define it before it is used");
  }

  /** A conjunct that mentioned the step could rule that step out, and so prove itself. */
  private static void requireOneState(Theory theory) {
    Set<String> aboutStep = new HashSet<>();
    for (SExpression command : theory.commands(Theory.PROTOCOL)) {
      if (command.is("declare-const")) {
        aboutStep.add(command.name());
      }
    }
    for (SExpression command : theory.definitions()) {
      if (command.freeAtoms().anyMatch(atom -> aboutStep.contains(atom.symbol()))) {
        aboutStep.add(command.name());
      }
    }
    for (SExpression command : theory.commands(Theory.INVARIANT)) {
      Optional<SExpression> found =
          Stream.concat(
                  command.atoms().filter(atom -> atom.symbol().endsWith(Theory.NEXT)),
                  command.freeAtoms().filter(atom -> aboutStep.contains(atom.symbol())))
              .findFirst();
      if (found.isPresent()) {
        throw found
            .get()
            .place()
            .error(
                "an invariant must speak of one state, and '%s' is about a step"
                    .formatted(found.get()));
      }
    }
  }
}
