package lamport.checker.heap;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Set;
import java.util.Stack;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.Vector;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicMarkableReference;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.StampedLock;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A JDK class that a protocol may keep in a field.
 *
 * @param make builds one from distinct numbers below {@link #LIMIT}; one more number changes it
 */
@SuppressWarnings("JdkObsolete") // Students use these too.
record Sample(String name, Function<List<Integer>, Object> make) {
  static final int LIMIT = 100;

  private static final Character.UnicodeScript[] CONSTANTS = Character.UnicodeScript.values();

  @Override
  public String toString() {
    return name;
  }

  static List<Sample> all() {
    List<Sample> all = new ArrayList<>();
    addCollections(all);
    addMaps(all);
    addViews(all);
    addConcurrent(all);
    addValues(all);
    return all;
  }

  private static void addCollections(List<Sample> all) {
    List<Supplier<Collection<Integer>>> empty =
        List.of(
            ArrayList::new,
            LinkedList::new,
            Vector::new,
            Stack::new,
            ArrayDeque::new,
            PriorityQueue::new,
            () -> new PriorityQueue<>(Comparator.reverseOrder()),
            HashSet::new,
            LinkedHashSet::new,
            TreeSet::new,
            CopyOnWriteArrayList::new,
            CopyOnWriteArraySet::new,
            ConcurrentLinkedQueue::new,
            ConcurrentLinkedDeque::new,
            ConcurrentSkipListSet::new,
            ConcurrentHashMap::newKeySet,
            LinkedBlockingQueue::new,
            LinkedBlockingDeque::new,
            LinkedTransferQueue::new,
            PriorityBlockingQueue::new,
            () -> new ArrayBlockingQueue<>(LIMIT),
            () -> Collections.newSetFromMap(new HashMap<>()),
            () -> Collections.asLifoQueue(new ArrayDeque<>()),
            () -> Collections.synchronizedList(new ArrayList<>()),
            () -> Collections.synchronizedNavigableSet(new TreeSet<>()),
            () -> Collections.checkedList(new ArrayList<>(), Integer.class));
    empty.forEach(one -> add(all, numbers -> filled(one.get(), numbers, Collection::add)));
    add(all, List::copyOf);
    add(all, Set::copyOf);
    add(all, numbers -> Arrays.asList(numbers.toArray()));
    add(all, numbers -> Collections.unmodifiableSet(new HashSet<>(numbers)));
    add(all, numbers -> filled(new BitSet(), numbers, BitSet::set));
    add(all, numbers -> filled(new BitSet(1000), numbers, BitSet::set));
    add(all, numbers -> filled(new HashSet<>(), numbers, (set, i) -> set.add(CONSTANTS[i])));
    add(
        all,
        numbers ->
            filled(
                EnumSet.noneOf(Character.UnicodeScript.class),
                numbers,
                (set, i) -> set.add(CONSTANTS[i])));
  }

  private static void addMaps(List<Sample> all) {
    List<Supplier<Map<Object, Object>>> empty =
        List.of(
            HashMap::new,
            LinkedHashMap::new,
            TreeMap::new,
            Hashtable::new,
            IdentityHashMap::new,
            Properties::new,
            ConcurrentHashMap::new,
            ConcurrentSkipListMap::new,
            () -> Collections.synchronizedMap(new HashMap<>()),
            () -> Collections.synchronizedNavigableMap(new TreeMap<>()),
            () -> Collections.checkedMap(new HashMap<>(), Object.class, Object.class));
    for (Supplier<Map<Object, Object>> one : empty) {
      add(all, numbers -> mapOf(one.get(), numbers));
      add(all, numbers -> mapOf(one.get(), numbers).keySet());
      add(all, numbers -> mapOf(one.get(), numbers).values());
      add(all, numbers -> mapOf(one.get(), numbers).entrySet());
      add(all, numbers -> filled(one.get(), numbers, (map, i) -> map.put(CONSTANTS[i], i)));
    }
    // Keys that collide turn a bin into a tree.
    add(
        all,
        numbers ->
            filled(new ConcurrentHashMap<>(64), numbers, (map, i) -> map.put(i * 0x100000001L, i)));
    add(all, numbers -> Map.copyOf(mapOf(new HashMap<>(), numbers)));
    add(all, numbers -> Collections.unmodifiableMap(mapOf(new HashMap<>(), numbers)));
    add(all, numbers -> Collections.singletonMap(0, numbers.size()));
    add(
        all,
        numbers ->
            filled(
                new EnumMap<>(Character.UnicodeScript.class),
                numbers,
                (map, i) -> map.put(CONSTANTS[i], i)));
  }

  private static void addViews(List<Sample> all) {
    add(all, numbers -> mapOf(new TreeMap<>(), numbers).headMap(LIMIT));
    add(all, numbers -> mapOf(new TreeMap<>(), numbers).headMap(LIMIT).entrySet());
    add(all, numbers -> mapOf(new TreeMap<>(), numbers).descendingMap());
    add(all, numbers -> mapOf(new TreeMap<>(), numbers).descendingKeySet());
    add(all, numbers -> mapOf(new ConcurrentSkipListMap<>(), numbers).tailMap(0));
    add(all, numbers -> new TreeSet<>(numbers).subSet(0, LIMIT));
    add(all, numbers -> new TreeSet<>(numbers).descendingSet());
    add(all, numbers -> new ConcurrentSkipListSet<>(numbers).headSet(LIMIT));
    add(all, numbers -> filled(new ArrayList<>(), numbers, List::add).subList(0, numbers.size()));
    add(all, numbers -> new LinkedList<>(numbers).subList(0, numbers.size()));
    add(all, numbers -> new Vector<>(numbers).subList(0, numbers.size()));
    add(all, numbers -> new CopyOnWriteArrayList<>(numbers).subList(0, numbers.size()));
    add(all, numbers -> List.copyOf(numbers).subList(0, numbers.size()));
  }

  private static void addConcurrent(List<Sample> all) {
    addCounted(all, Semaphore::new);
    addCounted(all, CountDownLatch::new);
    addCounted(all, AtomicInteger::new);
    addCounted(all, AtomicLong::new);
    addCounted(all, AtomicReference::new);
    addCounted(all, i -> new AtomicBoolean(i % 2 == 0));
    addCounted(all, i -> new AtomicIntegerArray(new int[] {i}));
    addCounted(all, i -> new AtomicLongArray(new long[] {i}));
    addCounted(all, i -> new AtomicReferenceArray<>(new Object[] {i}));
    addCounted(all, i -> new AtomicStampedReference<>("", i));
    addCounted(all, i -> new AtomicMarkableReference<>("", i % 2 == 0));
    addCounted(all, i -> new LongAccumulator(Long::sum, i));
    add(all, numbers -> filled(new LongAdder(), numbers, (sum, i) -> sum.increment()));
    add(all, numbers -> filled(new DoubleAdder(), numbers, (sum, i) -> sum.add(1)));
    add(all, numbers -> filled(new ReentrantLock(), numbers, (lock, i) -> lock.lock()));
    add(
        all,
        numbers ->
            filled(new ReentrantLock(true), numbers, (lock, i) -> lock.lock()).newCondition());
    add(
        all,
        numbers ->
            filled(new ReentrantReadWriteLock(), numbers, (lock, i) -> lock.readLock().lock()));
    add(
        all,
        numbers ->
            filled(
                new ReentrantReadWriteLock(true), numbers, (lock, i) -> lock.writeLock().lock()));
    add(all, numbers -> filled(new StampedLock(), numbers, (lock, i) -> lock.asReadLock().lock()));
  }

  private static void addValues(List<Sample> all) {
    addCounted(all, BigInteger::valueOf);
    addCounted(all, i -> BigInteger.valueOf(-i - 1).shiftLeft(70));
    addCounted(all, i -> BigDecimal.valueOf(i, 2));
    addCounted(all, i -> new BigDecimal(BigInteger.valueOf(i + 1).shiftLeft(70), 3));
    addCounted(all, Duration::ofMillis);
    addCounted(all, Instant::ofEpochSecond);
    addCounted(all, Period::ofDays);
    addCounted(all, LocalDate::ofEpochDay);
    addCounted(all, LocalTime::ofSecondOfDay);
    addCounted(all, ZoneOffset::ofTotalSeconds);
    addCounted(all, i -> LocalDateTime.ofEpochSecond(i, 0, ZoneOffset.UTC));
    addCounted(all, i -> OffsetDateTime.ofInstant(Instant.EPOCH, ZoneOffset.ofTotalSeconds(i)));
    addCounted(
        all, i -> ZonedDateTime.ofInstant(Instant.ofEpochSecond(i), ZoneId.of("Europe/Paris")));
    addCounted(all, i -> DateTimeFormatter.ofPattern("HH'" + i + "'"));
    addCounted(all, i -> Locale.forLanguageTag("en-" + (100 + i)));
    addCounted(all, i -> Level.parse(String.valueOf(i)));
    addCounted(all, i -> Pattern.compile("a", i % 2 * Pattern.CASE_INSENSITIVE));
    addCounted(all, i -> new UUID(0, i));
    addCounted(all, Optional::of);
    addCounted(all, OptionalInt::of);
    addCounted(all, i -> new AbstractMap.SimpleEntry<>(0, i));
    addCounted(all, i -> Map.entry(i, 0));
    addCounted(all, i -> "n" + i);
    addCounted(all, i -> IntStream.range(0, i).toArray());
    add(all, numbers -> filled(new StringBuilder(), numbers, StringBuilder::append));
    add(all, numbers -> filled(new StringBuffer(), numbers, StringBuffer::append));
    add(all, numbers -> filled(new StringJoiner(","), numbers, (text, i) -> text.add("n" + i)));
    add(all, numbers -> filled(new IntSummaryStatistics(), numbers, IntSummaryStatistics::accept));
  }

  private static void add(List<Sample> all, Function<List<Integer>, Object> make) {
    all.add(
        new Sample(all.size() + ": " + make.apply(List.of(1, 2, 3)).getClass().getName(), make));
  }

  private static void addCounted(List<Sample> all, IntFunction<Object> make) {
    add(all, numbers -> make.apply(numbers.size()));
  }

  private static <M extends Map<Object, Object>> M mapOf(M map, List<Integer> numbers) {
    return filled(map, numbers, (one, i) -> one.put(i, i));
  }

  private static <T> T filled(T object, List<Integer> numbers, BiConsumer<T, Integer> put) {
    numbers.forEach(number -> put.accept(object, number));
    return object;
  }
}
