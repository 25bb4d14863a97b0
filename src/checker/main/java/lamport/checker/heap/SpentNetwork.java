package lamport.checker.heap;

/**
 * Marks the networks that are passed to a protocol. Using one after its call is refused, so it does
 * not count as state which of them a field holds.
 */
public interface SpentNetwork {}
