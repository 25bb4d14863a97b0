package lamport.course.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import lamport.Cli;
import lamport.Fixtures;
import lamport.io.BadInput;
import lamport.io.proof.ProofRequest;
import lamport.problems.ProblemKind;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.MessageBound;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading an exercise file, as it is saved and as it is mistyped. */
class ExerciseFileTest {
  private static final Path FROZEN = Fixtures.RESOURCES.resolve("exercises/format-1.yaml");
  private static final String SMALL = "format: 1\nkind: mutex\npoints:\n  I: 5\n";

  @TempDir Path folder;

  @Test
  void formatOneStillOpens() {
    Exercise exercise = Exercise.named(FROZEN.toString());

    assertThat(exercise.title()).isEqualTo("Pass the token");
    assertThat(exercise.task()).isEqualTo("Two lines,\nkept as they are.");
    assertThat(exercise.starter().named("Mine"))
        .isEqualTo("class Mine {\n  int self; // the id\n}\n");
    assertThat(exercise.points())
        .hasToString("{I=5, III=2.5, messages=1, jml=0, knowsItself=1, own=1}");
    assertThat(((MessageBound) exercise.spec().bounds().get(0)).perRequest(3)).isEqualTo(6);
    assertThat(exercise.borrowing())
        .isEqualTo(
            new BorrowingRule(
                Set.of(lamport.model.MutexRules.class),
                Set.of(lamport.model.TotalOrder.class),
                true));
    Scope base =
        Scope.smallest()
            .with("network", "reorder")
            .with("timeouts", "2")
            .with("time-jumps", "1")
            .with("requesters", "all but P0");
    Scope quiet = base.with(Bound.APP_MESSAGES, 0);
    Problem timed = ScopeSettings.widestOf(ProblemKind.MUTEX);
    assertThat(exercise.scopes().listedFor(timed))
        .containsExactly(
            quiet,
            quiet.with(Bound.PROCESSES, 3),
            base.with(Bound.ROUNDS, 2).with("network", "fifo"));
    assertThat(
            exercise
                .scopes()
                .mustBreak()
                .get(Requirement.unresolved("own"))
                .applyTo(timed.smallest(), timed))
        .isEqualTo(base.with(Bound.DUPLICATE, 1).with(Bound.MAX_STEPS, 4));
  }

