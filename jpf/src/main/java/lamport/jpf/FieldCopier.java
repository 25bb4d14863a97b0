package lamport.jpf;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Copies a message field by field, as far as that works inside JPF: arrays, java.util and the
 * protocol's own classes. Lambdas and the rest of the library are passed by reference.
 */
final class FieldCopier {
  private final List<Object> originals = new ArrayList<>();
  private final List<Object> copies = new ArrayList<>();

  private FieldCopier() {}

  /**
   * Copies parts of a process. Where they refer to that process, the copies refer to its successor.
   */
  static @Nullable Object[] copyReplacing(
      @Nullable Object[] parts, Object process, Object successor) {
    FieldCopier copier = new FieldCopier();
    copier.originals.add(process);
    copier.copies.add(successor);
    try {
      return (@Nullable Object[]) Objects.requireNonNull(copier.copy(parts));
    } catch (ReflectiveOperationException e) {
      return parts;
    }
  }

  static @Nullable Object copyOrKeep(@Nullable Object message) {
    try {
      return new FieldCopier().copy(message);
    } catch (ReflectiveOperationException e) {
      return message;
    }
  }

  @SuppressWarnings({
    "nullness:argument", // Array.set and Field.set take null; their annotations cannot say when.
    "ReferenceEquality" // The protocol's equals may be wrong.
  })
  private @Nullable Object copy(@Nullable Object original) throws ReflectiveOperationException {
    for (int i = 0; i < originals.size(); i++) {
      if (originals.get(i) == original) {
        return copies.get(i);
      }
    }
    if (original == null || isShared(original)) {
      return original;
    }
    Class<?> type = original.getClass();
    Class<?> component = type.getComponentType();
    Object copy =
        component == null ? blank(type) : Array.newInstance(component, Array.getLength(original));
    originals.add(original);
    copies.add(copy);
    if (component != null) {
      System.arraycopy(original, 0, copy, 0, Array.getLength(original));
      for (int i = 0; !component.isPrimitive() && i < Array.getLength(original); i++) {
        ((@Nullable Object[]) copy)[i] = copy(((Object[]) original)[i]);
      }
    }
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(true);
          field.set(copy, copy(field.get(original)));
        }
      }
    }
    return copy;
  }

  /**
   * Whether a value is passed by reference instead of being copied. That includes immutable values,
   * since reflection is slow inside JPF.
   */
  private static boolean isShared(@Nullable Object value) {
    if (value == null || ProblemKind.isProcess(value) || !canCopy(value.getClass())) {
      return true;
    } else if (value instanceof RecordMethods.Components) {
      return areShared(((RecordMethods.Components) value).lamportComponents());
    } else if (!value.getClass().getName().startsWith("java.util.ImmutableCollections$")) {
      return false;
    } else if (value instanceof Map) {
      Map<?, ?> map = (Map<?, ?>) value;
      return areShared(map.keySet().toArray()) && areShared(map.values().toArray());
    }
    return value instanceof Collection && areShared(((Collection<?>) value).toArray());
  }

  private static boolean areShared(@Nullable Object[] values) {
    for (Object value : values) {
      if (!isShared(value)) {
        return false;
      }
    }
    return true;
  }

  private static boolean canCopy(Class<?> type) {
    if (type.isArray()) {
      return true;
    }
    Class<?> owner = type;
    while (owner != null && !owner.getName().startsWith("java.")) {
      owner = owner.getSuperclass();
    }
    if (owner == null || type == Object.class || type.getName().contains("$$Lambda")) {
      return false;
    }
    String library = owner.getName();
    return owner == Object.class
        || library.equals("java.lang.Record")
        || library.startsWith("java.util.");
  }

  /** An instance on which no constructor of the protocol has run, as serialization makes them. */
  @SuppressWarnings("nullness") // Static methods are invoked on null; neither returns null here.
  private static Object blank(Class<?> type) throws ReflectiveOperationException {
    Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
    Object constructor =
        factory
            .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
            .invoke(
                factory.getMethod("getReflectionFactory").invoke(null),
                type,
                Object.class.getConstructor());
    return ((Constructor<?>) constructor).newInstance();
  }
}
