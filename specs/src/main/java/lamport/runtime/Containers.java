package lamport.runtime;

import java.lang.reflect.Array;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Copies and compares arrays and the library's collections. */
final class Containers {
  private Containers() {}

  static boolean isContainer(@Nullable Object value) {
    return value != null
        && (value.getClass().isArray()
            || ((value instanceof Collection || value instanceof Map || value instanceof BitSet)
                && value.getClass().getName().startsWith("java.")));
  }

  static Object copyOfArray(Object array) {
    int length = Array.getLength(array);
    Class<?> element = Objects.requireNonNull(array.getClass().getComponentType());
    Object copy = Array.newInstance(element, length);
    System.arraycopy(array, 0, copy, 0, length);
    return copy;
  }

  /** A container with the same elements, of the same class unless that is a view. */
  @SuppressWarnings({"unchecked", "JdkObsolete", "nullness"}) // The elements are the user's.
  static Object copy(Object container) {
    if (container.getClass().isArray()) {
      return copyOfArray(container);
    } else if (container instanceof BitSet) {
      return BitSet.valueOf(((BitSet) container).toLongArray());
    } else if (container instanceof PriorityQueue) {
      return new PriorityQueue<>((PriorityQueue<Object>) container);
    } else if (container instanceof Cloneable) {
      try {
        return container.getClass().getMethod("clone").invoke(container);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    } else if (container instanceof SortedMap) {
      return new TreeMap<>((SortedMap<Object, Object>) container);
    } else if (container instanceof ConcurrentMap) {
      return new ConcurrentHashMap<>((Map<Object, Object>) container);
    } else if (container instanceof Map) {
      return new LinkedHashMap<>((Map<Object, Object>) container);
    } else if (container instanceof SortedSet) {
      return new TreeSet<>((SortedSet<Object>) container);
    } else if (container instanceof Set) {
      return new LinkedHashSet<>((Collection<Object>) container);
    }
    return new LinkedList<>((Collection<Object>) container); // A list and a queue.
  }

  /** Of two arrays of one type and length. Objects are compared by identity. */
  static boolean haveSameElements(Object array, Object other) {
    if (!(array instanceof Object[])) {
      return Objects.deepEquals(array, other);
    }
    Object[] these = (Object[]) array;
    Object[] those = (Object[]) other;
    for (int i = 0; i < these.length; i++) {
      if (these[i] != those[i]) {
        return false;
      }
    }
    return true;
  }
}
