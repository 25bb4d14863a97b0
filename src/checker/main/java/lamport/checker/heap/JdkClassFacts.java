package lamport.checker.heap;

import java.lang.reflect.Field;
import java.util.Date;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.stream.BaseStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What is known of the JDK's classes. Their objects are read field by field like any other, which
 * is exact. Only what cannot change behaviour is left out.
 */
final class JdkClassFacts {
  /** The JVM must have these opened; jvm.args does that. */
  private static final Set<String> PACKAGES =
      Set.of(
          """
          java.math java.time java.util java.util.function
          java.util.concurrent java.util.concurrent.atomic java.util.concurrent.locks"""
              .split("\\s"));

  /**
   * Collections whose capacity and internal nodes cannot be observed, each with the method that
   * returns its contents.
   */
  private static final Map<String, String> CONTENTS =
      Map.of(
          "java.util.ArrayList", "toArray",
          "java.util.ArrayDeque", "toArray",
          "java.util.BitSet", "toLongArray",
          "java.util.PriorityQueue", "toArray",
          "java.util.concurrent.ConcurrentLinkedDeque", "toArray",
          "java.util.concurrent.ConcurrentLinkedQueue", "toArray",
          "java.util.concurrent.ConcurrentSkipListMap", "entrySet",
          "java.util.concurrent.LinkedTransferQueue", "toArray",
          "java.util.concurrent.PriorityBlockingQueue", "toArray",
          "java.util.concurrent.atomic.LongAdder", "sum");

  /** For some collections, the one field that affects behaviour besides the contents. */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "java.util.LinkedHashMap", "accessOrder",
          "java.util.PriorityQueue", "comparator",
          "java.util.concurrent.ConcurrentSkipListMap", "comparator",
          "java.util.concurrent.PriorityBlockingQueue", "comparator");

  /**
   * Sublists that stay usable only while their {@code modCount} equals that of their {@code root}.
   */
  private static final Set<String> FAIL_FAST_SUB_LISTS =
      Set.of(
          "java.util.AbstractList$RandomAccessSubList",
          "java.util.AbstractList$SubList",
          "java.util.ArrayList$SubList");

  private static final Set<String> OTHER_SUB_LISTS =
      Set.of(
          "java.util.ImmutableCollections$SubList",
          "java.util.concurrent.CopyOnWriteArrayList$COWSubList");

  private JdkClassFacts() {}

  /** The name of the method that gives the contents, if the class is read through one. */
  static @Nullable String contentsMethod(Class<?> type) {
    // A date keeps its number in an unreadable field once it has been printed.
    return type == Date.class ? "getTime" : CONTENTS.get(type.getName());
  }

  static List<Field> settingsOf(Class<?> type) {
    String name = SETTINGS.get(type.getName());
    return name == null ? List.of() : List.of(JdkFields.named(type, name));
  }

  static boolean isFailFastSubList(Class<?> type) {
    return FAIL_FAST_SUB_LISTS.contains(type.getName());
  }

  /**
   * Whether a sublist's backing list has been modified directly, so that each use of the sublist
   * throws.
   */
  static boolean isStale(Object subList) {
    Object root = JdkFields.get(subList, "root");
    return root == null
        || JdkFields.getInt(root, "modCount") != JdkFields.getInt(subList, "modCount");
  }

  /** Whether the state of a library class, or of its part in a subclass, can be read exactly. */
  static boolean isReadable(Class<?> type) {
    boolean countsOnModCount =
        Iterator.class.isAssignableFrom(type)
            || Enumeration.class.isAssignableFrom(type)
            || Spliterator.class.isAssignableFrom(type)
            || (type.getName().endsWith("SubList")
                && !isFailFastSubList(type)
                && !OTHER_SUB_LISTS.contains(type.getName()));
    return type == Object.class
        || type == Record.class
        || type == Number.class
        || type.getName().equals("java.lang.String$CaseInsensitiveComparator")
        || (PACKAGES.contains(type.getPackageName())
            && !countsOnModCount
            && !BaseStream.class.isAssignableFrom(type));
  }
}
