package lamport.jpf.library;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Replaces {@code VarHandle}, on which the JDK builds its atomics and concurrent collections. With
 * only one thread, every access mode can be a plain read or write. Each method takes its operands
 * as an array: the object, then an index if that object is an array, and then the values.
 */
@SuppressWarnings("nullness") // Reflection takes and gives null where the field or element does.
public final class PlainHandle {
  /** Replaces {@code MethodHandles} and {@code MethodHandles.Lookup}. */
  public static final class Lookup {
    private Lookup() {}

    public static Lookup lookup() {
      return new Lookup();
    }

    public static Lookup privateLookupIn(Class<?> owner, Lookup caller) {
      return caller;
    }

    public static PlainHandle arrayElementVarHandle(Class<?> arrayType) {
      return new PlainHandle(null, arrayType.getComponentType());
    }

    public PlainHandle findVarHandle(Class<?> owner, String name, Class<?> type) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          return new PlainHandle(field, type);
        }
      }
      // JPF's Thread class lacks some fields, but those are used only under contention.
      return new PlainHandle(null, type);
    }
  }

  /** Null for a handle on the elements of an array. */
  private final @Nullable Field field;

  private final boolean isPrimitive;

  private PlainHandle(@Nullable Field field, Class<?> type) {
    this.field = field;
    isPrimitive = type.isPrimitive();
  }

  public static void acquireFence() {}

  public static void releaseFence() {}

  public static void fullFence() {}

  public static void storeStoreFence() {}

  public Object get(Object[] operands) throws IllegalAccessException {
    return field == null ? Array.get(operands[0], indexIn(operands)) : field.get(operands[0]);
  }

  public Object set(Object[] operands) throws IllegalAccessException {
    return write(operands, operands[operands.length - 1]);
  }

  public Object getAndSet(Object[] operands) throws IllegalAccessException {
    Object old = get(operands);
    set(operands);
    return old;
  }

  public Object getAndAdd(Object[] operands) throws IllegalAccessException {
    Number old = (Number) get(operands);
    long sum = old.longValue() + ((Number) operands[operands.length - 1]).longValue();
    write(operands, old instanceof Long ? (Object) sum : (Object) (int) sum);
    return old;
  }

  public Object compareAndSet(Object[] operands) throws IllegalAccessException {
    return isExpected(compareAndExchange(operands), operands);
  }

  public Object compareAndExchange(Object[] operands) throws IllegalAccessException {
    Object old = get(operands);
    if (isExpected(old, operands)) {
      set(operands);
    }
    return old;
  }

  @SuppressWarnings("ReferenceEquality") // That is how a VarHandle compares objects.
  private boolean isExpected(Object value, Object[] operands) {
    Object expected = operands[operands.length - 2];
    return isPrimitive ? value.equals(expected) : value == expected;
  }

  private Object write(Object[] operands, Object value) throws IllegalAccessException {
    Object target = operands[0];
    if (field != null) {
      field.set(target, value);
    } else if (target instanceof int[]) {
      ((int[]) target)[indexIn(operands)] = (Integer) value;
    } else if (target instanceof long[]) {
      ((long[]) target)[indexIn(operands)] = (Long) value;
    } else {
      ((Object[]) target)[indexIn(operands)] = value;
    }
    return value;
  }

  private static int indexIn(Object[] operands) {
    int index = (Integer) operands[1];
    if (index < 0 || index >= Array.getLength(operands[0])) {
      throw new ArrayIndexOutOfBoundsException(index);
    }
    return index;
  }
}
