package lamport.prover.key;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import lamport.io.BadInput;
import lamport.prover.ClaimResult;
import lamport.prover.ClaimResult.ClaimStatus;
import lamport.prover.Deadline;
import lamport.prover.InputText;
import lamport.prover.ModelSources;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code lamport prove} says of Java files. */
@Tag("slow")
class ContractProofTest {
  private static final Pattern EXPECTED = Pattern.compile("// => (.*)");
  private static final Pattern VERDICT =
      Pattern.compile("(?m)^(proved|NOT PROVED) +\\S+ +(.*?)(?: \\(.*\\))?$((?:\n    .*)*)");

  @TempDir Path scratch;

  @Test
  void noFalseOrEmptyContractIsProved() throws IOException {
    assertThat(assertVerdicts("Unsound.java").status()).isEqualTo(ClaimStatus.REFUTED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"MoreUnsound.java", "Placements.java", "SuperCalls.java", "UsesModel.java"})
  void eachClaimGetsItsVerdict(String name) throws IOException {
    assertThat(assertVerdicts(name).status()).isNotEqualTo(ClaimStatus.PROVED);
  }

  @Test
  void theExercisesSolutionIsProvedHoweverItIsSaved() throws IOException {
    String saved =
        ModelSources.solution("contract.java")
            .replace("\n", "\r\n")
            .replace("  ", "\t")
            .replace("//@", "// @");

    assertThat(prove("my clock (1).JAVA", saved).status()).isEqualTo(ClaimStatus.PROVED);
  }

  @Test
  void theExercisesStarterIsNotProved() throws IOException {
    ClaimResult result = prove("Mine.java", ModelSources.starter("contract.java"));

    assertThat(result.status()).isEqualTo(ClaimStatus.UNKNOWN);
    assertThat(result.text())
        .contains("open when time == Long.MAX_VALUE", "second >= 1 + first")
        .doesNotContain("result_");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\result == time;",
        "time == \\old(time) + 1 && \\result == time;",
        "time == (\\old(time) > stamp ? \\old(time) : stamp) + 1 && \\result == time;"
      })
  void ensuresTrueDoesNotSolveTheExercise(String needed) throws IOException {
    String weak =
        ModelSources.replaceOnce(
            ModelSources.solution("contract.java"), "ensures " + needed, "ensures true;");

    assertThat(prove("Mine.java", weak).text())
        .containsPattern("NOT PROVED.*(twoEvents|oneReceipt).*\n +(pre|post)condition");
  }

  @Test
  void aCaseThatMayThrowAnythingSaysSo() throws IOException {
    String source =
        """
        class A {
          //@ ensures \\result == a[i];
          //@ signals (IllegalArgumentException e) i < 0;
          static int get(int[] a, int i) { return a[i]; }
        }""";
    assertThat(prove("A.java", source).text()).containsPattern("^proved .*may throw any exception");
  }

  @Test
  void aPassedDeadlineIsNoProof() throws IOException {
    List<InputText> files =
        List.of(new InputText("Mine.java", ModelSources.solution("contract.java")));
    ClaimResult result = ContractProof.of(files, scratch, new Deadline(() -> 0), step -> {});

    assertThat(result.status()).isEqualTo(ClaimStatus.UNKNOWN);
    assertThat(result.text()).contains("--time-limit", "Not proved: 6 of 6");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "class A { int[] a = {}; int f() { return 1; } }",
        "class A { /* ensures false; */ void f() {} }",
        "class A { lamport.model.LamportClock c = new lamport.model.LamportClock(); }"
      })
  void aFileWithNoContractIsNotProved(String source) {
    assertThatThrownBy(() -> prove("A.java", source))
        .hasMessageStartingWith("A.java: no method has a contract");
  }

  @ParameterizedTest
  @CsvSource({
    "ensures \\result == nope;, nope",
    "ensures \\result == == 1;, ==",
    "requires \\result > 0;, result",
    "ensures \\result + true;, KeY cannot read"
  })
  void wrongJmlNamesItsLine(String clause, String word) {
    assertThatThrownBy(
            () ->
                prove(
                    "A.java",
                    "class A {\n//@ requires true;\n//@ " + clause + "\nint f() { return 1; } }"))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("A.java:3: ")
        .hasMessageContaining(word);
  }

  /** The file names each claim, and how its verdict starts, after "=>". */
  private ClaimResult assertVerdicts(String name) throws IOException {
    String source = ModelSources.read(Path.of("test/resources/contracts", name));
    ClaimResult result = prove(name, source);
    List<String> expected =
        EXPECTED.matcher(source).results().map(found -> found.group(1)).toList();
    List<String> verdicts =
        VERDICT
            .matcher(result.text())
            .results()
            .map(
                found ->
                    found.group(2)
                        + ":"
                        + (found.group(1).equals("proved")
                            ? " proved"
                            : found.group(3).replaceAll("\\s+", " ")))
            .toList();

    assertThat(verdicts).hasSameSizeAs(expected);
    assertThat(expected)
        .allSatisfy(
            start -> assertThat(verdicts).as(start).anyMatch(verdict -> verdict.startsWith(start)));
    return result;
  }

  private ClaimResult prove(String name, String source) throws IOException {
    return ContractProof.of(
        List.of(new InputText(name, source)), scratch, Deadline.NONE, step -> {});
  }
}
