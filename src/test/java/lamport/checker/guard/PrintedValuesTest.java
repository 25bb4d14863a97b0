package lamport.checker.guard;

import static lamport.checker.guard.SourceTemplate.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import lamport.semantics.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The time of day may be printed, and may go nowhere else. */
class PrintedValuesTest {
  private static final String HELPERS =
      """
      long kept; String text; static long shared; \
      final StringBuilder journal = new StringBuilder(); final Object[] slots = {0}; \
      static final Logger LOG = Logger.getLogger("mine"); \
      static final SimpleDateFormat OLD = new SimpleDateFormat("HH:mm:ss"); \
      static final DateTimeFormatter NEW = DateTimeFormatter.ofPattern("HH:mm:ss").withZone(ZoneId.systemDefault()); \
      static long now() { return System.nanoTime(); } \
      static <T> T same(T value) { return value; } \
      void keep(Object value) { slots[0] = value; } \
      void log(String format, Object... values) { System.out.printf("[" + LocalTime.now() + "] " + format + "%n", values); } \
      public static void main(String[] words) { while (now() < 0) {} }""";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          long t = now(); t -= now() / 1000; System.err.printf("at %.1f%n", t / 1e6);           | at -?\\d+.\\d
          System.out.println(new Date() + " " + OLD.format(new Date(now())));                   | \\d{4} \\d\\d:\\d\\d:\\d\\d
          LOG.info(() -> "at " + NEW.format(Instant.now()));                                    | at \\d\\d:\\d\\d:\\d\\d
          LOG.log(Level.INFO, "at {0}", new Object[] {LocalTime.now().withNano(0)});            | at \\d\\d:\\d\\d
          log("P%d at %d", self, System.currentTimeMillis());                                   | \\] P0 at \\d+
          var b = new StringBuilder("P0"); b.insert(0, same(now())); System.out.print(b); text = same("x"); | \\dP0
          String t = String.format("%tT", Calendar.getInstance()); List.of(7).forEach(p -> log(t + p)); | :\\d\\d7
          Instant t = Instant.now(); log("" + Duration.between(t, Instant.now()).toMillis());   | \\] \\d+
          var j = new StringJoiner(" "); j.add(List.of(LocalDate.now().plusDays(1)).toString()).add("x"); log(j.toString()); | \\d\\] x
          String t = "" + now(); log(t); if (n < 0) throw new IllegalStateException(t);         | \\] -?\\d+
          var c = Calendar.getInstance(); c.setTimeInMillis(now()); log(Objects.requireNonNull("y" + c.get(Calendar.YEAR))); | y\\d+
          log(new DateTimeFormatterBuilder().appendPattern("'h'HH").toFormatter().format(LocalTime.now())); | h\\d\\d
          log(Thread.currentThread().getName() + new java.sql.Timestamp(now() % 1000));         | \\w19\\d\\d-
          """)
  void aTimeThatIsOnlyPrintedIsTaken(String code, String printed) {
    assertThat(with(HELPERS).onRequest(code).printedInOneRound(folder)).containsPattern(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kept = now();                                                                  | the field Mine.kept
          shared = now() * 0;                                                            | the field Mine.shared
          long t = now(); log("" + t); text = same("at " + t);                           | the field Mine.text
          long t = 0; for (int i = 0; i < 2; i++) { kept = t; t = now(); }               | the field Mine.kept
          net.send(0, OLD.format(new Date()));                                           | a message
          if (LocalTime.now().getHour() > 24) has = true;                                | a branch
          switch ((int) now()) { case 0: has = true; }                                   | a branch
          keep(Instant.now());                                                           | an array at Mine.java:10
          Object[] a = {0}; a[0] = now(); kept = (Long) a[0];                            | the field Mine.kept
          Object[] a = {0}; Object[][] b = {a}; b[0][0] = now(); text = "" + a[0];       | an array
          journal.append(now());                                                         | a StringBuilder made elsewhere
          var b = new StringBuilder(); keep(b); b.append("at ").append(now());           | an array
          var b = new StringBuilder(); (self < 0 ? b : journal).append(now());           | a StringBuilder made elsewhere
          new ArrayList<Long>().add(now());                                              | ArrayList.add
          record Line(long t) {} log("" + new Line(now()));                              | the field Mine$1Line.t
          try { log("" + 1 / (now() % 2)); } catch (ArithmeticException e) { has = true; } | could throw
          try { log("" + slots[(int) now()]); } catch (RuntimeException e) { has = true; } | could throw
          log(LocalTime.now().toString().substring(0, 12));                              | String.substring
          log("%c", (int) now());                                                        | a format that could throw
          System.out.printf("%" + now() % 2 + "d", 1);                                   | a format that could throw
          log("" + Duration.ofMillis(now()).toNanos());                                  | an overflow
          try { throw new Error("" + now()); } catch (Error e) { text = e.getMessage(); } | could be caught
          List.of(now()).forEach(t -> kept = t);                                         | List.forEach
          long t = now(); List.of(1).forEach(p -> kept = t);                             | the field Mine.kept
          LongSupplier s = () -> now(); kept = s.getAsLong();                            | the field Mine.kept
          kept = Stream.of(1).map(p -> now()).findFirst().get();                         | Stream.map
          interface Sink { void put(long t); } Sink s = t -> kept = t; s.put(now());     | Mine$1Sink.put
          class A { void put(long t) {} } A a = new A() { void put(long t) { kept = t; } }; a.put(now()); | the field Mine.kept
          class A { long get() { return 0; } } A a = new A() { long get() { return now(); } }; kept = a.get(); | the field Mine.kept
          text = "" + new Object() { public String toString() { return "" + now(); } };  | the result of Mine$1.toString
          class A { public long getAsLong() { return now(); } } class B extends A implements LongSupplier {} kept = ((LongSupplier) new B()).getAsLong(); | the result of
          Date d = new Date(0); d.setTime(now()); kept = d.getTime();                    | the field Mine.kept
          keep(new Date() {});                                                           | a subclass
          log("%d%s", now(), new Formattable() { public void formatTo(java.util.Formatter f, int a, int b, int c) { text = "" + f; } }); | through the library
          """)
  void anyOtherUseIsRefusedByName(String code, String leak) {
    assertThatThrownBy(() -> with(HELPERS).onRequest(code).printedInOneRound(folder))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("Mine.java:1", "reads the wall clock", leak);
  }

  @Test
  void aFormatCannotBeExtendedToGetAtTheTime() {
    SourceTemplate specimen = with("").onRequest("new SimpleDateFormat() {};");

    assertThatThrownBy(() -> specimen.printedInOneRound(folder))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("new SimpleDateFormat");
  }

  @Test
  void aCheckPassesWithTheTimePrintedInEveryStep() {
    SourceTemplate specimen =
        with(HELPERS).onReceive("log(OLD.format(new Date()));").onMayEnter("log(\"asked\");");

    assertThat(specimen.check(folder, "--json").summary()).isEqualTo("holds");
  }
}
