package lamport.checker.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import lamport.checker.load.BuiltIn;
import lamport.semantics.Bound;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import org.junit.jupiter.api.Test;

class CausalReorderingTest {
  @Test
  void aReceiptFollowsItsSendWhereItCan() {
    Run run =
        new Run(
            Scope.smallest().with(Bound.PROCESSES, 4).with(Bound.APP_MESSAGES, 2),
            steps(
                "P0 writes to P1",
                "P2 writes to P3",
                "P1 receives from P0",
                "P3 receives from P2",
                "P0 requests"),
            Run.NO_LOOP);

    Run retold =
        CausalReordering.of(Player.play(BuiltIn.ALL.get(0).load(), run, List.of()).trace());

    assertThat(retold.steps())
        .isEqualTo(
            steps(
                "P0 writes to P1",
                "P1 receives from P0",
                "P2 writes to P3",
                "P3 receives from P2",
                "P0 requests"));
  }

  private static List<Step> steps(String... lines) {
    return Stream.of(lines).map(line -> StepSyntax.parse(line).orElseThrow()).toList();
  }
}
