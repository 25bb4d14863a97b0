package lamport.checker.heap;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The fields of JDK classes that are derived from other fields, and so are left out of canonical
 * forms. A field that is not listed counts as state. A new JDK can therefore cause a needless
 * refusal, but never a wrong pass.
 */
final class Caches {
  /**
   * Lazily computed values, and the modification counts of fail-fast iterators. If JDK releases
   * name a field differently, both names are listed.
   */
  private static final Set<String> LAZY =
      fields(
          """
          math.BigDecimal precision stringCache
          math.BigInteger bitCountPlusOne lowestSetBitPlusTwo
          math.BigInteger bitLengthPlusOne firstNonzeroIntNumPlusTwo
          math.BigInteger magBitLengthPlusOne numberOfTrailingZeroIntsPlusTwo
          util.AbstractList modCount
          util.AbstractMap keySet values
          util.Collections$CheckedCollection zeroLengthElementArray
          util.Collections$CheckedMap entrySet
          util.Collections$SingletonMap keySet values entrySet
          util.Collections$SynchronizedList reversedView
          util.Collections$SynchronizedMap keySet values entrySet
          util.Collections$UnmodifiableMap keySet values entrySet
          util.EnumMap entrySet
          util.HashMap modCount entrySet
          util.Hashtable modCount keySet values entrySet
          util.IdentityHashMap modCount entrySet
          util.Locale$LanguageRange hash
          util.PriorityQueue modCount
          util.TreeMap modCount entrySet navigableKeySet descendingMap
          util.TreeMap$NavigableSubMap entrySetView navigableKeySetView descendingMapView
          util.TreeMap$NavigableSubMap$EntrySetView size sizeModCount
          util.concurrent.ArrayBlockingQueue itrs
          util.concurrent.ConcurrentHashMap keySet values entrySet
          util.concurrent.ConcurrentSkipListMap keySet values entrySet descendingMap
          util.concurrent.ConcurrentSkipListMap$SubMap keySetView valuesView entrySetView
          util.concurrent.locks.StampedLock readLockView writeLockView readWriteLockView
          """);

  /**
   * Fields that locks need only for contention. No other thread uses a process's lock, so its queue
   * is empty, and its state field alone counts the holds.
   */
  private static final Set<String> FOR_OTHER_THREADS =
      fields(
          """
          util.concurrent.locks.AbstractQueuedLongSynchronizer head tail
          util.concurrent.locks.AbstractQueuedSynchronizer head tail
          util.concurrent.locks.ReentrantReadWriteLock$Sync cachedHoldCounter firstReaderHoldCount
          """);

  /** Fields that a constructor sets once. They are not state, but a copy needs them. */
  private static final Set<String> FIXED =
      fields(
          """
          util.EnumMap keyUniverse
          util.EnumSet universe
          util.concurrent.locks.ReentrantReadWriteLock$Sync readHolds
          """);

  private Caches() {}

  static boolean contains(Field field) {
    String name = nameOf(field);
    return LAZY.contains(name) || FOR_OTHER_THREADS.contains(name) || FIXED.contains(name);
  }

  /**
   * Whether a copy takes over the field's value. That includes all primitives, because the
   * modification counts of a list and of its views must stay equal.
   */
  static boolean isKeptInCopy(Field field) {
    return field.getType().isPrimitive() || FIXED.contains(nameOf(field));
  }

  private static String nameOf(Field field) {
    return field.getDeclaringClass().getName() + "." + field.getName();
  }

  /** Each line has a class and then some of its fields. */
  private static Set<String> fields(String table) {
    return table
        .lines()
        .map(line -> line.split(" ", -1))
        .flatMap(row -> Arrays.stream(row).skip(1).map(field -> "java." + row[0] + "." + field))
        .collect(Collectors.toSet());
  }
}
