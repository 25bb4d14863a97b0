package lamport.checker.guard;

import static lamport.checker.guard.SourceTemplate.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.logging.Logger;
import lamport.Cli;
import lamport.Fixtures;
import lamport.semantics.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A logger prints its records, and is no way to share memory. */
class LoggingTest {
  private static final String LOG =
      "static final Logger LOG = Logger.getLogger(\"mine.node\"); int lines; ";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          { LOG.setUseParentHandlers(false); LOG.addHandler(new ConsoleHandler()); } | INFO: loud\\n
          { LOG.setFilter(Objects::nonNull); System.setProperty("java.util.logging.SimpleFormatter.format", "%q"); } | INFO: loud\\n
          static { LogManager.getLogManager().reset(); } | INFO: loud\\n
          static { Logger root = Logger.getLogger(""); root.setLevel(Level.ALL); for (Handler h : root.getHandlers()) { h.setLevel(Level.ALL); h.setFormatter(new Formatter() { public String format(LogRecord r) { return r.getMessage().isEmpty() ? "" : r.getMessage() + r.getMillis(); } }); } } | INFO: loud\\nFINE: quiet\\n
          static { Logger.getLogger("").getHandlers()[0].setFormatter(new SimpleFormatter() { public String format(LogRecord r) { var w = new java.io.StringWriter(); new java.io.PrintWriter(w).print(cut(r)); return w.toString(); } }); } static String cut(LogRecord r) { return r.getMessage().substring(0, 2); } | INFO: loud\\n
          final Handler out = new ConsoleHandler() {{ setOutputStream(System.out); }}; { Logger.getLogger("mine").addHandler(out); } | INFO: loud\\n
          { LOG.setUseParentHandlers(false); LOG.addHandler(new Handler() { public void publish(LogRecord r) { if (isLoggable(r)) System.out.print("P" + self + r.getMessage()); } public void flush() {} public void close() {} }); } | INFO: loud\\n
          """)
  void printsUnderItsStep(String setup, String printed) {
    SourceTemplate specimen =
        with(LOG + setup).onRequest("LOG.info(\"loud\"); LOG.fine(() -> \"quiet\");");

    assertThat(specimen.printedInOneRound(folder)).matches(printed);
    assertThat(Logger.getLogger("mine.node").getHandlers()).isEmpty();
  }

  @Test
  void aLogFormatDoesNotOutliveTheCheck() {
    String property = "java.util.logging.SimpleFormatter.format";
    String setup = "static { System.setProperty(\"" + property + "\", \"<%3$s %5$s>\"); } ";
    String request = "LOG.log(Level.INFO, \"round {0}\", 1);";

    String printed = with(setup + LOG).onRequest(request).printedInOneRound(folder);

    assertThat(printed).isEqualTo("INFO: round 1\n");
    assertThat(System.getProperty(property)).isNull();
  }

  @Test
  void handlersDoNotPileUpOverTheManyConstructionsOfACheck() {
    Cli result =
        with(LOG + "{ LOG.setUseParentHandlers(false); LOG.addHandler(new ConsoleHandler()); }")
            .onRequest("if (self == 0) LOG.info(\"loud\");")
            .onMayEnter("if (wants) return true;")
            .check(folder, "--properties I");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).containsOnlyOnce("loud");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          has = LOG.isLoggable(Level.FINE); LOG.setLevel(Level.FINE);               | level is both read and changed
          LOG.setLevel(Level.FINE); LOG.fine(() -> "" + lines++);                   | level is both read and changed
          LOG.addHandler(new ConsoleHandler()); lines = LOG.getHandlers().length;   | handlers are both read and changed
          has = LOG.getUseParentHandlers();                                         | reads what a logger holds
          has = new ConsoleHandler().getLevel() == Level.ALL;                       | reads what a logger holds
          LOG.setFilter(r -> lines++ > 0); LOG.info("x");                           | may change something (the field Mine.lines
          var all = new ArrayList<String>(); var h = new ConsoleHandler(); h.setFormatter(new Formatter() { public String format(LogRecord r) { all.add(r.getMessage()); return ""; } }); LOG.addHandler(h); LOG.info("x"); | may change something (by ArrayList.add
          var seen = new ArrayList<Object>(); LOG.setFilter(seen::add); LOG.info("x"); | may change something (by ArrayList.add
          try { new FileHandler("mine.log"); } catch (java.io.IOException e) {}     | does I/O
          """)
  void aWayToShareMemoryIsRefused(String code, String cause) {
    assertThatThrownBy(() -> with(LOG).onRequest(code).printedInOneRound(folder))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("Mine.java:11: ", cause);
  }

  @Test
  void aLevelThatIsReadMustBeTheSameForAllProcesses() {
    assertThat(checkWithLevel("Level.ALL").status()).isZero();
    assertThat(checkWithLevel("self == 0 ? Level.ALL : Level.OFF").err())
        .contains("level is both read and changed");
  }

  private Cli checkWithLevel(String level) {
    Path file = with(LOG).onRequest("if (LOG.isLoggable(Level.FINE)) lines = 1;").write(folder);
    String constructor = "this.n = n; LOG.setLevel(" + level + ");";
    Fixtures.write(file, Fixtures.read(file).replace("this.n = n;", constructor));
    return Cli.run("check --processes 2 --properties I", file);
  }
}
