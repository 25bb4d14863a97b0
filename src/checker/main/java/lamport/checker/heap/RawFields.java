package lamport.checker.heap;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads and writes fields by their offsets, through the JDK's own {@code Unsafe}. Reflection makes
 * a check up to 5% slower. Nothing is checked here, so only {@link LaidOutField} may call it: an
 * offset must be that of a field of the right type, in the object's own class.
 */
@SuppressWarnings("nullness") // The handles take null wherever a field does.
final class RawFields {
  private static final MethodHandle OFFSET = handle("objectFieldOffset", long.class, Field.class);
  private static final MethodHandle GET =
      handle("getReference", Object.class, Object.class, long.class);
  private static final MethodHandle GET_INT = handle("getInt", int.class, Object.class, long.class);
  private static final MethodHandle GET_LONG =
      handle("getLong", long.class, Object.class, long.class);
  private static final MethodHandle GET_BYTE =
      handle("getByte", byte.class, Object.class, long.class);
  private static final MethodHandle PUT =
      handle("putReference", void.class, Object.class, long.class, Object.class);
  private static final MethodHandle PUT_INT =
      handle("putInt", void.class, Object.class, long.class, int.class);

  private RawFields() {}

  static long offsetOf(Field field) {
    try {
      return (long) OFFSET.invokeExact(field);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  static @Nullable Object get(Object owner, long offset) {
    try {
      return (Object) GET.invokeExact(owner, offset);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  static int getInt(Object owner, long offset) {
    try {
      return (int) GET_INT.invokeExact(owner, offset);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  static long getLong(Object owner, long offset) {
    try {
      return (long) GET_LONG.invokeExact(owner, offset);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  static byte getByte(Object owner, long offset) {
    try {
      return (byte) GET_BYTE.invokeExact(owner, offset);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  static void put(Object owner, long offset, @Nullable Object value) {
    try {
      PUT.invokeExact(owner, offset, value);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  static void putInt(Object owner, long offset, int value) {
    try {
      PUT_INT.invokeExact(owner, offset, value);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  /** The JVM's own errors, such as a full stack, pass through unchanged. */
  private static Error failure(Throwable thrown) {
    return thrown instanceof Error error ? error : new AssertionError(thrown);
  }

  private static MethodHandle handle(String name, Class<?> result, Class<?>... parameters) {
    try {
      Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
      Object unsafe = type.getMethod("getUnsafe").invoke(null);
      return MethodHandles.lookup().bind(unsafe, name, MethodType.methodType(result, parameters));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("the JVM lacks the settings in jvm.args", e);
    }
  }
}
