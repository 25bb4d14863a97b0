package lamport.checker.guard;

import static lamport.checker.guard.SourceTemplate.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import lamport.semantics.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What later JDKs have added. */
class LibraryPolicyTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "java/lang/IO.readln()Ljava/lang/String;, IO",
    "java/lang/IO.println(Ljava/lang/Object;)V,",
    "java/util/stream/Gatherers.mapConcurrent(ILjava/util/function/Function;), THREADS",
    "java/util/stream/Gatherers.windowFixed(I),",
    "java/util/concurrent/StructuredTaskScope.open(), THREADS",
    "java/lang/ScopedValue.get(), UNKNOWN",
    "java/lang/MatchException.<init>(Ljava/lang/String;Ljava/lang/Throwable;)V,",
    "java/lang/NotYetInvented.read(), UNKNOWN"
  })
  void hasItsHazard(String call, Hazard hazard) {
    assertThat(LibraryPolicy.hazardOf(call)).isEqualTo(hazard);
  }

  @ParameterizedTest
  @EnabledForJreRange(minVersion = 25)
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          IO.readln();                                                      | does I/O
          Stream.of(1).gather(Gatherers.mapConcurrent(2, i -> i)).toList(); | uses threads
          """)
  void isRefusedOnJdk25(String code, String cause) {
    assertThatThrownBy(() -> with("").onRequest(code).printedInOneRound(folder))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void printsOnJdk25() {
    assertThat(
            with("").onRequest("IO.print(\"at \" + System.nanoTime());").printedInOneRound(folder))
        .matches("at -?\\d+");
  }
}
