package lamport.checker.heap;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Reflection without checked exceptions. It fails only if the library's packages are closed. */
public final class Reflect {
  private Reflect() {}

  @SuppressWarnings("nullness:argument") // A static field is read from null.
  public static @Nullable Object get(Field field, @Nullable Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Whether a class belongs to the JDK, and not to the protocol. */
  public static boolean isLibrary(Class<?> type) {
    return type.getModule().isNamed();
  }

  @SuppressWarnings("nullness:argument") // Fields of reference type take null.
  static void set(Field field, Object owner, @Nullable Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static int getInt(Field field, Object owner) {
    try {
      return field.getInt(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A public method that the class is known to have. */
  static Method method(Class<?> type, String name, Class<?>... parameters) {
    try {
      return type.getMethod(name, parameters);
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A JDK class's own version of a method, bypassing any override in a protocol's subclass. */
  static MethodHandle own(Class<?> base, String name, Class<?>... parameters) {
    MethodType type =
        MethodType.methodType(method(base, name, parameters).getReturnType(), parameters);
    try {
      return MethodHandles.privateLookupIn(base, MethodHandles.lookup())
          .findSpecial(base, name, type, base)
          .asType(type.insertParameterTypes(0, Object.class).generic());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @SuppressWarnings("nullness") // The handles here take null and their callers know the result.
  static Object invoke(MethodHandle method, @Nullable Object... arguments) {
    try {
      return arguments.length == 1
          ? (Object) method.invokeExact(arguments[0])
          : method.invokeWithArguments(arguments);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }
}
