package lamport.checker.heap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A receiver's copy of a message that a student wrote as a plain class. */
class CopierTest {
  private enum Type {
    REQUEST
  }

  private static class Stamped {
    long stamp;
  }

  private static final class Letter extends Stamped {
    Type type = Type.REQUEST;
    Object body;
  }

  @Test
  void aFlatMessageIsCopiedWithItsInheritedFields() {
    Letter sent = new Letter();
    sent.stamp = 7;

    Letter received = (Letter) Copier.copy(sent);
    sent.stamp = 8;

    assertThat(received.stamp).isEqualTo(7);
    assertThat(received.type).isSameAs(Type.REQUEST);
    assertThat(received.body).isNull();
  }

  @Test
  void aPartThatCanChangeIsNotShared() {
    int[] vector = {1, 2};
    Letter sent = new Letter();
    sent.body = vector;

    Letter received = (Letter) Copier.copy(sent);
    vector[0] = 9;

    assertThat((int[]) received.body).containsExactly(1, 2);
  }

  @Test
  void aLargeBoxedNumberIsAnotherObjectAsOverARealNetwork() {
    Letter sent = new Letter();
    sent.body = 1000;

    assertThat(((Letter) Copier.copy(sent)).body).isEqualTo(1000).isNotSameAs(sent.body);
  }

  @Test
  void aMessageThatHoldsItselfStillDoes() {
    Letter sent = new Letter();
    sent.body = sent;

    Letter received = (Letter) Copier.copy(sent);

    assertThat(received).isNotSameAs(sent).isSameAs(received.body);
  }
}
