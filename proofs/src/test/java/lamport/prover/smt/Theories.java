package lamport.prover.smt;

import java.util.List;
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

  static Obligation obligation(SmtProver prover, String name) {
    return prover.obligations().stream()
        .filter(each -> each.name().equals(name))
        .findAny()
        .orElseThrow();
  }
}
