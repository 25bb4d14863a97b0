package lamport.semantics.runtime;

import java.lang.reflect.Array;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Tells arrays and the library's collections from other objects, and copies and compares arrays.
 */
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

  /** Compares two arrays of the same type and length. Objects are compared by identity. */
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
