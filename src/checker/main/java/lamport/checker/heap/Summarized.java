package lamport.checker.heap;

/** Marks a class of the tool that a protocol may hold, and that says itself what its state is. */
public interface Summarized {
  /** All that a protocol can learn from this object and not from every other of its class. */
  String summary();
}
