package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Limits;
import lamport.checker.engine.Query;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Subject;
import lamport.checker.load.Submission;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Bound;
import lamport.semantics.Refusal;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A check ends. The time limits here only turn a hang into a failure. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NoHangTest {
  private static final Path DEFERRING =
      Fixtures.RESOURCES.resolve("plan/right/StaticDeferring.java");
  private static final String SWITCH = "static boolean verbose = false;";
  private static final String USE = "if (verbose) System.out.println(m);";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          static boolean verbose;                                                           | if (verbose) System.out.println(m);
          static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger("d"); | LOG.fine("gets");
          static final int[] SCRATCH = new int[1];                                          | SCRATCH[0] = from; from = SCRATCH[0]; SCRATCH[0] = 0;
          int unused;                                                                       | synchronized (from < self ? Note.class : getClass()) { synchronized (from < self ? getClass() : Note.class) { unused = 0; } }
          """)
  @Tag("slow")
  void whatProcessesShareDoesNotDeadlockTheThreads(String field, String use) {
    Path file = Fixtures.edited(DEFERRING, folder, SWITCH, field, USE, use);

    for (int attempt = 0; attempt < 3; attempt++) {
      assertThat(Cli.run("check --json --processes 3 --app-messages 0 --threads 4", file).summary())
          .isEqualTo("holds");
    }
  }

  @Tag("slow")
  @Test
  void aClassWithAStaticSwitchPassesTheWholePlan() {
    assertThat(Cli.run("check --json --threads 2", DEFERRING).summary()).isEqualTo("holds");
  }

  @Test
  void aCallThatNeverReturnsBlocksNoLaterOne() {
    Path file =
        Fixtures.edited(
            DEFERRING,
            folder,
            USE,
            "LOCK.readLock().lock(); LOCK.writeLock().lock();",
            SWITCH,
            "static final java.util.concurrent.locks.ReadWriteLock LOCK = new java.util.concurrent.locks.ReentrantReadWriteLock();");
    Subject subject =
        Submission.load(
            List.of(file),
            List.of(),
            new ProtocolChoice(null, null, null, false, note -> {}),
            SpecChoice.OWN);
    Stepping stepping = new Stepping(subject, subject.requirements(), 2, Limits.NONE);
    Run run =
        Run.empty(Scope.smallest())
            .then(List.of(new Step(Mutex.REQUEST, 0), new Step(Mutex.DELIVER, 1, 0)));

    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(() -> stepping.play(run))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("a call does not return");
    }
  }

  @Tag("slow")
  @Test
  void aSearchThatDoesNotStopWhenTimeIsUpIsAbandoned() {
    Subject subject = BuiltIn.named("lamport").orElseThrow().load();
    CompletableFuture<Exploration> never = new CompletableFuture<>();
    List<Stage> stages =
        List.of(Stage.required(Scope.smallest(), (query, control) -> never.join(), Limits.NONE));
    Plan plan =
        new Plan(
            stages,
            subject.requirements(),
            ProtocolAnnotations.of(subject),
            0.1,
            1,
            Plan.UNLESS_OPTIONAL,
            false);

    CheckResult result = new Checker(subject, plan, new Observer() {}).check(Engine.EMBEDDED);
    never.cancel(true);

    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(result.findings().values())
        .allMatch(
            own ->
                own.reason() instanceof Reason.LimitReached reached
                    && reached.limit() == Limit.TIME);
  }

  /** Without that search, a class that delivers nothing would get a bare "holds". */
  @Test
  void aPassIsUnknownIfTimeRunsOutBeforeItIsKnownToMeanAnything() {
    Subject subject = BuiltIn.named("state-machine").orElseThrow().load();
    Scope large = subject.problem().smallest().with(Bound.PROCESSES, 8);
    Exploration complete =
        new EmbeddedEngine()
            .explore(
                new Query(subject, subject.problem().smallest(), List.of()),
                new Control(1, 10_000, 10_000, 100));
    List<Stage> stages = List.of(Stage.required(large, (query, control) -> complete, Limits.NONE));
    Plan plan =
        new Plan(
            stages,
            subject.requirements(),
            ProtocolAnnotations.of(subject),
            0.001,
            1,
            Plan.UNLESS_OPTIONAL,
            false);

    CheckResult result = new Checker(subject, plan, new Observer() {}).check(Engine.EMBEDDED);

    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(result.findings().values())
        .allMatch(own -> own.reason().equals(Reason.Plain.VACUITY_UNDECIDED));
  }
}
