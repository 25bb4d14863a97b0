package lamport.checker.heap;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Strings and boxed numbers. A literal or a small number has one instance per JVM and stays itself
 * in a copy. Any other has an identity that {@code ==} can see, like an ordinary object.
 */
final class Values {
  private static final Set<Class<?>> TYPES =
      Set.<Class<?>>of(
          String.class,
          Integer.class,
          Long.class,
          Boolean.class,
          Character.class,
          Short.class,
          Byte.class,
          Double.class,
          Float.class);

  /** A cache that avoids the slow call of {@code intern}. Its contents never affect a result. */
  private static final ConcurrentHashMap<String, String> INTERNED = new ConcurrentHashMap<>();

  /** A still faster cache of some interned strings, by their hash codes. */
  private static final @Nullable String[] LITERALS = new String[1024];

  private static final int MOST_INTERNED = 100_000;

  private Values() {}

  static boolean isValue(Class<?> type) {
    return TYPES.contains(type);
  }

  @SuppressWarnings("ReferenceEquality") // Identity is the question.
  static boolean isShared(Object value) {
    if (value instanceof String text) {

      return LITERALS[text.hashCode() & (LITERALS.length - 1)] == text || isInterned(text);
    }
    return rebox(value) == value;
  }

  @SuppressWarnings("ReferenceEquality") // Identity is the question.
  private static boolean isInterned(String text) {
    // Interning the string itself could put it into the pool, and so make it look like a literal.
    String pooled = INTERNED.get(text);
    if (pooled == null) {
      if (INTERNED.size() > MOST_INTERNED) {
        INTERNED.clear();
      }
      pooled = new String(text).intern();
      INTERNED.put(pooled, pooled);
    }
    if (pooled == text) {
      LITERALS[text.hashCode() & (LITERALS.length - 1)] = text;
    }
    return pooled == text;
  }

  /** Returns an equal value. It is a new object, unless the JVM caches boxes of that value. */
  @SuppressWarnings({"UnnecessaryStringBuilder", "JdkObsolete"}) // A copy keeps its class.
  static Object rebox(Object value) {
    if (value instanceof Integer number) {
      return Integer.valueOf(number.intValue());
    } else if (value instanceof Long number) {
      return Long.valueOf(number.longValue());
    } else if (value instanceof Boolean flag) {
      return Boolean.valueOf(flag.booleanValue());
    } else if (value instanceof Character letter) {
      return Character.valueOf(letter.charValue());
    } else if (value instanceof Short number) {
      return Short.valueOf(number.shortValue());
    } else if (value instanceof Byte number) {
      return Byte.valueOf(number.byteValue());
    } else if (value instanceof Double number) {
      return Double.valueOf(number.doubleValue());
    } else if (value instanceof Float number) {
      return Float.valueOf(number.floatValue());
    } else if (value instanceof StringBuilder text) {
      return new StringBuilder(text);
    }
    return value instanceof StringBuffer text ? new StringBuffer(text) : new String((String) value);
  }
}
