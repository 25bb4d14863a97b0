package lamport.checker.heap;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads the JDK's private fields by name. A release may rename one, and unread state could cause a
 * wrong pass, so a field that is missing or inaccessible leads to a refusal.
 */
final class JdkFields {
  private static final ClassValue<Map<String, Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
          Map<String, Field> byName = new HashMap<>();
          for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
              if (Reflect.isLibrary(owner) && !Modifier.isStatic(field.getModifiers())) {
                byName.putIfAbsent(field.getName(), opened(field));
              }
            }
          }
          return byName;
        }
      };

  private JdkFields() {}

  /**
   * The field of this name that the class inherits from, or declares in, the JDK. A field of the
   * same name in a protocol's subclass is ignored.
   */
  static Field named(Class<?> type, String name) {
    Field field = FIELDS.get(type).get(name);
    if (field == null) {
      throw new Refusal(
          """
          The state of a %s cannot be read, because on JDK %s it has no field '%s'. \
          Run the checker on JDK 17 or 25."""
              .formatted(type.getName(), Runtime.version().feature(), name));
    }
    return field;
  }

  static @Nullable Object get(Object owner, String name) {
    return Reflect.get(named(owner.getClass(), name), owner);
  }

  static int getInt(Object owner, String name) {
    return Reflect.getInt(named(owner.getClass(), name), owner);
  }

  static Field opened(Field field) {
    Class<?> owner = field.getDeclaringClass();
    if (!field.trySetAccessible()) {
      throw new Refusal(
          """
          The state of a %s cannot be read, because its package is closed. \
          Start the checker with java -jar, or with --add-opens=%s/%s=ALL-UNNAMED."""
              .formatted(owner.getName(), owner.getModule().getName(), owner.getPackageName()));
    }
    return field;
  }
}
