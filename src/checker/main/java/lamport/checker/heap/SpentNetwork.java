package lamport.checker.heap;

/**
 * Marks the networks that are handed to a protocol. One that is kept in a field can only be
 * replaced or refused, so which one it is does not count as state.
 */
public interface SpentNetwork {}
