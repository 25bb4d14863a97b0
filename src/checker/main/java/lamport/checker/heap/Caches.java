package lamport.checker.heap;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The fields of JDK classes that follow from the others, and so are left out of a form. A field
 * that is not listed counts, so a new JDK can cause a refusal but no wrong pass.
 */
final class Caches {
  /** Filled on demand, or counters for failing fast. Where releases differ, both names stand. */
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

  /** No other thread uses a process's lock: none is queued, and its state counts every hold. */
  private static final Set<String> FOR_OTHER_THREADS =
      fields(
          """
          util.concurrent.locks.AbstractQueuedLongSynchronizer head tail
          util.concurrent.locks.AbstractQueuedSynchronizer head tail
          util.concurrent.locks.ReentrantReadWriteLock$Sync cachedHoldCounter firstReaderHoldCount
          """);

  /** Set once by a constructor, so a copy needs them. */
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

  /** Whether a copy takes a cache's value as it is. Counters must stay in step with each other. */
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
