package lamport.checker.guard;

import static lamport.checker.guard.SourceTemplate.with;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Code as it is really written is taken, and no part of its state goes unseen. */
class OrdinaryCodeTest {
  @TempDir Path folder;

  static Stream<SourceTemplate> harmless() {
    String key = "enum Key { A, B, C } static class Box { int v; Box(int v) { this.v = v; } }";
    return Stream.of(
        with("static int neverChanged = 3; static final List<String> NAMES = List.of(\"a\"); static final Random DIE = new Random();"
                + " static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger(\"x\");"
                + " public static void main(String[] a) throws Exception { Thread.sleep(DIE.nextInt()); System.exit(0); }")
            .onRequest(
                "LOG.info(NAMES.get(0) + neverChanged); System.err.printf(\"%d%n\", self); new Exception().printStackTrace();"),
        with("Network<Object> current; synchronized void keep(Network<Object> net) { current = net; }")
            .onRequest("keep(net);")
            .onReceive("keep(net); net = current;"),
        with("class Token { int from = self; public boolean equals(Object o) { return true; } public int hashCode() { throw new Error(); } }")
            .sending("new Token()")
            .onReceive("((Token) m).from = -1;"),
        with("").sending("null"),
        // Equal messages are still two objects, also when a history is replayed.
        with("record Token(int value) {} Object last, older;")
            .sending("new Token(0)")
            .onReceive("assert m != last; older = last; last = m;"),
        with("enum Key { A } Set<Key> keys = EnumSet.noneOf(Key.class); static class Late { static final Set<Key> ALL = EnumSet.allOf(Key.class); }")
            .onRequest("keys.addAll(Late.ALL);"),
        with("").sending("new Object() { int[] hops = {0}; }"),
        with("record Token(List<Integer> path, Optional<String> note) {}")
            .sending("new Token(List.of(self), Optional.empty())"),
        with("IntSupplier token(int id) { return () -> id; }")
            .sending("token(self)")
            .onReceive("assert ((IntSupplier) m).getAsInt() == from;"),
        with(key + " Set<Box> boxes() { return new HashSet<>(List.of(new Box(1), new Box(2))); }")
            .sending("boxes()")
            .onReceive(
                "var got = (Set<Box>) m; for (Box b : new ArrayList<>(got)) assert got.remove(b);"),
        with(key
                + " Map<Key, Integer> counts = new HashMap<>(); Set<Box> boxes = new HashSet<>(); Box mine;")
            .onRequest(
                "for (Key k : Key.values()) counts.put(k, 1); boxes.clear(); boxes.add(mine = new Box(0));"
                    + " boxes.add(new Box(0)); boxes.add(new Box(2)); boxes.removeIf(b -> b.v == 2); assert boxes.size() == 2;")
            .onMayEnter(
                "int sum = 0; for (int c : counts.values()) sum += c; assert sum == 3 && boxes.contains(mine);"),
        with("")
            .onRequest(
                "for (int p : Set.of(0, 1)) System.out.println(p); switch (\"a\") { case \"a\": break; default: has = true; }"));
  }

  @ParameterizedTest
  @MethodSource("harmless")
  void isTaken(SourceTemplate specimen) {
    Cli result = specimen.check(folder, "--json");

    assertThat(result.err()).isEmpty();
    assertThat(result.summary()).isEqualTo("holds");
  }

