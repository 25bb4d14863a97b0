package lamport.checker.heap;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import lamport.checker.heap.ClassLayout.ObjectKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The library's singletons, such as the value that a {@code HashSet} maps its keys to. The library
 * compares them by identity, so they must never be copied.
 */
final class Singletons {
  private static final Set<Object> KNOWN =
      Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));

  private Singletons() {}

  /** Registers the singletons of a JDK class. Call it before reading any object of that class. */
  static void addThoseOf(Class<?> type) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Class<?> holder : List.of(owner, owner.getNestHost())) {
        for (Field field : holder.getDeclaredFields()) {
          if (Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
            Object singleton = field.getType().isPrimitive() ? null : Reflect.get(field, null);
            if (singleton != null) {
              KNOWN.add(singleton);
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
    Class<?> type = object.getClass();
    boolean stateless = layout.kind == ObjectKind.FIELDS && layout.fields.length == 0;
    if (!Reflect.isLibrary(type)) {
      return stateless && type.isHidden();
    }
    return (stateless && type != Object.class)
        || layout.constantNumber(object) >= 0
        || KNOWN.contains(object);
  }
}
