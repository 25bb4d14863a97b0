package lamport.semantics.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Contracts;
import lamport.semantics.Protocol;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.StubProcess;
import lamport.semantics.World;
import org.junit.jupiter.api.Test;

/** What a step adds to the checks that are in the protocol's own methods. */
class JmlInAStepTest {
  private static final class Checked extends StubProcess implements Jml.HasInvariants {
    @Override
    public void checkJmlInvariants(CheckedCall call) {
      call.evaluate("invariant").end(clock == 0);
    }
  }

  private final Checked process = new Checked();
  private final Protocol protocol =
      new Protocol(new Mutex(), Checked.class) {
        @Override
        public Object construct(int self, int processes) {
          return process;
        }

        @Override
        public Object copy(Object message) {
          return message;
        }

        @Override
        public boolean hasContracts() {
          return true;
        }
      };

  private final World world = new World(protocol, Scope.smallest(), List.of(Contracts.INSTANCE));

  @Test
  void theInvariantsAreCheckedAfterIt() {
    Jml.fail("left over from another step");
    assertThat(world.start()).allMatch(event -> event.violations().isEmpty());
    process.next = (self, network) -> self.clock++;
    assertThat(world.take(new Step(Mutex.REQUEST, 0)).violations())
        .extracting(violation -> violation.requirement)
        .containsExactly(Contracts.INSTANCE);
  }

  @Test
  void aRepeatedOneIsNotCheckedAgain() {
    List<Boolean> isChecked = new ArrayList<>();
    world.start();
    process.next = (self, network) -> isChecked.add(new CheckedCall().evaluate("") != null);
    world.node(0).repeat(Mutex.REQUEST, null);
    isChecked.add(new CheckedCall().evaluate("") != null);
    assertThat(isChecked).containsExactly(false, true);
  }

  @Test
  void aClauseCannotSend() {
    world.start();
    process.next =
        (self, network) -> {
          new CheckedCall().evaluate("clause");
          network.broadcast("");
        };
    assertThat(world.take(new Step(Mutex.REQUEST, 0)).thrown())
        .hasMessage("a clause must not send");
  }
}
