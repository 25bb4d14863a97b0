package lamport.checker.heap;

import java.lang.reflect.Field;
import lamport.model.LogicalClock;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An instance field, with the facts about it that every read and copy needs. Its methods must be
 * given only objects of a class whose {@link ClassLayout} lists it.
 */
final class LaidOutField {
  final Field field;
  final boolean isPrimitive;
  private final Class<?> type;
  private final long offset;

  /** Whether the protocol declares it, and not the JDK. */
  final boolean isOwn;

  /** Whether it is an inner class's hidden reference to its outer instance. */
  final boolean isOuterLink;

  /**
   * The layout of the last value read, which the next one most likely has too. Threads may race for
   * it, since it is checked before each use.
   */
  private @Nullable ClassLayout lastLayout;

  LaidOutField(Field field) {
    this.field = field;
    type = field.getType();
    offset = RawFields.offsetOf(field);
    isPrimitive = type.isPrimitive();
    isOwn = !Reflect.isLibrary(field.getDeclaringClass());
    isOuterLink = field.isSynthetic() && field.getName().startsWith("this$");
  }

  /** The value of a field that is not primitive. */
  @Nullable Object get(Object owner) {
    return RawFields.get(owner, offset);
  }

  /** The value must be a copy of one that this field has held, so that it has the right type. */
  void set(Object owner, @Nullable Object value) {
    RawFields.put(owner, offset, value);
  }

  /** The value of a primitive field, as a number that differs for any two values. */
  long bits(Object owner) {
    if (type == int.class) {
      return RawFields.getInt(owner, offset);
    } else if (type == long.class) {
      return RawFields.getLong(owner, offset);
    }
    return type == boolean.class ? RawFields.getByte(owner, offset) : bitsOfRareType(owner);
  }

  private long bitsOfRareType(Object owner) {
    try {
      return type == double.class || type == float.class
          ? Double.doubleToRawLongBits(field.getDouble(owner))
          : field.getLong(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Copies a primitive field. The common types are not boxed on the way. */
  void copyPrimitive(Object from, Object to) {
    if (type == int.class) {
      RawFields.putInt(to, offset, RawFields.getInt(from, offset));
    } else if (type == long.class) {
      RawFields.putInt(to, offset, RawFields.getInt(from, offset));
      RawFields.putInt(to, offset + Integer.BYTES, RawFields.getInt(from, offset + Integer.BYTES));
    } else {
      Reflect.set(field, to, Reflect.get(field, from));
    }
  }

  /** The value of a primitive field. */
  @Nullable Object boxed(Object owner) {
    if (type == int.class) {
      return (int) bits(owner);
    }
    return type == long.class ? (Object) bits(owner) : Reflect.get(field, owner);
  }

  /** The same as {@link ClassLayout#of}, but faster. */
  @SuppressWarnings("ReferenceEquality") // A class loader is equal to itself alone.
  ClassLayout layoutOf(Object value) {
    ClassLayout layout = lastLayout;
    if (layout == null || layout.type != value.getClass()) {
      layout = ClassLayout.of(value);
      // A field of the JDK or the tool must not keep a user's classes from being unloaded.
      if (layout.isLibrary
          || layout.type.getClassLoader() == field.getDeclaringClass().getClassLoader()) {
        lastLayout = layout;
      }
    }
    return layout;
  }

  /**
   * Whether it is an inner class's reference to the sending process or clock. In the copy of a
   * message that reference is null.
   */
  boolean staysBehind(@Nullable Object value) {
    return isOuterLink && (ProblemKind.isProcess(value) || value instanceof LogicalClock);
  }
}
