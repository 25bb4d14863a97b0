package lamport.checker.guard;

import static lamport.checker.guard.SourceTemplate.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each of these would pass, or pass by luck, if it were not refused. */
class RefusalsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          new Thread(() -> {}).start();                              | uses threads
          CompletableFuture.runAsync(() -> {});                      | uses threads
          List.of(1).parallelStream().count();                       | uses threads
          Thread.sleep(1);                                           | sleeps or waits
          TimeUnit.SECONDS.sleep(1);                                 | sleeps or waits
          synchronized (this) { wait(); }                            | sleeps or waits
          new Random(1).nextInt();                                   | uses randomness
          Math.random();                                             | uses randomness
          Collections.shuffle(new ArrayList<>());                    | uses randomness
          UUID.randomUUID();                                         | uses randomness
          class Die extends Random {} new Die().nextInt();           | uses randomness
          interface Roll { int nextInt(); } class Die extends Random implements Roll {} Roll r = new Die(); r.nextInt(); | uses randomness
          try { Math.random(); } catch (Throwable ignored) {}        | uses randomness
          new java.io.File("absent").exists();                       | does I/O
          new Scanner(System.in);                                    | does I/O
          System.setProperty("mode", "x");                           | effects the checker cannot see
          ModuleLayer.boot();                                        | effects the checker cannot see
          has = new StringBuilder().hashCode() == 0;                 | hash code that varies
          System.exit(0);                                            | calls System.exit
          System.getProperty("mode");                                | effects the checker cannot see
          getClass().getDeclaredFields();                            | effects the checker cannot see
          has = new Object().hashCode() == 0;                        | hash code that varies
          has = Objects.hash(TimeUnit.DAYS) == 0;                    | hash code that varies
          while (wants) {}                                           | does not return
          Stream.iterate(0, i -> i).forEach(i -> {});                | does not return
          new LinkedBlockingQueue<Object>().take();                  | does not return
          net.send(n, "x");                                          | process 2, which does not exist
          net.send(-1, "x");                                         | process -1, which does not exist
          net.send(0, this);                                         | holds the process that sent it
          """)
  void aCallIsRefusedWithItsLine(String code, String cause) {
    assertRefused(with("").onRequest(code), "Mine.java:11: ", cause);
  }

  static Stream<Arguments> hiddenInputs() {
    String box = "static class Box { int value; }";
    String keys = "enum Key { A, B } int first;";
    return Stream.of(
        arguments(
            with("static int count;").onRequest("count++;"), "static field Mine.count changes"),
        arguments(with("static int next; int id = next++;"), "static field Mine.next changes"),
        arguments(
            with("static final Set<Integer> SEEN = new HashSet<>();").onRequest("SEEN.add(self);"),
            "static field Mine.SEEN changes"),
        arguments(
            with("static class Late { static final int[] T = {0}; }").onRequest("Late.T[0] = 1;"),
            "static field Late.T changes"),
        arguments(
            with("enum Shared { ONE; int uses; }").onRequest("Shared.ONE.uses = 1;"),
            "static field Shared.ONE changes"),
        arguments(
            with("static Object a = new Object(), b = new Object(), turn = a;")
                .onRequest("turn = b;"),
            "static field Mine.turn changes"),
        arguments(
            with("static boolean asked;").onMayEnter("asked = true;"),
            "static field Mine.asked changes"),
        arguments(
            with(box).onRequest("Box b = new Box(); net.send(self, b); b.value++;"),
            "changed after it was sent (it is now Box(value=1))"),
        arguments(
            with("int[] vector = {0}; record Token(int[] vector) {}")
                .sending("new Token(vector)")
                .onRequest("vector[0] = 1;"),
            "changed after it was sent"),
        arguments(
            with(box + " record Parcel(Object content) {}")
                .onRequest("Box b = new Box(); net.send(self, new Parcel(b)); b.value++;"),
            "changed after it was sent"),
        arguments(
            with("record Next(int v) { Next { v++; } } static class Parcel { final Object next = new Next(0); }")
                .sending("new Parcel()"),
            "constructor changes its arguments"),
        arguments(
            with(box + " Box kept;")
                .onRequest("kept = new Box(); net.send(self, kept);")
                .onReceive("if (kept != null && from != self) kept.value = 1;"),
            "changed after it was sent (it is now Box(value=1))"),
        arguments(
            with("List<Integer> kept = new ArrayList<>();")
                .onRequest("net.send(self, Collections.unmodifiableList(kept));")
                .onReceive("if (from == self && m instanceof List && kept.isEmpty()) kept.add(1);"),
            "changed after it was sent"),
        arguments(
            with("boolean asked;").onMayEnter("asked = true;"),
            "mayEnter() changes the field Mine.asked"),
        arguments(
            with("Deque<Integer> queue = new ArrayDeque<>(List.of(1));")
                .onMayEnter("queue.poll();"),
            "mayEnter() changes the field Mine.queue"),
        arguments(
            with("Network<Object> kept;")
                .onRequest("kept = net;")
                .onReceive("if (kept != null) kept.broadcast(1);"),
            "Mine.java:12: a Network is used after"),
        arguments(
            with("class Token { int sender() { return self; } }")
                .sending("new Token()")
                .onReceive("((Token) m).sender();"),
            "Mine.java:10: a message reads the process that sent it"),
        arguments(
            with("record Token(int hops) { Token { hops++; } }").sending("new Token(0)"),
            "a copy of the message Token(hops=1) differs"),
        arguments(
            with(keys)
                .onRequest(
                    "first = new HashSet<>(List.of(Key.A, Key.B)).iterator().next().ordinal();"),
            "Mine.java:11: the outcome depends on the order"),
        arguments(
            with(keys).onRequest("first = new ArrayList<>(Set.of(1, 2)).get(0);"),
            "the outcome depends on the order"),
        arguments(
            with(keys)
                .onRequest(
                    "first = Stream.of(Map.of(1, 1, 2, 2).values()).flatMap(Collection::stream).findFirst().get();"),
            "the outcome depends on the order"),
        arguments(
            with(box + " Set<Box> boxes = new HashSet<>();")
                .onRequest(
                    "if (boxes.isEmpty()) for (int i = 0; i < 3; i++) { Box b = new Box(); b.value = i; boxes.add(b); }")
                .onMayEnter(
                    "if (boxes.stream().map(b -> b.value).toList().equals(List.of(1, 2, 0))) return true;"),
            "Mine.java:13: the outcome depends on the order"),
        arguments(
            with("String name;").onRequest("name = \"\" + new Object();"),
            "the field Mine.name differs"),
        arguments(
            with("Iterator<Integer> turn = new ArrayList<>(List.of(1)).iterator();"),
            "(in the field Mine.turn) cannot be read"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("hiddenInputs")
  void aHiddenInputIsRefusedByName(SourceTemplate specimen, String cause) {
    assertRefused(specimen, cause);
  }

  @ParameterizedTest
  @CsvSource({"clock = clock + 1, changes the field", "asked = true, changes the field"})
  void readingTheClockMustChangeNothing(String write, String cause) {
    String source =
        Fixtures.read(Fixtures.submission("QueueMutex"))
            .replace(
                "public long time() {",
                "boolean asked; public long time() { if (clock > 2) " + write + ";");

    Cli result =
        Cli.run("check --processes 2", Fixtures.write(folder.resolve("Mine.java"), source));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("time() " + cause);
  }

  @Test
  void anExceptionIsAViolationWithTheUsersFrames() {
    SourceTemplate specimen =
        with("int[] slots = {0}; void note(int i) { slots[i] = 1; }")
            .onReceive("if (wants) note(from);");

    Cli result = specimen.check(folder, "");

    assertThat(result.status()).isEqualTo(1);
    Fixtures.assertMatchesExpected("exception", result.out());
  }

  static Stream<Arguments> exceptions() {
    return Stream.of(
        arguments(with("int bad = 1 / 0;"), 0),
        arguments(with("static int bad = Integer.parseInt(\"x\");"), 0),
        arguments(with("").onRequest("assert self > 0;"), 1),
        arguments(with("void dive() { dive(); }").onRequest("dive();"), 1),
        arguments(with("Object none;").onMayEnter("none.toString();"), 2),
        arguments(
            with("enum Key { A, B }")
                .onRequest(
                    "var keys = new HashSet<>(List.of(Key.values())); for (Key k : keys) keys.remove(k);"),
            1));
  }

  @ParameterizedTest
  @MethodSource("exceptions")
  void pastAnExceptionNothingHolds(SourceTemplate specimen, int steps) {
    assertThat(specimen.check(folder, "--json").summary())
        .isEqualTo("I unknown, III unknown, exception in " + steps);
  }

  private void assertRefused(SourceTemplate specimen, String... parts) {
    Cli result = specimen.check(folder, "");

    assertThat(result.err()).hasLineCount(1).contains("cannot be checked").contains(parts);
    assertThat(result.status()).isEqualTo(2);
  }
}
