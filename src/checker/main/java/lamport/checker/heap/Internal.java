package lamport.checker.heap;

/**
 * An implementation detail of a JDK class that few protocols observe. It counts as state only for
 * those that do.
 */
public enum Internal {
  /**
   * The capacity of a {@code BitSet}, which {@code size()} reveals and {@code clone()} may trim.
   */
  BIT_SET_SIZE,
  /** The {@code modCount} field that a subclass of {@code AbstractList} inherits. */
  MOD_COUNT
}
