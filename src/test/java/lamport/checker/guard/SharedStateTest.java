package lamport.checker.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Code through which two threads could interfere must run under a lock, and other code need not.
 */
class SharedStateTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          false | static final Comparator<String> ORDER = Comparator.comparing(String::length).reversed();
          false | static final Comparator<Integer> ORDER = (a, b) -> a - b;
          true  | static Comparator<Integer> order = (a, b) -> a - b;
          true  | static final Comparator<Integer> ORDER; static { int[] n = {0}; ORDER = (a, b) -> n[0]++; }
          true  | static final Comparator<Integer> ORDER = new Comparator<>() { int n; public int compare(Integer a, Integer b) { return n++; } };
          true  | static final Comparator<Integer> ORDER = make(); static Comparator<Integer> make() { int[] n = {0}; return (a, b) -> n[0]++; }
          """)
  void onlyAComparatorWithoutStateNeedsNoLock(boolean needsLock, String member) {
    assertThat(SourceTemplate.with(member).load(folder).hasStatics()).isEqualTo(needsLock);
  }
}
