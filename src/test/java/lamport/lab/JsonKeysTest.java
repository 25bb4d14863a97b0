package lamport.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import lamport.Cli;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The JSON keys are the names of record components, so renaming one would break users' programs.
 */
class JsonKeysTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          analyze figure1 | '' | format source events processes orderedPairs concurrentPairs \
          skippedLines skippedLineFiles executions
          analyze figure1 | /executions/0 | title events processes orderedPairs concurrentPairs \
          concurrentPairsWithUnequalStamps claims carriedOn markedBy keepsClockCondition \
          processNames faults totalOrder
          analyze figure1 | /executions/0/totalOrder/0 | name process stamp text vector
          analyze figure1 --compare p1 r4 | /executions/0/comparison | a b relation chain
          sync --call-delay 1 | '' | format verdict graph processes arcs diameter kappa tau mu xi \
          drift rule clocks offsets seed duration settlingTime events maxSkew maxSkewAt bound \
          exactBound safeCallDelay setbacks callDelay worstCall checks report
          sync --call-delay 1 | /worstCall | orderedWrongly caller callee placedAt stamp margin
          sync | /checks/0 | statement verdict evidence
          experiment e1 --seeds 1 | '' | format verdict experiment seed seeds processes events \
          rows hypotheses report
          experiment e1 --seeds 1 | /rows/0/precisionPercent | runs mean deviation min max
          """)
  void theKeysKeepTheirNamesAndOrder(String command, String pointer, String keys) {
    assertThat(Cli.run(command, "--json").json().at(pointer).properties())
        .map(Map.Entry::getKey)
        .containsExactly(keys.split(" "));
  }
}
