package lamport.runtime;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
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

/** Copies, compares and shows arrays and the library's collections. */
final class Containers {
  private static final int MOST_CHARACTERS = 120;
  private static final int MOST_LEVELS = 4;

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

  /** A value in a line of text that is the same in every run. */
  static String show(@Nullable Object value) {
    String text = show(value, MOST_LEVELS).replace('\n', ' ');
    return text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "..." : text;
  }

  private static String show(@Nullable Object value, int levels) {
    if (value instanceof String) {
      return "\"" + value + "\"";
    } else if (value == null || value instanceof BitSet || !isContainer(value)) {
      return showObject(value);
    } else if (levels == 0) {
      return "...";
    }
    StringBuilder all = new StringBuilder(); // JPF cannot run a StringJoiner.
    for (Object element : elementsOf(value)) {
      all.append(all.length() == 0 ? "" : ", ");
      if (element instanceof Map.Entry) {
        all.append(show(((Map.Entry<?, ?>) element).getKey(), levels - 1)).append('=');
        all.append(show(((Map.Entry<?, ?>) element).getValue(), levels - 1));
      } else {
        all.append(show(element, levels - 1));
      }
    }
    return value instanceof Map ? "{" + all + "}" : "[" + all + "]";
  }

  private static List<@Nullable Object> elementsOf(Object container) {
    if (container instanceof Map) {
      return elementsOf(((Map<?, ?>) container).entrySet());
    } else if (container instanceof Collection) {
      return new ArrayList<@Nullable Object>((Collection<?>) container);
    }
    List<@Nullable Object> elements = new ArrayList<>();
    for (int i = 0; i < Array.getLength(container); i++) {
      elements.add(Array.get(container, i));
    }
    return elements;
  }

  private static String showObject(@Nullable Object value) {
    if (value == null) {
      return "null";
    }
    String unnamed = "a " + value.getClass().getSimpleName();
    try {
      String text = value.toString();
      return text.startsWith(value.getClass().getName() + "@") ? unnamed : text;
    } catch (RuntimeException e) {
      return unnamed;
    }
  }
}
