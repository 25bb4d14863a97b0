package lamport.checker.heap;

/** A detail of a JDK class that few protocols look at. It is state only for those that do. */
public enum Internal {
  /** The spare room of a {@code BitSet}: {@code size()} shows it, and {@code clone()} trims it. */
  BIT_SET_SIZE,
  /** The count of changes that a subclass of {@code AbstractList} inherits. */
  MOD_COUNT
}
