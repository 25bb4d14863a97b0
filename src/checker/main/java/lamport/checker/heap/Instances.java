package lamport.checker.heap;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objenesis.ObjenesisStd;
import org.objenesis.instantiator.ObjectInstantiator;

/**
 * Makes the objects of one class for the {@link Copier}. Threads may race to look up the means,
 * since they all find the same.
 */
final class Instances {
  private final Class<?> type;
  private volatile @Nullable ObjectInstantiator<?> blanks;
  private volatile @Nullable Constructor<?> constructor;

  Instances(Class<?> type) {
    this.type = type;
  }

  /** An object whose fields are all zero or null, made without running a constructor. */
  Object blank() {
    ObjectInstantiator<?> known = blanks;
    if (known == null) {
      known = new ObjenesisStd(false).getInstantiatorOf(type);
      blanks = known;
    }
    return Objects.requireNonNull(known.newInstance());
  }

  /** A record or a lambda with these values in its fields, which only its constructor can set. */
  @SuppressWarnings("nullness:argument") // A constructor takes null for a part that was null.
  Object constructed(@Nullable Object[] parts) {
    try {
      Constructor<?> known = constructor;
      if (known == null) {
        known = type.getDeclaredConstructor(typesOfFields());
        known.setAccessible(true);
        constructor = known;
      }
      return known.newInstance(parts);
    } catch (ReflectiveOperationException e) {
      throw new Refusal(
          """
          A %s in a message cannot be copied, because its constructor does not take its own fields \
          back. Make it an ordinary class."""
              .formatted(type.getSimpleName()));
    }
  }

  private Class<?>[] typesOfFields() {
    return Arrays.stream(type.getDeclaredFields())
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .map(Field::getType)
        .toArray(Class<?>[]::new);
  }
}
