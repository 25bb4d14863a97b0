package lamport.model;

/**
 * One process's clock. An implementation has a constructor {@code (int self, int processes)}.
 *
 * @param <T> the type of the stamps, which must not change once they are returned
 */
public interface LogicalClock<T> {
  /** An event that receives nothing. Returns its stamp. */
  T tick();

  /** An event that receives a copy of another's stamp. Returns its own stamp. */
  T receive(int from, T stamp);

  /** Whether the stamps say that a's event happened before b's. Must change nothing. */
  boolean isBefore(T a, T b);
}
