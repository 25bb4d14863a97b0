package lamport.checker.heap;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.checker.heap.ClassLayout.ObjectKind;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Makes the fresh copy of a message that a real network would deliver. */
public final class Copier {
  /** Each thread reuses one copier for messages, since sampled runs send millions. */
  private static final ThreadLocal<@Nullable Copier> OF_MESSAGES = new ThreadLocal<>();

  private final IdentityIndex originals = new IdentityIndex();

  /** The copy of each original, at the same index. */
  private @Nullable Object[] copies = new Object[8];

  private boolean isBusy;

  /** The copied hash tables whose keys may hash differently now. */
  private @Nullable List<Object> hashTables;

  /** Set when a whole process is copied, and null when a message is. */
  private final @Nullable Canonicalizer forms;

  private Copier(@Nullable Canonicalizer forms) {
    this.forms = forms;
  }

  /** Copies a message. Links from inner classes to the sender become null. */
  public static @Nullable Object copy(@Nullable Object message) {
    Object shallow = message == null ? null : shallowCopyIfEnough(message);
    if (shallow != null) {
      return shallow;
    }
    Copier copier = OF_MESSAGES.get();
    if (copier == null || copier.isBusy) {
      copier = new Copier(null);
      OF_MESSAGES.set(copier);
    }
    return copier.deepCopy(message);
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

  /**
   * Most messages are one object whose fields need no copies, such as numbers and constants. This
   * copies those quickly, and returns null for any other.
   */
  private static @Nullable Object shallowCopyIfEnough(Object message) {
    ClassLayout layout = ClassLayout.of(message);
    if (layout.kind != ObjectKind.FIELDS
        || layout.base != Object.class
        || layout.needsConstructor
        || layout.isLibrary) {
      return null;
    }
    Object copy = layout.instances.blank();
    for (LaidOutField laidOut : layout.fields) {
      if (laidOut.isPrimitive) {
        laidOut.copyPrimitive(message, copy);
        continue;
      }
      Object value = laidOut.get(message);
      if (value != null && (laidOut.isOuterLink || !staysItself(value, laidOut.layoutOf(value)))) {
        return null;
      }
      laidOut.set(copy, value);
    }
    return copy;
  }

  private @Nullable Object deepCopy(@Nullable Object root) {
    isBusy = true;
    try {
      Object copy = copyOf(root);
      rehashTables();
      return copy;
    } catch (StackOverflowError e) {
      throw new Refusal(
          "A message is nested too deeply to copy, or a record or lambda in it refers to itself.");
    } finally {
      for (int index = 0; index < originals.size(); index++) {
        copies[index] = null;
      }
      originals.clear();
      hashTables = null;
      isBusy = false;
    }
  }

  /** Whether every object of this one's class is sure never to change. */
  public static boolean hasImmutableClass(Object object) {
    return ClassLayout.of(object).isFlatAndFinal;
  }

  /**
   * Whether an object is sure never to change, by its class and the classes of its fields' values.
   */
  public static boolean isImmutable(@Nullable Object object) {
    if (object == null) {
      return true;
    }
    ClassLayout layout = ClassLayout.of(object);
    if (layout.isFlatAndFinal || !layout.hasOnlyFinalFields) {
      return layout.isFlatAndFinal;
    }
    for (LaidOutField part : layout.fields) {
      Object value = part.isPrimitive ? null : part.get(object);
      if (value != null && (part.isOuterLink || !part.layoutOf(value).isFlatAndFinal)) {
        return false;
      }
    }
    return true;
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
      return Objects.requireNonNull(copies[known]);
    } else if (layout.kind == ObjectKind.TEXT) {
      return remember(original, Values.rebox(original));
    } else if (layout.kind == ObjectKind.ARRAY) {
      return copyArray(original);
    }
    return layout.needsConstructor ? construct(original, layout) : fill(original, layout);
  }

  private static boolean staysItself(Object original, ClassLayout layout) {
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
    Object copy = remember(original, layout.instances.blank());
    for (LaidOutField laidOut : layout.fields) {
      if (laidOut.isPrimitive) {
        laidOut.copyPrimitive(original, copy);
      } else {
        laidOut.set(copy, part(laidOut, original));
      }
    }
    for (Field cache : layout.keptCaches) {
      Reflect.set(cache, copy, Reflect.get(cache, original));
    }
    if (layout.kind == ObjectKind.HASHED && HashTables.varies(original, layout)) {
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

  private Object construct(Object original, ClassLayout layout) {
    @Nullable Object[] parts = new Object[layout.fields.length];
    for (int i = 0; i < parts.length; i++) {
      LaidOutField laidOut = layout.fields[i];
      parts[i] = laidOut.isPrimitive ? laidOut.boxed(original) : part(laidOut, original);
    }
    // The constructor may look up keys in its arguments, so copied hash tables must work by now.
    rehashTables();
    return remember(original, layout.instances.constructed(parts));
  }

  private @Nullable Object part(LaidOutField laidOut, Object owner) {
    Object value = laidOut.get(owner);
    return value == null || (forms == null && laidOut.staysBehind(value))
        ? null
        : copyOf(value, laidOut.layoutOf(value));
  }

  private void rehashTables() {
    if (hashTables != null) {
      hashTables.forEach(HashTables::rehash);
    }
  }

  private Object remember(Object original, Object copy) {
    if (originals.size() == copies.length) {
      copies = Arrays.copyOf(copies, 4 * copies.length);
    }
    copies[originals.size()] = copy;
    originals.add(original);
    return copy;
  }
}
