package lamport.checker.heap;

/**
 * A class of the tool whose objects a protocol may hold in its fields, and which describes its own
 * state.
 */
public interface Summarized {
  /** Everything by which a protocol could tell this object from another of the same class. */
  String summary();
}
