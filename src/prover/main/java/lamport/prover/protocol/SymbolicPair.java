package lamport.prover.protocol;

import java.util.List;

/**
 * The terms of two processes p and q in a query, and perhaps of a message from p to q.
 *
 * @param exists the condition that the processes differ, and that the message is there
 * @param terms in the order of {@link ProofSetting#terms}; empty for those of a message if it has
 *     none
 * @param isFromActor whether p is the process that takes the step
 */
public record SymbolicPair(
    String exists, boolean hasMessage, List<String> terms, boolean isFromActor) {}
