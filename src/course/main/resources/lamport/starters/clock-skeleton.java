import lamport.model.LogicalClock;

/**
 * One process's logical clock. The checker makes several, and runs them on every small execution:
 * any event may send its stamp to any other process, in any order.
 *
 * <p>If event a happened before event b, then {@code isBefore} must say so of their stamps (clock).
 * The converse (exact) is reported too, and counts if you name it in the annotation {@link
 * lamport.model.Promises}.
 *
 * <p>A stamp may be of any class, such as {@code long[]} in the place of {@code Long}. It must not
 * change once you have returned it, so return a copy of an array. Keep all state in instance fields.
 */
public class Starter implements LogicalClock<Long> {
  private long time;

  /** Ids run from 0 to {@code processes - 1}. */
  public Starter(int self, int processes) {}

  /** An event that receives nothing, such as a send. Returns its stamp. */
  @Override
  public Long tick() {
    return ++time;
  }

  /** An event that receives another process's stamp. Returns its own. */
  @Override
  public Long receive(int from, Long stamp) {
    // TODO: a receipt happens after its send.
    return tick();
  }

  /** Judge by the two stamps alone, and change no field. */
  @Override
  public boolean isBefore(Long a, Long b) {
    return a < b;
  }
}
