package lamport.prover.protocol;

import java.util.ArrayList;
import java.util.List;

/**
 * Says that one of its literals is true of any two processes p and q. If it is about one message,
 * it says so for each message m from p to q. If it is about two, it says so for each m and each
 * later n.
 */
public record Lemma(int messages, List<PairLiteral> literals) {
  public boolean holds(long[] terms) {
    return literals.stream().anyMatch(literal -> literal.holds(terms));
  }

  /** That it holds for each of these pairs. */
  public String formula(List<SymbolicPair> pairs) {
    List<String> instances = new ArrayList<>();
    for (SymbolicPair pair : pairs) {
      if (pair.messages() == messages) {
        List<String> cases =
            literals.stream().map(literal -> literal.formula(pair.terms())).toList();
        instances.add(SmtScript.implies(pair.exists(), SmtScript.any(cases)));
      }
    }
    return SmtScript.all(instances);
  }
}
