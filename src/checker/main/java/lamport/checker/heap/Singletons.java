package lamport.checker.heap;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lamport.checker.heap.ClassLayout.ObjectKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The library's singletons, such as the value that a {@code HashSet} maps its keys to. The library
 * compares them by identity, so they must never be copied.
 */
final class Singletons {
  /** The singletons by their classes. Most classes have none, which is then quick to see. */
  private static final Map<Class<?>, List<Object>> KNOWN = new ConcurrentHashMap<>();

  private Singletons() {}

  /** Registers the singletons of a JDK class. Call it before reading any object of that class. */
  static void addThoseOf(Class<?> type) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Class<?> holder : List.of(owner, owner.getNestHost())) {
        for (Field field : holder.getDeclaredFields()) {
          if (Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
            Object singleton = field.getType().isPrimitive() ? null : Reflect.get(field, null);
            if (singleton != null) {
              add(singleton);
            }
          }
        }
      }
    }
  }

  /**
   * Numbers the constants of a JDK class that are instances of that class, such as {@code
   * BigInteger.ZERO}. A protocol can tell one from an equal object by using {@code ==}.
   */
  static IdentityHashMap<Object, Integer> constantsOf(Class<?> type) {
    IdentityHashMap<Object, Integer> constants = new IdentityHashMap<>();
    for (Field field : type.getDeclaredFields()) {
      int modifiers = field.getModifiers();
      boolean fits = field.getType() == type || field.getType().getComponentType() == type;
      if (fits
          && Modifier.isStatic(modifiers)
          && Modifier.isFinal(modifiers)
          && field.trySetAccessible()) {
        Object value = Reflect.get(field, null);
        for (Object constant :
            value instanceof Object[] all ? all : new @Nullable Object[] {value}) {
          if (constant != null) {
            constants.putIfAbsent(constant, constants.size());
          }
        }
      }
    }
    return constants;
  }

  static boolean isSingleton(Object object, ClassLayout layout) {
    boolean stateless = layout.kind == ObjectKind.FIELDS && layout.fields.length == 0;
    if (!layout.isLibrary) {
      return stateless && layout.type.isHidden();
    }
    return (stateless && layout.type != Object.class)
        || layout.constantNumber(object) >= 0
        || isKnown(object);
  }

  private static synchronized void add(Object singleton) {
    if (!isKnown(singleton)) {
      List<Object> all = new ArrayList<>(KNOWN.getOrDefault(singleton.getClass(), List.of()));
      all.add(singleton);
      KNOWN.put(singleton.getClass(), all);
    }
  }

  @SuppressWarnings("ReferenceEquality") // Identity is the question.
  private static boolean isKnown(Object object) {
    List<Object> known = KNOWN.get(object.getClass());
    for (int at = 0; known != null && at < known.size(); at++) {
      if (known.get(at) == object) {
        return true;
      }
    }
    return false;
  }
}
