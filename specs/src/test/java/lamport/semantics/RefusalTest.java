package lamport.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
  @ParameterizedTest
  @CsvSource({"Mine.java, 1, Mine.java:1", "Mine.java, 0, Mine.request", ", 7, Mine.request"})
  void itNamesTheLineOrElseTheMethod(String file, int line, String place) {
    assertThat(new Refusal(new StackTraceElement("Mine", "request", file, line), "why"))
        .hasMessage(place + ": why");
  }
}
