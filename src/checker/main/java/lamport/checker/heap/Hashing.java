package lamport.checker.heap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lamport.checker.heap.ClassLayout.ObjectKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Tells hash codes and iteration orders that are the same in every run from those that are not. */
public final class Hashing {
  private Hashing() {}

  /** Whether the object's hash code may depend on an identity hash, as an enum constant's does. */
  public static boolean varies(@Nullable Object object) {
    if (object == null || object instanceof Integer || object instanceof String) {
      return false;
    }
    ClassLayout layout = ClassLayout.of(object);
    return layout.kind == ObjectKind.TEXT
        ? layout.hashesByIdentity
        : varies(object, Collections.newSetFromMap(new IdentityHashMap<>()));
  }

  /** The hash table or immutable set behind a collection, if its order differs between runs. */
  public static @Nullable Object varyingSource(Object collection) {
    return varyingSource(collection, ClassLayout.of(collection));
  }

  private static @Nullable Object varyingSource(Object collection, ClassLayout layout) {
    if (layout.kind == ObjectKind.HASHED) {
      boolean varies =
          !(collection instanceof LinkedHashMap) && HashTables.varies(collection, layout);
      return varies ? collection : null;
    } else if (layout.isShuffled) {
      return collection;
    }
    for (LaidOutField part : layout.backing) {
      Object backing = Reflect.get(part.field, collection);
      Object source = backing == null ? null : varyingSource(backing, part.layoutOf(backing));
      if (source != null) {
        return source;
      }
    }
    return null;
  }

  /** The keys of what {@link #varyingSource} returned, in their real order. */
  public static List<@Nullable Object> keysOf(Object source) {
    List<@Nullable Object> keys = new ArrayList<>();
    entriesOf(source).forEach(entry -> keys.add(entry[0]));
    return keys;
  }

  /** The keys in the same order, each in an array with its value if the source is a map. */
  public static List<@Nullable Object[]> entriesOf(Object source) {
    List<@Nullable Object[]> entries = new ArrayList<>();
    if (source instanceof Map<?, ?> map) {
      map.forEach((key, value) -> entries.add(new @Nullable Object[] {key, value}));
    } else {
      ((Set<?>) source).forEach(key -> entries.add(new @Nullable Object[] {key}));
    }
    return entries;
  }

  public static int sizeOf(Object source) {
    return source instanceof Map<?, ?> map ? map.size() : ((Set<?>) source).size();
  }

  /** Whether even an equal copy of the object would hash differently. */
  static boolean isPerObject(@Nullable Object object) {
    if (object == null || ClassLayout.of(object).kind == ObjectKind.UNIQUE) {
      return false;
    }
    boolean hashesItsParts = object instanceof Record || Reflect.isLibrary(object.getClass());
    return ClassLayout.of(object).hashesByIdentity
        || (hashesItsParts && parts(object).stream().anyMatch(Hashing::isPerObject));
  }

  private static boolean varies(Object object, Set<Object> seen) {
    ClassLayout layout = ClassLayout.of(object);
    if (layout.hashesByIdentity || layout.kind == ObjectKind.UNIQUE) {
      return true;
    }
    // A handwritten hashCode is assumed to hash arrays by their contents. If it does not, the
    // hashes stored in a table differ when the step is replayed, and the protocol is refused then.
    boolean handwritten = !(object instanceof Record) && !Reflect.isLibrary(object.getClass());
    for (Object part : seen.add(object) ? parts(object) : List.<@Nullable Object>of()) {
      if (handwritten && part != null && part.getClass().isArray()) {
        part = part instanceof Object[] elements ? Arrays.asList(elements) : null;
      }
      if (part != null && varies(part, seen)) {
        return true;
      }
    }
    return false;
  }

  private static List<@Nullable Object> parts(Object object) {
    List<@Nullable Object> parts = new ArrayList<>();
    if (object instanceof Collection<?> collection) {
      parts.addAll(collection);
    } else if (object instanceof Map<?, ?> map) {
      parts.addAll(map.entrySet());
    } else if (object instanceof Map.Entry<?, ?> entry) {
      parts.add(entry.getKey());
      parts.add(entry.getValue());
    } else if (object instanceof Optional<?> optional) {
      optional.ifPresent(parts::add);
    } else {
      for (LaidOutField part : ClassLayout.of(object).fieldsBesideContents) {
        if (!part.isPrimitive && !part.isOuterLink) {
          parts.add(Reflect.get(part.field, object));
        }
      }
    }
    return parts;
  }
}
