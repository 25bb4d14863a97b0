package lamport.io.child;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Listener;
import lamport.io.Notes;
import lamport.io.SourceError;
import lamport.semantics.Refusal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Requests and replies between two real JVMs. */
class ChildTest {
  record Order(String word, Path file) {}

  static final class Obedient {
    public static void main(String[] args) throws InterruptedException {
      ChildServer.serve(Order.class, Obedient::obey);
    }

    private static Order obey(Order order, Listener listener) {
      System.out.print("{ half a line");
      listener.note("got " + order.word);
      switch (order.word) {
        case "refuse" -> throw new Refusal(new StackTraceElement("A", "m", "A.java", 7), "no");
        case "die" -> Runtime.getRuntime().halt(0);
        case "wait" -> {
          while (!listener.isInterrupted()) {
            Thread.onSpinWait();
          }
        }
        default -> {}
      }
      return new Order(order.word + " " + listener.isInterrupted(), order.file);
    }
  }

  private static final Path FILE = Path.of("a: b/Mine.java");

  private final Child child = Child.start(Obedient.class, List.of(), Path.of(""));
  private final Notes notes = new Notes();

  @AfterEach
  void endIt() {
    child.close();
  }

  @Test
  void aFailureArrivesWithItsKindAndItsPlaceAndTheChildGoesOn() {
    assertThatThrownBy(() -> ask("refuse", notes))
        .isInstanceOfSatisfying(
            BadInput.class,
            bad -> {
              assertThat(bad.failure.kind()).isEqualTo(FailureKind.REFUSED);
              assertThat(bad.failure.errors())
                  .containsExactly(new SourceError("A.java", 7, -1, "no"));
            });
    assertThat(ask("zoë", notes)).isEqualTo(new Order("zoë false", FILE));
    assertThat(notes.all()).containsExactly("got refuse", "got zoë");
  }

  @Test
  void anInterruptEndsOneRequestOnly() {
    Listener impatient =
        new Listener() {
          @Override
          public boolean isInterrupted() {
            return true;
          }
        };

    assertThat(ask("wait", impatient).word).isEqualTo("wait true");
    assertThat(ask("next", notes).word).isEqualTo("next false");
  }

  @Test
  void anExitWithZeroIsNoResult() {
    assertThatThrownBy(() -> ask("die", notes))
        .hasMessageContainingAll("status 0 and no result", "half a line");
    assertThatThrownBy(() -> ask("again", notes)).hasMessageContaining("no result");
  }

  private Order ask(String word, Listener listener) {
    return child.ask(new Order(word, FILE), Order.class, listener);
  }
}
