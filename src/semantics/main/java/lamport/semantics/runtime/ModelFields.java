package lamport.semantics.runtime;

import java.lang.reflect.Field;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Lets a specification read the fields of the built-in protocols, which are not public. */
public final class ModelFields {
  private ModelFields() {}

  /** Reads a field that the class {@code owner} declares. A primitive value is returned boxed. */
  public static @Nullable Object read(Object object, Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(object);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
