package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import lamport.course.request.Answer;
import lamport.course.request.CheckRequest;
import lamport.io.Listener;
import lamport.io.Notes;
import org.junit.jupiter.api.Test;

class InterruptTest {
  @Test
  void anInterruptEndsItsOwnCheckAndNoLaterOne() {
    Listener impatient =
        new Listener() {
          @Override
          public boolean isInterrupted() {
            return true;
          }
        };

    Answer interrupted = check("5", impatient);
    Answer later = check("3", new Notes());

    assertThat(interrupted.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(interrupted.printed()).contains("the search was interrupted");
    assertThat(later.verdict()).isEqualTo(Verdict.HOLDS);
  }

  private static Answer check(String processes, Listener listener) {
    CheckRequest request = new CheckRequest();
    request.search.scope.given = Map.of("processes", processes, "app-messages", "0");
    return request.answer(listener, text -> {});
  }
}
