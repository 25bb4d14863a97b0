package lamport.checker.heap;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Looks into the library's hash tables without calling {@code hashCode} or {@code equals}. */
final class HashTables {
  /** One mapping, with the hash that its key had when it was put. */
  record Mapping(@Nullable Object key, @Nullable Object value, int hash) {}

  /** The fields that lead to the keys of a {@code HashMap}. */
  record NodeFields(Field table, Field key, Field next) {}

  private HashTables() {}

  /** Null for the tables whose keys only {@link #entries} can find. */
  static @Nullable NodeFields nodeFieldsOf(Class<?> base) {
    if (!HashMap.class.isAssignableFrom(base)) {
      return null;
    }
    Field table = JdkFields.named(base, "table");
    Class<?> node = Objects.requireNonNull(table.getType().getComponentType());
    return new NodeFields(table, JdkFields.named(node, "key"), JdkFields.named(node, "next"));
  }

  /** A {@code Properties} extends a hash table, but keeps its entries in another. */
  static boolean isHashTable(Class<?> type) {
    return HashMap.class.isAssignableFrom(type)
        || ConcurrentHashMap.class.isAssignableFrom(type)
        || type == Hashtable.class
        || IdentityHashMap.class.isAssignableFrom(type);
  }

  /** The entries; of a linked map, in its order. */
  static List<Mapping> entries(Object map) {
    List<Mapping> entries = new ArrayList<>();
    boolean concurrent = map instanceof ConcurrentHashMap;
    if (map instanceof LinkedHashMap) {
      addChain(JdkFields.get(map, "head"), "after", "value", entries);
      return entries;
    }
    @Nullable Object[] table = (@Nullable Object[]) JdkFields.get(map, "table");
    int stride = map instanceof IdentityHashMap ? 2 : 1; // Its keys and values alternate.
    for (int i = 0; table != null && i < table.length; i += stride) {
      Object bin = table[i];
      if (bin != null && map instanceof IdentityHashMap) {
        entries.add(new Mapping(bin, table[i + 1], 0));
      } else if (bin != null) {
        boolean isTree = concurrent && JdkFields.getInt(bin, "hash") < 0;
        Object first = isTree ? JdkFields.get(bin, "first") : bin;
        addChain(first, "next", concurrent ? "val" : "value", entries);
      }
    }
    return entries;
  }

  /** Whether the order of the entries may differ from one run of the program to the next. */
  static boolean varies(Object map, ClassLayout layout) {
    NodeFields nodes = layout.nodes;
    if (nodes == null) {
      return entries(map).stream()
          .anyMatch(entry -> map instanceof IdentityHashMap || Hashing.varies(entry.key));
    }
    // This runs for every form and every loop over a map, so it makes no list of the entries.
    @Nullable Object[] table = (@Nullable Object[]) Reflect.get(nodes.table, map);
    for (int bin = 0; table != null && bin < table.length; bin++) {
      for (Object node = table[bin]; node != null; node = Reflect.get(nodes.next, node)) {
        if (Hashing.varies(Reflect.get(nodes.key, node))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Reinserts the entries of a copied map, since the copied keys may have other hash codes. */
  static void rehash(Object map) {
    List<Mapping> entries = entries(map);
    Class<?> base = ClassLayout.of(map).base;
    Reflect.invoke(Reflect.own(base, "clear"), map);
    var put = Reflect.own(base, "put", Object.class, Object.class);
    for (Mapping entry : entries) {
      Reflect.invoke(put, map, entry.key, entry.value);
    }
  }

  private static void addChain(
      @Nullable Object first, String link, String value, List<Mapping> entries) {
    for (Object node = first; node != null; node = JdkFields.get(node, link)) {
      int hash = JdkFields.getInt(node, "hash");
      entries.add(new Mapping(JdkFields.get(node, "key"), JdkFields.get(node, value), hash));
    }
  }
}
