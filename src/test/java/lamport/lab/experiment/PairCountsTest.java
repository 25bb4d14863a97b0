package lamport.lab.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.lab.experiment.PairCounts.Inversions;
import lamport.views.execution.Execution;
import org.junit.jupiter.api.Test;

class PairCountsTest {
  @Test
  void figure1HasThePapersCounts() {
    PairCounts pairs =
        count(
            "p1 q1 r1 p2 q2 r2 p3 q3 q4 q5 r3 p4 q6 r4 q7",
            "p1 q2",
            "q1 p2",
            "q1 r4",
            "q4 r3",
            "q5 p4",
            "r2 q7");
    assertThat(List.of(pairs.ordered, pairs.concurrent, pairs.concurrentWithUnequalStamps))
        .containsExactly(58L, 47L, 36L);
    assertThat(pairs.vectorErrors(1)).as("one entry is Lamport's clock").isEqualTo(36);
    assertThat(pairs.vectorErrors(2)).isBetween(1L, 35L);
    assertThat(pairs.vectorErrors(3)).isZero();
  }

  @Test
  void aLateEventWithALowStampIsAnInversion() {
    // q1 is stamped 1: ahead of p2 and p3, and behind p1 by its id.
    PairCounts pairs = count("p1 p2 p3 q1");
    assertThat(pairs.inversions(1)).isEqualTo(new Inversions(3, 2));
    assertThat(pairs.inversions(2)).isEqualTo(new Inversions(2, 1));
    assertThat(pairs.inversions(3)).isEqualTo(new Inversions(1, 0));
    assertThat(count("q1 p1").inversions(1)).as("a tie").isEqualTo(new Inversions(1, 1));
    assertThat(count("p1 p2 p3 q1", "p2 q1").inversions(1)).isEqualTo(new Inversions(1, 0));
  }

  private static PairCounts count(String events, String... messages) {
    Execution.ExecutionBuilder builder = Execution.among(List.of("P", "Q", "R"));
    Map<String, Integer> ids = new HashMap<>();
    for (String name : events.split(" ", -1)) {
      ids.put(name, builder.event(name.charAt(0) - 'p'));
    }
    for (String message : messages) {
      builder.message(ids.get(message.substring(0, 2)), ids.get(message.substring(3)), "");
    }
    return new PairCounts(builder.build());
  }
}
