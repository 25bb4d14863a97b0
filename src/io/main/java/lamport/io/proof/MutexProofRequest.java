package lamport.io.proof;

import java.util.List;
import java.util.Map;

/**
 * Asks for properties of a mutex class to be proved for any number of processes.
 *
 * @param classFiles the protocol's own, by binary name; none for a built-in
 * @param properties some of exception, clock, I, II and III
 * @param shortensInvariant whether to take out the clauses that the proof can do without
 */
public record MutexProofRequest(
    String className,
    Map<String, byte[]> classFiles,
    List<String> properties,
    boolean isReordering,
    boolean shortensInvariant,
    double seconds) {}
