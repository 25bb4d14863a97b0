package lamport.problems.executions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import lamport.problems.executions.BuiltInClock.Stamp;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.TestWorld;
import lamport.semantics.World;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimsTest {
  /** A claim, with the processes that it is about. */
  enum Case {
    CLOCKS(BuiltInClock::new, Claims.CLOCK, Claims.TOTAL_ORDER, Claims.VECTORS),
    CONVERSE(BuiltInClock::new, Claims.CONVERSE),
    FOLDED(BuiltInClock.Folded::new, Claims.VECTORS),
    STRONG(BuiltInClock::new, Claims.STRONG_CLOCK),
    STAMPED(BuiltInClock.PassingStamps::new, Claims.STRONG_CLOCK),
    SIBLINGS(BuiltInClock.Siblings::new, Claims.NO_LOST_WRITE),
    LAST_WINS(BuiltInClock.LastWriterWins::new, Claims.NO_LOST_WRITE);

    @SuppressWarnings("ImmutableEnumChecker") // It has no state.
    private final Function<String, TestWorld> world;

    Case(BiFunction<Integer, Integer, Object> constructor, Requirement... claims) {
      world =
          settings ->
              new TestWorld(Executions.claiming(claims), BuiltInClock.class, settings, constructor);
    }

    TestWorld start(String settings) {
      TestWorld play = world.apply(settings);
      play.start();
      return play;
    }
  }

  @Test
  void figureOneGetsThePapersStampsAndPairs() {
    TestWorld play = Case.CLOCKS.start("events=15");
    play.take(
        ("P0 acts,P1 acts,P1 receives from P0,P0 receives from P1,P0 acts,P1 acts,P1 acts,P1 acts,"
                + "P0 receives message 5 from P1,P1 acts,P2 acts,P2 acts,P1 receives message 2 from P2,"
                + "P2 receives message 4 from P1,P2 receives from P1")
            .split(","));
    EventGraph graph = new EventGraph(play.world, false);

    assertThat(graph.events.stream().filter(e -> e.process == 0).map(e -> Stamp.of(e).time))
        .containsExactly(1L, 2L, 3L, 6L);
    assertThat(graph.events.stream().filter(e -> e.process == 2).map(e -> Stamp.of(e).vectorText()))
        .containsExactly("(0,0,1)", "(0,0,2)", "(1,4,3)", "(1,4,4)");
    assertThat(
            graph.events.stream()
                .mapToLong(a -> graph.events.stream().filter(b -> graph.isBefore(a, b)).count())
                .sum())
        .isEqualTo(58);
  }

  @Test
  void theStepsAreEventsAndCallsWithinTheirBudgets() {
    TestWorld play = Case.STRONG.start("events=3");
    play.take("P0 acts", "P0 acts");
    assertThat(play.enabled())
        .hasToString(
            "[P0 acts, P1 acts, P2 acts, P1 receives from P0, P1 receives message 2 from P0,"
                + " P2 receives from P0, P2 receives message 2 from P0, P0 phones P1, P0 phones P2]");
    play.take("P0 phones P2");
    assertThat(play.enabled()).hasSize(7);

    TestWorld spent = Case.STRONG.start("events=1");
    spent.take("P0 acts");
    assertThat(spent.enabled()).isEmpty();
  }

  @Test
  void aClaimIsSearchedInOneScopeWithACallOnlyIfItNeedsOne() {
    Executions vectors = Executions.claiming(Claims.VECTORS);
    Scope base = vectors.smallest();

    assertThat(base.toString()).contains("processes=3", "events=7", "phone-calls=0");
    assertThat(
            TestWorld.changes(base, List.of(Executions.claiming(Claims.STRONG_CLOCK).smallest())))
        .containsExactly("phone-calls=1 events=6");
    assertThat(vectors.defaultScopes(base, false)).containsExactly(base);
    assertThat(TestWorld.changes(base, vectors.defaultScopes(base, true)))
        .containsExactly("events=4");
    assertThat(vectors.evidence()).isNull();
  }

  @Test
  void aClaimOnWritesShowsNoClock() {
    assertThat(Case.SIBLINGS.start("").take("P0 acts").timeAfter()).isZero();
    assertThat(Case.CLOCKS.start("").take("P0 acts").timeAfter()).isEqualTo(1);
  }

  @Test
  void aTypedRunMayTakeAnyMessageButIsOfLimitedLength() {
    Scope typed = TestWorld.scope(Scope.smallest(), "phone-calls=1000");
    assertThat(new Executions(BuiltInClock.class).fit(typed))
        .isEqualTo(TestWorld.scope(typed, "network=reorder events=60 phone-calls=60"));
    assertThat(new Mutex().fit(typed)).isEqualTo(typed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          CONVERSE  | P0 acts,P1 acts                              | ``
          CONVERSE  | P0 acts,P0 acts,P1 acts                      | P1's event in step 3 did not happen before P0's in step 2, but they are stamped 1 and 2. [2, 3][2, 3]
          FOLDED    | P0 acts,P0 acts,P1 acts                      | ``
          FOLDED    | P0 acts,P0 acts,P2 acts                      | P2's event in step 3 did not happen before P0's in step 2, but their vectors are (1,0) and (2,0). [2, 3][2, 3]
          STRONG    | P1 acts,P1 phones P2                         | ``
          STRONG    | P1 acts,P1 phones P2,P2 acts                 | P1's event in step 1 comes before P2's in step 3 by way of a phone call, but they are stamped 1 and 1. [1, 3][1, 3]
          STRONG    | P0 acts,P0 acts,P1 acts,P2 acts,P0 phones P1 | ``
          STAMPED   | P1 acts,P1 acts,P1 phones P2,P2 acts         | ``
          CLOCKS    | P1 acts,P1 acts,P1 phones P2,P2 acts         | ``
          LAST_WINS | P0 acts,P1 receives from P0,P1 acts          | ``
          LAST_WINS | P0 acts,P1 acts,P1 receives from P0          | P0's write of 100 in step 1 is gone from P1 in step 3, although nobody who wrote had seen it. [1, 3][1, 3]
          LAST_WINS | P0 acts,P1 acts,P1 receives from P0,P0 acts  | P0's write of 100 in step 1 is gone from P1 in step 3, although nobody who wrote had seen it. [1, 3][1, 3]
          SIBLINGS  | P0 acts,P1 acts,P1 receives from P0,P1 acts  | ``
          """)
  void aClaimOnOneExecution(Case claim, String steps, String violation) {
    TestWorld play = claim.start("phone-calls=1");
    assertThat(play.violations(play.take(steps.split(",")))).isEqualTo(violation);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SIBLINGS | P1 acts,P1 phones P2,P1 acts        | [writes 201]                 | {201} (0,2,0)
          SIBLINGS | P2 acts,P2 phones P1,P1 acts        | [writes 101]                 | {101} (0,1,0)
          SIBLINGS | P2 acts,P1 acts,P1 receives from P2 | [keeps {101, 102}]           | {101, 102} (0,2,1)
          CLOCKS   | P2 acts,P1 receives from P2         | [vector (0,1,1)]             | m(2) (0,1,1)
          STRONG   | P2 acts                             | []                           | m(0) (0,0,0)
          STRONG   | P2 acts,P2 phones P1                | []                           | m(0) (0,0,0)
          STAMPED  | P2 acts,P2 phones P1                | [and passes the stamp along] | m(2) (0,0,0)
          """)
  void aStepIsLoggedAndMovesTheClocksOfP1(Case claim, String steps, String facts, String clocks) {
    TestWorld play = claim.start("phone-calls=1");
    play.take(steps.split(","));
    assertThat(play.facts).hasToString(facts);
    Stamp present = StampingProcess.of(play.world, 1).builtIn().present();
    assertThat(present + " " + present.vectorText()).isEqualTo(clocks);
  }

  @Test
  void theTrueClaimsFailOnABrokenClock() {
    TestWorld play =
        new TestWorld(
            Executions.claiming(Claims.CLOCK, Claims.TOTAL_ORDER, Claims.VECTORS),
            BuiltInClock.class,
            "",
            (self, processes) ->
                new BuiltInClock(self, processes) {
                  @Override
                  public Stamp receive(int from, Stamp stamp) {
                    return super.receive(from, new Stamp(0, new long[processes], stamp.kept));
                  }
                });
    play.start();
    Event receipt = play.take("P1 acts", "P0 receives from P1");

    assertThat(receipt.violations()).hasSize(3);
    assertThat(play.world.problem().ownPartOf(receipt.received().content)).hasToString("m(1)");
    assertThat(receipt.timeAfter()).isEqualTo(1);
    assertThat(play.violations(receipt))
        .startsWith(
            "P1's event in step 1 happened before P0's in step 2, but they are stamped 1 and 1.");
  }

  @net.jqwik.api.Property(tries = 60, seed = "1978")
  void theTrueClaimsHoldOnLargeExecutions(
      @ForAll @IntRange(min = 4, max = 16) int processes, @ForAll long seed) {
    for (Case claim : List.of(Case.CLOCKS, Case.STAMPED, Case.SIBLINGS)) {
      Random random = new Random(seed);
      World world = claim.start("events=60 phone-calls=8 processes=" + processes).world;
      for (List<Step> steps = world.enabled(); !steps.isEmpty(); steps = world.enabled()) {
        // The steps that receive nothing come first.
        Step step = steps.get(random.nextInt(random.nextInt(3) == 0 ? processes : steps.size()));
        assertThat(world.take(step).violations()).isEmpty();
      }
      assertThat(world.used(Bound.EVENTS)).isEqualTo(60);
    }
  }
}
