package lamport.ui;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.io.child.Child;
import org.junit.jupiter.api.Test;

class CheckJvmsTest {
  @Test
  void aFinishedJvmIsReusedUnlessItHasDied() {
    Child second;
    try (CheckJvms jvms = new CheckJvms()) {
      Child first = jvms.take();
      jvms.keep(first);
      assertThat(jvms.take()).isSameAs(first);

      jvms.keep(first);
      first.close();
      second = jvms.take();
      jvms.keep(second);
      assertThat(second.process.isAlive()).isTrue();
    }

    assertThat(second.process.isAlive()).isFalse();
  }
}
