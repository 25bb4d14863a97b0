package lamport.checker.guard;

import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A view of a collection in another iteration order. Its iterator removes elements, and throws
 * {@code ConcurrentModificationException}, just as the real one would.
 */
class Rearranged extends AbstractCollection<@Nullable Object> {
  /** The view of a set, since the protocol's code may need it to be a {@code Set}. */
  static final class AsSet extends Rearranged implements Set<@Nullable Object> {
    AsSet(Collection<?> real, List<Integer> order) {
      super(real, order);
    }
  }

  private final Collection<?> real;
  private final List<Integer> order;

  Rearranged(Collection<?> real, List<Integer> order) {
    this.real = real;
    this.order = order;
  }

  @Override
  public int size() {
    return real.size();
  }

  @Override
  public Iterator<@Nullable Object> iterator() {
    return new Cursor();
  }

  private final class Cursor implements Iterator<@Nullable Object> {
    private final List<@Nullable Object> elements = new ArrayList<>(real);
    private final List<Integer> removed = new ArrayList<>();

    /**
     * A real iterator that advances along with this one, so that a concurrent modification throws
     * as it would without the view.
     */
    private Iterator<?> lockstep = real.iterator();

    private int given;

    @Override
    public boolean hasNext() {
      return given < order.size();
    }

    @Override
    public @Nullable Object next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      if (lockstep.hasNext()) {
        lockstep.next();
      }
      return elements.get(order.get(given++));
    }

    @Override
    public void remove() {
      if (given == 0 || removed.contains(order.get(given - 1))) {
        throw new IllegalStateException();
      }
      int position = order.get(given - 1);
      long before = position - removed.stream().filter(gone -> gone < position).count();
      advanced(before + 1).remove();
      removed.add(position);
      lockstep = advanced((long) given - removed.size());
    }

    private Iterator<?> advanced(long steps) {
      Iterator<?> iterator = real.iterator();
      for (long i = 0; i < steps; i++) {
        iterator.next();
      }
      return iterator;
    }
  }
}
