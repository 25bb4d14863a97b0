package lamport.semantics;

import static lamport.semantics.TestWorld.startedWithHooks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.problems.mutex.Mutex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who must be able to request, and what becomes of one who refuses. */
class RequestersTest {
  @ParameterizedTest
  @CsvSource({"all, -1", "none, -1", "P0+P4, 4", "all but P2, 2"})
  void theHighestIdCountsWhetherItIsListedOrExcepted(String typed, int highest) {
    assertThat(Requesters.parse(typed).highestNamed()).isEqualTo(highest);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ' All '         | all           | 0 1 2 30 31 32 199
          none            | none          | ''
          1               | P1            | 1
          P2, p0 P2       | P0+P2         | 0 2
          P30             | P30           | 30
          all but P0      | all-but-P0    | 1 2 30 31 32 199
          ALL BUT P1, P30 | all-but-P1+P30 | 0 2 31 32 199
          """)
  void aSetIsReadAsTypedAndReadsBackAsWritten(String typed, String written, String members) {
    Requesters read = Requesters.parse(typed);

    assertThat(
            IntStream.of(0, 1, 2, 30, 31, 32, 199)
                .filter(read::contain)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" ")))
        .isEqualTo(members);
    assertThat(read)
        .hasToString(written)
        .isEqualTo(Requesters.parse(written))
        .hasSameHashCodeAs(Requesters.parse(written));
    assertThat(read)
        .isNotEqualTo(Requesters.parse("P5"))
        .doesNotHaveSameHashCodeAs(Requesters.parse("P5"))
        .isNotEqualTo(written);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "some",
        "P31",
        "P100",
        "-1",
        "P0,",
        "all but",
        "all P0 P1",
        "none but P0",
        "P0 all",
        "P0-P3",
        "all but 0-2"
      })
  void whatIsNoSetIsRefused(String typed) {
    assertThatThrownBy(() -> Requesters.parse(typed))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("up to P30")
        .hasMessageEndingWith("not '" + typed + "'");
  }

  @Test
  void aScopeKeepsItsRequestersWhenOtherSettingsChange() {
    Scope scope = TestWorld.scope(Scope.smallest(), "requesters=P1 network=reorder rounds=2");

    assertThat(scope.settings()).containsEntry("requesters", "P1");
    assertThat(scope).isNotEqualTo(scope.with("requesters", "none"));
    assertThat(scope.with("requesters", "all").reorders()).isTrue();
    assertThat(Scope.smallest().requesters()).isEqualTo(Requesters.NONE);
  }

  @ParameterizedTest
  @CsvSource({"none, false", "all-but-P0, false", "P0, true", "all, true"})
  void aServerThatNeverRequestsIsADeadlockOnlyIfItMustBeAbleTo(String requesters, boolean isStuck) {
    TestWorld play = startedWithHooks("requesters=" + requesters);
    play.stubs.get(0).mayRequest = false;

    assertThat(play.deadlock())
        .isEqualTo(
            isStuck
                ? "P0 must be able to request, but mayRequest() stays false: no message can arrive. []"
                : "");
  }

  @Test
  void aProcessIsHeldBackOnlyWhileItIsIdleWithARoundLeft() {
    TestWorld play = startedWithHooks("requesters=all rounds=2 crashes=1");
    StubProcess stub = play.stubs.get(0);
    List<Boolean> heldBack = new ArrayList<>();
    for (String step :
        "P0 requests,P0 enters,P0 releases,P0 requests,P0 enters,P0 releases".split(",", -1)) {
      stub.mayRequest = true;
      play.take(step);
      stub.mayRequest = false;
      heldBack.add(play.world.isHeldBack(0));
    }
    play.stubs.get(1).mayRequest = false;
    play.take("P1 crashes");

    assertThat(heldBack).containsExactly(false, false, true, false, false, false);
    assertThat(play.world.isHeldBack(1)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rounds=2", "rounds=unbounded"})
  void aProcessThatHasRequestedMustBeAbleToAgain(String rounds) {
    TestWorld play = startedWithHooks(rounds);
    play.take("P1 requests", "P1 enters", "P1 releases");
    play.stubs.get(0).mayRequest = false;
    assertThat(play.deadlock()).isEmpty();

    play.stubs.get(1).mayRequest = false;
    assertThat(play.deadlock())
        .isEqualTo(
            "P1 must be able to request again, but mayRequest() stays false: no message can arrive. [1]");
  }

  @Test
  void aClassWithoutMayRequestCannotRefuse() {
    assertThat(new Mutex().refusableRequest()).isNull();
  }

  @Test
  void refusingAllRoundAFairLoopBreaksConditionThree() {
    TestWorld play = startedWithHooks("requesters=all rounds=unbounded");
    play.stubs.get(1).mayRequest = false;
    WeakFairness loop = WeakFairness.atLoopStart(play.world);
    for (String step : List.of("P0 requests", "P0 enters", "P0 releases")) {
      loop.beforeStep(play.step(step));
      play.take(step);
    }
    play.history.loopAfter(0);

    assertThat(play.history.loops()).isTrue();
    assertThat(play.explain(loop.atLoopEnd()))
        .startsWith(
            "P1 must be able to request, but mayRequest() stays false: steps 1 to 3 can repeat");
  }
}
