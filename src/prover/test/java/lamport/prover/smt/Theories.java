package lamport.prover.smt;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import lamport.prover.ClaimResult;
import lamport.prover.Deadline;
import lamport.prover.InputText;
import lamport.prover.ModelSources;

/** Edited theories, and short ways to ask about them. */
public final class Theories {
  private Theories() {}

  public static Theory edited(Theory theory, String file, String original, String replacement) {
    String text = ModelSources.replaceOnce(theory.text(file), original, replacement);
    return theory.with(file, new InputText("edited.smt2", text));
  }

  static Theory withProtocol(String original, String replacement) {
    return edited(Theory.shipped(), Theory.PROTOCOL, original, replacement);
  }

  static Theory attempting(String invariant) {
    return Theory.shipped().withInvariant(new InputText("mine.smt2", invariant));
  }

  static ClaimResult prove(Theory theory) {
    return InvariantProof.of(theory, Deadline.NONE, step -> {});
  }

  /** The obligations that the result calls false. */
  static List<String> falseIn(ClaimResult result) {
    return result
        .text()
        .lines()
        .filter(line -> line.startsWith("  false "))
        .map(line -> line.replaceAll("^  false +| \\(.*", ""))
        .toList();
  }

  static SmtProver proverOf(Theory theory) {
    return new SmtProver(theory, Z3.WORK_LIMIT, Deadline.NONE);
  }

  /** Only {@code unsat} is a proof. An answer of {@code unknown} is not. */
  static boolean proves(SmtProver prover, Obligation obligation) {
    return prover.ask(obligation.negation()) == Z3.Satisfiability.UNSAT;
  }

  /** Whether Z3 finds a state and a step that make the formula true. */
  static boolean satisfies(Theory theory, String formula) {
    Optional<SmallModel> model = SmallModel.of(theory, formula, proverOf(theory)::session);
    model.ifPresent(SmallModel::close);
    return model.isPresent();
  }

  /** The names of the functions that make up a state. */
  public static List<String> stateFunctions(Theory theory) {
    return theory.commands("state").stream()
        .filter(term -> term.is("declare-fun"))
        .map(SExpression::name)
        .toList();
  }

  /** protocol.smt2 alone. It needs the sorts and the functions of a state before it. */
  public static String protocol(Theory theory) {
    return theory.commands(Theory.PROTOCOL).stream()
        .map(command -> command + "\n")
        .collect(Collectors.joining());
  }

  static Obligation obligation(SmtProver prover, String name) {
    return prover.obligations().stream()
        .filter(each -> each.name().equals(name))
        .findAny()
        .orElseThrow();
  }
}
