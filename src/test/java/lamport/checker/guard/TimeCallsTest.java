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

/** Every way to the time of day gives the checker's reading, or is refused. */
class TimeCallsTest {
  private static final String HELPERS =
      """
      long kept; static final long LOADED = System.currentTimeMillis(); \
      final Clock clock = Clock.systemUTC(); final Date made = new Date(); \
      static final SimpleDateFormat OLD = new SimpleDateFormat("yyyy");""";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          System.currentTimeMillis()                                      | 2000000000000
          System.nanoTime()                                               | 1000000000
          ((LongSupplier) System::currentTimeMillis).getAsLong()          | 2000000000000
          ((Supplier<Date>) Date::new).get().getTime()                    | 2000000000000
          ((Supplier<Instant>) Instant::now).get()                        | 2033-05-18T03:33:20Z
          LocalTime.now(ZoneOffset.UTC)                                   | 03:33:20
          "" + Year.now() + LocalDate.now(clock)                          | 20332033-05-18
          Clock.offset(Clock.system(ZoneOffset.UTC), Duration.ofMillis(7)).millis() | 2000000000007
          made.toString().isEmpty() ? 0 : made.getTime()                  | 2000000000000
          Calendar.getInstance(Locale.US).getTimeInMillis()               | 2000000000000
          new GregorianCalendar().get(Calendar.YEAR)                      | 2033
          OLD.format(new Date())                                          | 2033
          new java.sql.Timestamp(LOADED).getTime()                        | 2000000000000
          Thread.currentThread().getName() + Thread.currentThread().getId() | main1
          """)
  void theReadingIsTheCheckers(String expression, String printed) {
    assertThat(
            with(HELPERS)
                .onRequest("System.out.print(" + expression + ");")
                .printedInOneRound(folder))
        .isEqualTo(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Clock.tickMillis(ZoneOffset.UTC);                                        | cannot steer
          InstantSource.system();                                                  | cannot steer
          abstract class Own extends Clock { static long now() { return systemUTC().millis(); } } Own.now(); | cannot steer
          java.time.chrono.IsoChronology.INSTANCE.dateNow();                       | cannot steer
          new GregorianCalendar() {};                                              | new GregorianCalendar
          class Own extends GregorianCalendar {} Own.getInstance();                | cannot steer
          new SimpleDateFormat() {};                                               | new SimpleDateFormat
          OLD.setTimeZone(TimeZone.getTimeZone("GMT+3"));                          | the static field Mine.OLD changes
          TimeZone.setDefault(null);                                               | TimeZone.setDefault
          Thread.currentThread().interrupt();                                      | uses threads
          System.out.print(System.identityHashCode(this));                         | hash code that varies
          """)
  void anyOtherWayIsRefused(String code, String cause) {
    assertThatThrownBy(() -> with(HELPERS).onRequest(code).printedInOneRound(folder))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aReadingThatChangesNoOutcomeAddsNoState() {
    int plain = states(with(HELPERS), 0);
    SourceTemplate printing =
        with(HELPERS)
            .onReceive(
                "System.out.println(OLD.format(new Date())); if (clock.millis() < 0) has = true;")
            .onMayEnter("System.out.println(System.nanoTime());");

    assertThat(states(printing, 2)).isEqualTo(plain);
    assertThat(states(with(HELPERS).onRequest("kept = clock.millis();"), 2))
        .isGreaterThan(5 * plain);
  }

  /** Each of these breaks I only if the time moves in one particular way. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          has = clock.millis() == LOADED + 1;         |                                             | 1 | 0 | gains a millisecond
          has = clock.millis() == LOADED + 2;         |                                             | 2 | 0 | gains a millisecond
          has = clock.millis() > LOADED + 60_000;     |                                             | 1 | 0 | gains a day
          has = clock.millis() != clock.millis();     |                                             | 1 | 0 | reads the time 2000000000000 to 2000000000001
          has = made.getTime() > LOADED;              |                                             | 0 | 1 | a skew of 1 ms
          kept = 1;                                   | if (clock.millis() > LOADED + 9) return true; | 1 | 0 | ENTERS
          """)
  void aReadingThatMattersIsFound(
      String request, String question, int jumps, int skew, String words) {
    SourceTemplate specimen =
        with(HELPERS).onRequest(request).onMayEnter(question == null ? "" : question);
    String less = jumps > 0 ? "--time-jumps " + (jumps - 1) : "--time-jumps 0";

    assertThat(specimen.check(folder, "--properties I --json " + less).summary())
        .isEqualTo("holds");
    assertThat(
            specimen
                .check(folder, "--properties I --time-jumps " + jumps + " --skew " + skew)
                .prose())
        .contains("violated (I)", words);
  }

  @Test
  void aPropertyMayNotReadTheTime() {
    String invariant =
        "@Invariant static boolean early(GlobalState<?, ?> s) { return System.nanoTime() != 7; }";

    assertThat(with(invariant).check(folder, "--properties early").err())
        .contains("Mine.java:10: a property reads the time of day");
  }

  @Test
  void aJmlInvariantIsJudgedAfterAJumpFromTheStart() {
    SourceTemplate specimen =
        with("boolean used; /*@ invariant used || System.nanoTime() < 2_000_000_000L; @*/")
            .onRequest("used = true;")
            .onReceive("used = true;");

    assertThat(specimen.check(folder, "--json --properties jml").summary()).isEqualTo("jml in 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"new SimpleDateFormat(\"MMMM\", %s)", "NumberFormat.getInstance(%s)"})
  void aFormatsLocaleIsPartOfTheState(String format) {
    SourceTemplate same =
        with("Format kept;").onRequest("kept = " + format.formatted("Locale.US") + ";");
    SourceTemplate varied =
        with("Format kept;")
            .onRequest(
                "kept = " + format.formatted("kept == null ? Locale.US : Locale.FRANCE") + ";")
            .onReceive("if (kept != null && !wants) kept = null;");

    assertThat(states(varied, 0)).isGreaterThan(states(same.onReceive(varied.receive()), 0));
  }

  private int states(SourceTemplate specimen, int jumps) {
    return specimen
        .check(folder, "--json --time-jumps " + jumps)
        .lastScope()
        .path("states")
        .asInt();
  }
}
