package lamport.prover.inference;

import java.util.List;
import java.util.Map;
import lamport.prover.protocol.Lemma;
import lamport.prover.protocol.StepQuery;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.CodeLine;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A state that meets the lemmas, and from which a step breaks something. No run need reach it.
 *
 * @param received the numbers in the message that the step takes
 * @param fault what the step does wrong, if the query is about a premise
 * @param lemma the lemma that it breaks, if the query is about induction
 */
record BrokenState(
    StepQuery query,
    long processes,
    List<PairValues> before,
    List<PairValues> after,
    Map<StateVariable, Long> received,
    String fault,
    @Nullable Lemma lemma,
    List<CodeLine> lines) {
  BrokenState breaking(Lemma other) {
    return new BrokenState(query, processes, before, after, received, "", other, lines);
  }
}