  @Test
  void formatTwoStillOpens() {
    Exercise exercise = Exercise.named(FROZEN.resolveSibling("format-2.yaml").toString());
    ProofExercise proof =
        (ProofExercise) Assignment.named(FROZEN.resolveSibling("format-2-proof.yaml").toString());

    assertThat(exercise.points()).hasToString("{I=5, III=2.5, clock=1}");
    assertThat(exercise.conditions()).hasToString("{I=[III], clock=[I, III]}");
    assertThat(exercise.edits())
        .isEqualTo(new EditRule(List.of("pass", "next"), List.of("has"), List.of()));
    assertThat(exercise.scopes().samples()).isTrue();
    assertThat(exercise.scopes().sizes()).startsWith(3, 4, 5).endsWith(12);
    assertThat(proof.points()).hasToString("{proof=7.5}");
    assertThat(proof.role()).isEqualTo(ProofRequest.Role.PROTOCOL);
    assertThat(proof.mustFail())
        .containsExactly("Theorem C2", "Receives keeps stamps-are-in-range");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 | scopes: {rounds: 2} | [2]",
        "2 | scopes: {rounds: 2} | []",
        "1 | scopes: {rounds: 2}~sampling: true | []",
        "2 | scopes: {rounds: 2}~processes: [2, 9] | [2, 9]",
        "2 | scopes: {processes: 3}~sampling: false | [3]",
        "1 | scopes: [{processes: 2}, {processes: 3}] | []"
      })
  void anySizeIsSampledUnlessTheFileRestrictsThem(String format, String keys, String sizes) {
    Exercise exercise = (Exercise) read(SMALL.replace("1", format) + keys.replace('~', '\n'));

    assertThat(exercise.scopes().sizes()).hasToString(sizes);
  }

  @Test
  void aColonNeedsNoSpaceInBraces() {
    String text = "format: 2\nkind: mutex\npoints: {I:5,III:2.5}\nfaults: {lose:1}\n";

    Exercise exercise = (Exercise) read(text);

    assertThat(exercise.points()).hasToString("{I=5, III=2.5}");
    assertThat(exercise.scopes().shared().values()).containsEntry("lose", "1");
    assertThatThrownBy(() -> read(text.replace("III:2.5", " III: 2,5")))
        .hasMessageEndingWith(
            "ex.yaml:3: a comma ends a value, so '5' stands alone; write numbers as 2.5 or 1000");
  }

  @Test
  void aRequesterMustBeInAListedScope() {
    String text = SMALL + "scopes: {processes: 3}\nrequesters: ";

    assertThat(((Exercise) read(text + "P2")).scopes().shared().values())
        .containsEntry("requesters", "P2");
    assertThatThrownBy(() -> read(text + "[P0, P3]"))
        .hasMessageContaining("ex.yaml:6: requesters names P3");
  }

  @Test
  void howItWasSavedDoesNotMatter() {
    String typed =
        Fixtures.read(FROZEN)
            .replace("kind: mutex", "\nKind:\u00A0  Mutex  ")
            .replace("app-messages", "App_Messages")
            .replace("III:", "iii:")
            .replace("[2, 3]", "3, 2");
    Exercise clean = Exercise.named(FROZEN.toString());

    Exercise saved = (Exercise) read("\uFEFF" + typed.replace("\n", "\r\n"));

    assertThat(saved.points()).hasToString(clean.points().toString());
    assertThat(saved.scopes()).isEqualTo(clean.scopes());
    assertThat(saved.starter()).isEqualTo(clean.starter());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      fautls: {lose: 1}                 | 5: there is no key 'fautls' here; did you mean 'faults'?
      faults: {loose: 1}                | 5: there is no key 'loose' here; did you mean 'lose'?
      faults: {rounds: 2}               | 5: there is no key 'rounds' here
      faults: {lose: many}              | 5: lose takes a whole number
      faults: {crashes: 3}              | 5: crashes is more than the 2 processes
      scopes: {events: 3}               | 5: events does not apply to a mutex
      scopes: {processes: 11}           | 5: processes is at most 10
      Kind: clock                       | 5: 'Kind' is already given in line 2
      `  i: 2`                          | 5: 'i' is already given in line 4
      `  IIII: 2`                       | 5: there is no property 'IIII'; did you mean 'III'?
      `  oneToken: 2`                   | 5: there is no property 'oneToken'
      `  II: 2,5`                       | 5: II takes points such as 5 or 2.5
      `  II:`                           | 5: II has no value
      `  messages: 1`                   | 5: points for messages need a bound
      ~II: 1                            | 5: this is not YAML: the line is indented with a tab
      title: Week 3: tokens             | 5: this is not YAML: indent the line like its neighbours, or put
      messages: 2N                      | 5: the bound would not be checked
      messages: 2(M-1)                  | 5: messages takes a formula
      messages: 2(N-1                   | 5: messages takes a formula
      messages: random()                | 5: messages takes a formula
      messages: 1/(N-3)                 | 5: messages takes a formula
      messages: 9^9^9^9                 | a power in it is too large
      messages: N log N                 | a bracket must follow a function
      requesters: all but P7            | 5: requesters names P7, but the largest scope
      only-if: [III]                    | 5: only-if takes names that are under points
      editable: [mayEntre]              | 5: the starter has no 'mayEntre'
      processes: 7                      | 5: the default plan searches only [2, 3] processes
      requesters: some                  | 5: requesters takes all, none
      stated: mine                      | 5: 'mine' would not be checked
      stated: II                        | 5: 'II' cannot name a student's method
      must-break: {I: {lose: 1}}        | 5: must-break takes a name that is under 'stated'
      allow: Paxos                      | 5: lamport.model has no class 'Paxos'
      starter: Absent.java              | Absent.java: cannot read it: there is no such file
      spec: notes.txt                   | 5: spec takes the path of a .java file
      replace: {absent: x}              | 5: the starter has no 'absent' to replace
      command: lamport prove FILE       | 5: there is no key 'command' here
      """)
  void aSlipIsNamedWithItsLine(String line, String message) {
    assertThatThrownBy(() -> read(SMALL + line.replace('~', '\t') + "\n"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("ex.yaml:5: ")
        .hasMessageContaining(message);
  }

  @Test
  void whatIsNoExerciseOfThisReleaseIsRefused() {
    assertThatThrownBy(() -> read("format: 3\nnovel: x\n")).hasMessageContaining("of format 3");
    assertThatThrownBy(() -> read("kind: mutex\n")).hasMessageContaining("'format' is missing");
    assertThatThrownBy(() -> read("Homework 3\n" + SMALL))
        .hasMessageContaining("a title goes after");
    assertThatThrownBy(() -> read(SMALL.replace("5", "0")))
        .hasMessageContaining("worth any points");
    assertThatThrownBy(() -> read(SMALL + "task: " + "[".repeat(200_000)))
        .hasMessageEndingWith("ex.yaml:5: lists and mappings are nested more than 20 deep");
    assertThatThrownBy(() -> Exercise.named("ricard"))
        .hasMessageContaining("did you mean 'ricart'?");
  }

  @Test
  void anInvariantMustBreakAtASizeWhereItMustHoldToo() {
    String text =
        SMALL + "  own: 1\nstated: own\nprocesses: [3, 7]\nmust-break:\n  own: {lose: 1}\n";

    assertThat(((Exercise) read(text)).scopes().mustBreak().values())
        .singleElement()
        .satisfies(scope -> assertThat(scope.values()).containsEntry("processes", "3"));
    assertThatThrownBy(() -> read(text.replace("lose: 1", "processes: 2")))
        .hasMessageContaining("ex.yaml:9: must-break takes a number of processes");
  }

  @Test
  void anErrorInAnInlineSpecHasTheExercisesOwnLine() {
    assertThatThrownBy(() -> read(SMALL + "spec: |\n  class Spec {\n    int 1x;\n  }\n"))
        .hasMessageContaining("ex.yaml:7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2(N-1)|6",
        "2 × (n − 1)|6",
        "3N-3|9",
        "N(N-1)|12",
        "(N-1)(N+1)|15",
        "5*ceiling(sqrt(N))|10",
        "N^2/32|0.5",
        "2^3^2|512",
        "N floor(log(N))|4",
        "2N sqrt(N)|16",
        "max(N, 7)|7"
      })
  void aFormulaIsReadAsOnPaper(String formula, double atFour) {
    assertThat(SizeFormula.parse("messages", formula).applyAsDouble(4)).isEqualTo(atFour);
  }

  @Test
  void aProofIsWrittenAndLeftToTheProver() {
    Fixtures.write(folder.resolve("start.smt2"), "; Starter\n(assert true)\n");
    Path file =
        write("format: 1\nkind: proof\nstarter: start.smt2\ncommand: lamport prove FILE --quick\n");
    Path work = folder.resolve("my work.smt2");

    assertThat(Cli.run("new", folder.resolve("my work"), "--exercise", file).out())
        .contains("lamport prove '" + work + "' --quick");
    assertThat(work).hasContent("; Starter\n(assert true)");
    for (String command : List.of("check", "grade")) {
      Cli refused = Cli.run(command, folder, "--exercise", file);
      assertThat(refused.status()).isEqualTo(2);
      assertThat(refused.err()).contains("lamport prove Mine.smt2 --quick");
    }
  }

  private Assignment read(String text) {
    return Assignment.named(write(text).toString());
  }

  private Path write(String text) {
    return Fixtures.write(folder.resolve("ex.yaml"), text);
  }
}
