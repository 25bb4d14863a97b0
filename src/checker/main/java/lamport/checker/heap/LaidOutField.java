package lamport.checker.heap;

import java.lang.reflect.Field;
import lamport.model.LogicalClock;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** An instance field, with the facts about it that every read and copy needs. */
final class LaidOutField {
  final Field field;
  final boolean isPrimitive;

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
    isPrimitive = field.getType().isPrimitive();
    isOwn = !Reflect.isLibrary(field.getDeclaringClass());
    isOuterLink = field.isSynthetic() && field.getName().startsWith("this$");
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