  /**
   * Each holder has two states that differ in nothing else, and the protocol goes wrong in the
   * second. The token reaches a process that asks for nothing, so only the holder tells them apart.
   */
  static Stream<SourceTemplate> hiddenInPlainSight() {
    Stream<SourceTemplate> collections =
        Stream.of(
                "ArrayList<Integer>()",
                "LinkedList<Integer>()",
                "Stack<Integer>()",
                "ArrayDeque<Integer>()",
                "PriorityQueue<Integer>(Comparator.reverseOrder())",
                "TreeSet<Integer>(Comparator.comparing((Integer i) -> i).thenComparingInt(i -> -i))",
                "HashSet<Integer>()",
                "LinkedHashSet<Integer>()",
                "ConcurrentLinkedQueue<Integer>()",
                "ConcurrentLinkedDeque<Integer>()",
                "ConcurrentSkipListSet<Integer>()",
                "CopyOnWriteArrayList<Integer>()",
                "LinkedBlockingQueue<Integer>()",
                "ArrayBlockingQueue<Integer>(2)",
                "PriorityBlockingQueue<Integer>()",
                "ArrayList<Integer>() { public Object[] toArray() { return new Object[0]; } }")
            .map(
                type ->
                    holder(
                        "Collection<Integer> c = new " + type + ";", "c.add(1);", "c.contains(1)"));
    Stream<SourceTemplate> maps =
        Stream.of(
                "HashMap",
                "LinkedHashMap",
                "TreeMap",
                "Hashtable",
                "ConcurrentHashMap",
                "ConcurrentSkipListMap",
                "IdentityHashMap")
            .map(
                type ->
                    holder(
                        "Map<TimeUnit, Integer> c = new " + type + "<>(Map.of(TimeUnit.DAYS, 0));",
                        "c.put(TimeUnit.DAYS, 1);",
                        "c.get(TimeUnit.DAYS) == 1"));
    Stream<SourceTemplate> others =
        Stream.of(
            holder("AtomicLong c = new AtomicLong();", "c.set(1);", "c.get() == 1"),
            holder("BitSet c = new BitSet();", "c.set(70);", "c.get(70)"),
            holder("StringBuilder c = new StringBuilder();", "c.append('x');", "c.length() > 0"),
            holder("double[][] c = {{0.0}};", "c[0][0] = -0.0;", "1 / c[0][0] < 0"),
            holder(
                "EnumSet<TimeUnit> c = EnumSet.noneOf(TimeUnit.class);",
                "c.add(TimeUnit.DAYS);",
                "!c.isEmpty()"),
            holder(
                "static class L extends ArrayList<Integer> { int extra; } L c = new L();",
                "c.extra = 1;",
                "c.extra == 1"),
            holder(
                "List<Integer> c = Collections.synchronizedList(new ArrayList<>(List.of(1, 2)));",
                "Collections.reverse(c);",
                "c.get(0) == 2"),
            holder(
                "BooleanSupplier of(boolean b) { return () -> b; } BooleanSupplier c = of(false);",
                "c = of(true);",
                "c.getAsBoolean()"),
            holder("int[] a = {0}, c = {0};", "c = a;", "c == a"),
            holder(
                "static final Object A = new Object(), B = new Object(); Object c = A;",
                "c = B;",
                "c == B"),
            holder("String c = \"x\";", "c = new String(\"x\");", "c != \"x\""),
            holder("Long a = 1000L, c = a;", "c = 1000L;", "c != a"),
            holder("BitSet c = new BitSet();", "c.set(70); c.clear(70);", "c.size() > 64"),
            holder(
                "static class L extends ArrayList<Integer> { int changes() { return modCount; } } L c = new L();",
                "c.add(1); c.clear();",
                "c.changes() > 0"),
            holder("ReentrantLock c = new ReentrantLock();", "c.lock();", "c.isLocked()"),
            holder(
                "Logger c = Logger.getLogger(\"a\");",
                "c = Logger.getLogger(\"b\");",
                "c.getName().equals(\"b\")"),
            holder("Object c = 1;", "c = 1L;", "c instanceof Long"),
            holder(
                "Set<Integer> c = new HashSet<>(List.of(1, 16));",
                "c = new HashSet<>(64); c.add(1); c.add(16);",
                "c.iterator().next() == 1"));
    return Stream.of(collections, maps, others).flatMap(stream -> stream);
  }

  @ParameterizedTest
  @MethodSource("hiddenInPlainSight")
  void isSeen(SourceTemplate specimen) {
    assertThat(specimen.check(folder, "--json --properties I").summary()).startsWith("I in ");
  }

  @ParameterizedTest
  @CsvSource({"BitSetClone, holds", "ConsoleLogger, holds", "Locked, holds", "KeptView, I in 8"})
  void theLibrarysCachesAreNoChange(String name, String verdict) {
    Cli result =
        Cli.run(
            "check --json --processes 2 --properties I,III",
            Fixtures.submission("library/" + name));

    assertThat(result.summary()).startsWith(verdict);
  }

  @Test
  void aStaticLockIsNeverFoundHeldByAnotherRun() {
    Path file =
        with("static final ReentrantLock LOCK = new ReentrantLock();")
            .onReceive(
                "if (!LOCK.tryLock()) throw new IllegalStateException(); for (int i = 0; i < 500; i++) {} LOCK.unlock();")
            .write(folder);

    Cli result =
        Cli.run("simulate --json --properties I,III --threads 4 --runs 200 --processes 3", file);

    assertThat(result.summary()).isEqualTo("holds");
  }

  @Test
  void aReceiverGetsACopy() {
    SourceTemplate echo =
        with("static final int[] ONE = {0};")
            .sending("ONE")
            .onReceive("assert m != ONE && ((int[]) m)[0] == 0; ((int[]) m)[0] = 1;");

    assertThat(echo.check(folder, "--json --duplicate 1 --properties III").summary())
        .isEqualTo("holds");
  }

  @Test
  void itsTextCannotSteerTheTerminal() {
    SourceTemplate noisy =
        with("")
            .sending("\"\\033[2J\\n\"")
            .onRequest("System.out.print(\"\\033[31m\");")
            .onMayEnter("if (wants) return true;");

    assertThat(noisy.check(folder, "").out())
        .contains("\\u001b[31m", "\\u001b[2J\\n")
        .doesNotContain("\033");
  }

  private static SourceTemplate holder(String field, String change, String isChanged) {
    return with(field)
        .onReceive("if (!wants && !(" + isChanged + ")) { " + change + " }")
        .onMayEnter("if (" + isChanged + ") return true;");
  }
}
