package lamport.checker.heap;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.checker.heap.ClassLayout.ObjectKind;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objenesis.ObjenesisStd;
import org.objenesis.instantiator.ObjectInstantiator;

/** Makes the fresh copy of a message that a real network would deliver. */
public final class Copier {
  private static final ClassValue<ObjectInstantiator<?>> BLANKS =
      new ClassValue<>() {
        @Override
        protected ObjectInstantiator<?> computeValue(Class<?> type) {
          return new ObjenesisStd(false).getInstantiatorOf(type);
        }
      };

  /** Records and lambdas have fields that only their constructor can set. */
  private static final ClassValue<Constructor<?>> CONSTRUCTORS =
      new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> type) {
          Class<?>[] parts =
              Arrays.stream(type.getDeclaredFields())
                  .filter(field -> !Modifier.isStatic(field.getModifiers()))
                  .map(Field::getType)
                  .toArray(Class<?>[]::new);
          try {
            Constructor<?> constructor = type.getDeclaredConstructor(parts);
            constructor.setAccessible(true);
            return constructor;
          } catch (NoSuchMethodException e) {
            throw cannotCopy(type);
          }
        }
      };

  private final IdentityIndex originals = new IdentityIndex();

  /** The copy of each original, at the same index. */
  private Object[] copies = new Object[8];

  /** The copied hash tables whose keys may hash differently now. */
  private @Nullable List<Object> hashTables;

  /** Set when a whole process is copied, and null when a message is. */
  private final @Nullable Canonicalizer forms;

  private Copier(@Nullable Canonicalizer forms) {
    this.forms = forms;
  }

  /** Copies a message. Links from inner classes to the sender become null. */
  public static @Nullable Object copy(@Nullable Object message) {
    return new Copier(null).deepCopy(message);
  }

  /** Copies a process. Objects that static fields reach are shared, not copied. */
  public static Object copyProcess(Object process, Canonicalizer forms) {
    return Objects.requireNonNull(new Copier(forms).deepCopy(process));
  }

  /**
   * Copies parts of a process. Where they refer to that process, the copies refer to its successor.
   */
  public static @Nullable Object[] copyReplacing(
      @Nullable Object[] parts, Object process, Object successor, Canonicalizer forms) {
    Copier copier = new Copier(forms);
    copier.remember(process, successor);
    return (@Nullable Object[]) Objects.requireNonNull(copier.deepCopy(parts));
  }

  private @Nullable Object deepCopy(@Nullable Object root) {
    try {
      Object copy = copyOf(root);
      rehashTables();
      return copy;
    } catch (StackOverflowError e) {
      throw new Refusal(
          "A message is nested too deeply to copy, or a record or lambda in it refers to itself.");
    }
  }

  /** Whether an object is sure never to change, by its class alone. */
  public static boolean isImmutable(@Nullable Object object) {
    return object == null || ClassLayout.of(object).isFlatAndFinal;
  }

  private @Nullable Object copyOf(@Nullable Object original) {
    return original == null ? null : copyOf(original, ClassLayout.of(original));
  }

  private Object copyOf(Object original, ClassLayout layout) {
    if (staysItself(original, layout)
        || (forms != null && layout.hasConstants && forms.constant(original) != null)) {
      return original;
    }
    int known = originals.indexOf(original);
    if (known != IdentityIndex.ABSENT) {
      return copies[known];
    } else if (layout.kind == ObjectKind.TEXT) {
      return remember(original, Values.rebox(original));
    } else if (layout.kind == ObjectKind.ARRAY) {
      return copyArray(original);
    }
    return layout.needsConstructor ? construct(original, layout) : fill(original, layout);
  }

  private boolean staysItself(Object original, ClassLayout layout) {
    return switch (layout.kind) {
      case UNIQUE, SINGLE, UNREADABLE -> true;
      case SUMMARY -> {
        if (!layout.isFlatAndFinal) {
          throw new Refusal(
              "A message holds a subclass of %s, which cannot be copied. Send plain data."
                  .formatted(layout.base.getName()));
        }
        yield true;
      }
      case TEXT -> Values.isShared(original);
      case FIELDS, ARRAY, CONTENTS, SUB_LIST, HASHED -> Singletons.isSingleton(original, layout);
    };
  }

  private Object copyArray(Object original) {
    int length = Array.getLength(original);
    Class<?> component = Objects.requireNonNull(original.getClass().getComponentType());
    Object copy = remember(original, Array.newInstance(component, length));
    System.arraycopy(original, 0, copy, 0, length);
    if (copy instanceof @Nullable Object[] elements) {
      for (int i = 0; i < length; i++) {
        elements[i] = copyOf(elements[i]);
      }
    }
    return copy;
  }

  private Object fill(Object original, ClassLayout layout) {
    Object copy =
        remember(original, Objects.requireNonNull(BLANKS.get(original.getClass()).newInstance()));
    for (LaidOutField laidOut : layout.fields) {
      Reflect.set(laidOut.field, copy, part(laidOut, original));
    }
    for (Field cache : layout.keptCaches) {
      Reflect.set(cache, copy, Reflect.get(cache, original));
    }
    if (layout.kind == ObjectKind.HASHED
        && HashTables.varies(original, HashTables.entries(original))) {
      List<Object> tables = hashTables == null ? new ArrayList<>() : hashTables;
      tables.add(copy);
      hashTables = tables;
    }
    boolean cannotRehash =
        layout.isLibrary
            && layout.base.getNestHost() == ClassLayout.IMMUTABLES
            && !(original instanceof List);
    if (cannotRehash
        && Hashing.isPerObject(original instanceof Map<?, ?> map ? map.keySet() : original)) {
      throw new Refusal(
          "A message holds a Set.of or Map.of whose keys have no hashCode, which cannot be copied."
              + " Give them equals and hashCode, or use a List.");
    }
    return copy;
  }

  @SuppressWarnings("nullness:argument") // A constructor takes null for a part that was null.
  private Object construct(Object original, ClassLayout layout) {
    @Nullable Object[] parts = new Object[layout.fields.length];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = part(layout.fields[i], original);
    }
    // The constructor may look up keys in its arguments, so copied hash tables must work by now.
    rehashTables();
    try {
      return remember(original, CONSTRUCTORS.get(original.getClass()).newInstance(parts));
    } catch (ReflectiveOperationException e) {
      throw cannotCopy(original.getClass());
    }
  }

  private @Nullable Object part(LaidOutField laidOut, Object owner) {
    Object value = Reflect.get(laidOut.field, owner);
    if (laidOut.isPrimitive || value == null) {
      return value;
    }
    return forms == null && laidOut.staysBehind(value)
        ? null
        : copyOf(value, laidOut.layoutOf(value));
  }

  private void rehashTables() {
    if (hashTables != null) {
      hashTables.forEach(HashTables::rehash);
    }
  }

  @SuppressWarnings("nullness:assignment") // The spare places are never read.
  private Object remember(Object original, Object copy) {
    if (originals.size() == copies.length) {
      copies = Arrays.copyOf(copies, 4 * copies.length);
    }
    copies[originals.size()] = copy;
    originals.add(original);
    return copy;
  }

  private static Refusal cannotCopy(Class<?> type) {
    return new Refusal(
        """
        A %s in a message cannot be copied, because its constructor does not take its own fields \
        back. Make it an ordinary class."""
            .formatted(type.getSimpleName()));
  }
}
