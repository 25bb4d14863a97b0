package lamport.semantics;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import lamport.model.Durable;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Reads and writes the {@link Durable} fields of a process, its inherited ones too. */
@SuppressWarnings("nullness:argument") // Field.set takes null; its annotations cannot say when.
final class DurableFields {
  private DurableFields() {}

  /** Returns the values in one array, so that a copy of it keeps what the fields share. */
  static @Nullable Object[] read(Object process) {
    List<Field> fields = of(process);
    @Nullable Object[] values = new Object[fields.size()];
    try {
      for (int i = 0; i < values.length; i++) {
        values[i] = fields.get(i).get(process);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    return values;
  }

  static void write(Object process, @Nullable Object[] values) {
    List<Field> fields = of(process);
    try {
      for (int i = 0; i < values.length; i++) {
        fields.get(i).set(process, values[i]);
      }
    } catch (IllegalAccessException e) {
      throw new Refusal(
          "a @Durable field cannot be set after a restart. Make its class an ordinary one, and not a record.");
    }
  }

  private static List<Field> of(Object process) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = process.getClass(); owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.isAnnotationPresent(Durable.class)) {
          field.setAccessible(true);
          fields.add(field);
        }
      }
    }
    return fields;
  }
}
