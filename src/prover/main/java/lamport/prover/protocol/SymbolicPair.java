package lamport.prover.protocol;

import java.util.List;

/**
 * The terms of two processes p and q in a query, and of up to two messages from p to q.
 *
 * @param exists the condition that the processes differ, and that the messages are there, in this
 *     order
 * @param terms in the order of {@link ProofSetting#terms}; empty for those that do not fit
 * @param isFromActor whether p is the process that takes the step
 */
public record SymbolicPair(String exists, int messages, List<String> terms, boolean isFromActor) {}
