package lamport.proofs.smt;

import java.util.List;
import lamport.proofs.Deadline;
import lamport.proofs.Input;
import lamport.proofs.ModelSources;
import lamport.proofs.Result;

/** Edited theories, and short ways to ask about them. */
public final class Theories {
  private Theories() {}

  public static Theory edited(Theory theory, String file, String original, String replacement) {
    String text = ModelSources.replaceOnce(theory.text(file), original, replacement);
    return theory.with(file, new Input("edited.smt2", text));
  }

  static Theory withProtocol(String original, String replacement) {
    return edited(Theory.shipped(), Theory.PROTOCOL, original, replacement);
  }

  static Theory attempting(String invariant) {
    return Theory.shipped().withInvariant(new Input("mine.smt2", invariant));
  }

  static Result prove(Theory theory) {
    return InvariantProof.of(theory, Deadline.NONE, step -> {});
  }

  /** The obligations that the result calls false. */
  static List<String> falseIn(Result result) {
    return result
        .text()
        .lines()
        .filter(line -> line.startsWith("  false "))
        .map(line -> line.replaceAll("^  false +| \\(.*", ""))
        .toList();
  }

  static Obligation obligation(SmtProver prover, String name) {
    return prover.obligations().stream()
        .filter(each -> each.name().equals(name))
        .findAny()
        .orElseThrow();
  }
}
