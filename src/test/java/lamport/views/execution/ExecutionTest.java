package lamport.views.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import lamport.model.clocks.Relation;
import lamport.views.execution.Execution.ExecutionMessage;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ExecutionTest {
  @Property(tries = 60)
  void clocksAndChainsAgreeWithReachability(
      @ForAll @IntRange(min = 1, max = 6) int processes, @ForAll long seed) {
    Execution execution = new RandomExecution(processes, 30, 0.5).generate(seed);
    HappenedBefore truth = new HappenedBefore(execution);
    VectorStamps vectors = new VectorStamps(execution);
    LamportStamps stamps = new LamportStamps(execution);
    long ordered = 0;
    for (int a = 0; a < execution.size(); a++) {
      for (int b = 0; b < execution.size(); b++) {
        assertThat(Relation.of(entries(vectors, a), entries(vectors, b)))
            .isEqualTo(truth.between(a, b));
        List<Integer> chain = truth.chain(a, b);
        assertThat(chain.isEmpty()).isNotEqualTo(truth.holds(a, b));
        if (truth.holds(a, b)) {
          ordered++;
          assertThat(stamps.of(a)).isLessThan(stamps.of(b));
          assertThat(chain).startsWith(a).endsWith(b);
          assertThat(isPath(execution, chain)).isTrue();
        }
      }
    }
    assertThat(vectors.orderedPairs()).isEqualTo(ordered);
    assertThat(vectors.concurrentPairs()).isEqualTo(30 * 29 / 2 - ordered);
  }

  @Test
  void aCallOrdersItsEventsButCarriesNoStamp() {
    Execution.ExecutionBuilder builder = Execution.among(List.of("A", "B"));
    builder.event(0);
    int call = builder.event(0);
    int answer = builder.event(1);
    builder.call(call, answer, "");
    Execution execution = builder.build();

    assertThat(new HappenedBefore(execution).chain(0, answer)).containsExactly(0, call, answer);
    assertThat(List.of(0, answer, call))
        .isSortedAccordingTo(execution.totalOrder(new LamportStamps(execution)::of));
  }

  @Test
  void aReceiptCannotComeBeforeItsSend() {
    Execution.ExecutionBuilder builder = Execution.among(List.of("A", "B"));
    int first = builder.event(0);
    int second = builder.event(1);
    assertThatIllegalArgumentException().isThrownBy(() -> builder.message(second, first, ""));
  }

  @Test
  void theSeedDecidesTheExecutionAndTheProbabilityItsMessages() {
    RandomExecution busy = new RandomExecution(4, 200, 0.5);
    List<ExecutionMessage> messages = busy.generate(1).messages();

    assertThat(messages).isEqualTo(busy.generate(1).messages());
    assertThat(messages).isNotEqualTo(busy.generate(2).messages());
    assertThat(new RandomExecution(4, 200, 0).generate(1).messages()).isEmpty();
  }

  private static long[] entries(VectorStamps vectors, int event) {
    return vectors.of(event).stream().mapToLong(entry -> entry).toArray();
  }

  private static boolean isPath(Execution execution, List<Integer> chain) {
    for (int i = 1; i < chain.size(); i++) {
      int from = chain.get(i - 1);
      if (execution.event(chain.get(i)).previous() != from
          && execution.receivedBy(chain.get(i)).stream().noneMatch(m -> m.send() == from)) {
        return false;
      }
    }
    return true;
  }
}
