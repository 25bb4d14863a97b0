package lamport.course.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.pathfinder.NeedsJpf;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What work earns under an exercise, and the other commands that read one. */
class ExerciseCheckTest {
  private static final Path RICART = Fixtures.RESOURCES.resolve("solutions/Ricart.java");
  private static final Path CHATTY = Fixtures.RESOURCES.resolve("plan/right/Chatty.java");
  private static final Path BORROWED = Fixtures.RESOURCES.resolve("plan/right/Borrowed.java");
  private static final String TWO = "scopes: {processes: 2}\nsampling: false\n";
  private static final String I_AND_III = "points: {I: 1, III: 1}\n";
  private static final String BOUND = "messages: 2(N-1)\npoints: {I: 1, messages: 1}\n";
  private static final String ENTRY = "public boolean mayEnter";

  @TempDir Path folder;

  @Test
  void aBoundIsKeptAtItsValueAndBrokenAbove() {
    assertBound("");
  }

  @NeedsJpf
  @Tag("slow")
  @Test
  void javaPathFinderCountsAlike() {
    assertBound("--engine jpf");
  }

  private void assertBound(String engine) {
    Path exercise = mutex(TWO + BOUND);
    Cli chatty = Cli.run("check --json", engine, CHATTY, "--exercise", exercise);

    assertThat(chatty.summary()).isEqualTo("messages in 5");
    assertThat(chatty.status()).isEqualTo(1);
    assertThat(chatty.out()).contains("3 messages are sent for 1 request");
    assertThat(Cli.run("check", engine, RICART, "--exercise", exercise).status()).isZero();
  }

  @Test
  void overtakingIsKeptAtItsBoundAndBrokenAbove() {
    String exercise =
        "scopes: {processes: 3, app-messages: 0}\nsampling: false\npoints: {overtaking: 1}\novertaking: ";
    Path run = folder.resolve("run.txt");

    assertThat(Cli.run("check", RICART, "--exercise", mutex(exercise + "N-1")).status()).isZero();
    assertThat(
            Cli.run("check", RICART, "--save", run, "--exercise", mutex(exercise + "N-2")).prose())
        .contains("0 of 1", "others enter 2 times while it waits. With 3 processes the most is 1.");
    assertThat(Cli.run("replay --json", run).summary()).startsWith("overtaking in ");
  }

  @Tag("slow")
  @Test
  void endlessRequestsBreakABoundThatOneRoundKeeps() {
    Path exercise =
        mutex(
            "scopes: {processes: 3, app-messages: 0}\nrequesters: none\novertaking: 10N\npoints: {overtaking: 1}\n");

    assertThat(
            Cli.run(
                    "check --json",
                    Fixtures.RESOURCES.resolve("plan/wrong/LowestIdServer.java"),
                    "--exercise",
                    exercise)
                .summary())
        .startsWith("overtaking in ");
  }

  @Test
  void aSavedRunReplaysWithoutOptions() {
    Path exercise = mutex(TWO + BOUND);
    Path run = folder.resolve("run.txt");

    assertThat(Cli.run("simulate", CHATTY, "--exercise", exercise, "--save", run).status())
        .isEqualTo(1);

    assertThat(run).content().contains("lamport run 3", "\nexercise ex.yaml\n", "requesters all");
    assertThat(Cli.run("replay --json", run).summary()).isEqualTo("messages in 5");
    assertThat(Cli.run("replay", run, RICART).status()).isZero();
    assertThat(Cli.typing("", "step --from", run).status()).isEqualTo(1);
  }

  @Test
  void aTypedRunAndStepsTakeTheBoundAndTheFaults() {
    String steps =
        "P0 requests\nP1 receives from P0\nP0 receives from P1\nP0 enters\nP0 releases\n";
    Path run = Fixtures.write(folder.resolve("run.txt"), "Exercise 6\nlamport run 1\n" + steps);

    assertThat(Cli.run("replay", run).status()).isZero();
    assertThat(Cli.run("replay --json --exercise ricart", run).summary())
        .isEqualTo("messages in 5");
    assertThat(Cli.typing(steps, "step lamport --exercise ricart").out())
        .contains("reordering", "3 messages are sent");
  }

  @Test
  void onlyTheTeacherSaysWhoMayRequest() {
    Path onlyFirst =
        Fixtures.edited(
            RICART, folder, ENTRY, "public boolean mayRequest() { return self == 0; } " + ENTRY);

    assertThat(marks(onlyFirst, TWO + I_AND_III)).isEqualTo("empty violated");
    assertThat(marks(onlyFirst, TWO + I_AND_III + "requesters: P0")).isEqualTo("holds holds");
  }

  @Test
  void onlyTheTeacherSaysWhichSizesCount() {
    Path pair =
        Fixtures.edited(
            RICART,
            folder,
            "public class",
            "@lamport.model.Processes(2) @lamport.model.Promises(\"I\") public class",
            "replies == processes - 1",
            "replies >= 1");
    String small = "scopes: {requests: 2, app-messages: 0}\nsampling: false\n" + I_AND_III;

    assertThat(marks(pair, small + "processes: [2, 3]")).startsWith("violated");
    assertThat(marks(pair, small + "processes: 2")).isEqualTo("holds holds");
  }

  @Test
  void samplingFindsWhatASmallScopeCannot() {
    Path pair = Fixtures.edited(RICART, folder, "replies == processes - 1", "replies >= 1");
    String exercise = TWO + "points: {I: 1}\n";

    assertThat(marks(pair, exercise)).isEqualTo("holds");
    assertThat(marks(pair, write("format: 2\nkind: mutex\nscopes: {processes: 2}\npoints: {I: 1}")))
        .isEqualTo("violated");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "/*SORT*/ # Collections.sort(q); # III",
        "return token != null; # return token != null || n > 3; # I"
      })
  void sampledRunsFollowTheListedScopes(String old, String edit, String lost) {
    Path token = Fixtures.RESOURCES.resolve("coursework/token");
    Path work = Fixtures.edited(token.resolve("Mine.java"), folder, old, edit);

    Cli result = Cli.run("check --json", work, "--exercise", token.resolve("sk.yaml"));

    assertThat(result.json().at("/grade/marks/" + lost + "/status").asText()).isEqualTo("violated");
    assertThat(result.json().at("/grade/marks/tokenMoves/status").asText()).isEqualTo("holds");
  }

  @Test
  void whereNobodyRequestsWorkMustStillDoSomething() {
    Path election = Fixtures.RESOURCES.resolve("coursework/election");
    Fixtures.edited(election.resolve("Starter.java"), folder);
    Path exercise =
        Fixtures.edited(
            election.resolve("elect.yaml"),
            folder,
            "points: {",
            "sampling: false\npoints: {I: 1, ");

    assertThat(marks(election.resolve("Mine.java"), exercise)).isEqualTo("empty holds holds holds");
    assertThat(marks(election.resolve("Starter.java"), exercise))
        .isEqualTo("empty empty violated violated");
  }

  @Test
  void aScopeWithoutTheOneRequesterNeedsNoGrant() {
    Path onlyThird =
        Fixtures.edited(
            RICART, folder, ENTRY, "public boolean mayRequest() { return self == 2; } " + ENTRY);
    String scopes = "scopes: {app-messages: 0}\nprocesses: [2, 3]\nsampling: false\n";

    assertThat(marks(onlyThird, scopes + I_AND_III + "requesters: P2")).isEqualTo("holds holds");
  }

  @Test
  void theCheckEndsOnceNoPointIsLeftToEarn() {
    String keys =
        "scopes: [{processes: 2}, {processes: 2, rounds: 2}]\nsampling: false\n"
            + "messages: 2(N-1)\npoints: {I: 1, III: 1, messages: 1}\nonly-if: ";

    assertThat(stagesRun(keys + "[messages]", "")).isEqualTo(1);
    assertThat(stagesRun(keys + "{I: messages, III: I}", "")).isEqualTo(1);
    assertThat(marks(CHATTY, keys + "[messages]")).isEqualTo("withheld withheld violated");
    assertThat(Cli.run("check", CHATTY, "--exercise", mutex(keys + "[messages]")).prose())
        .contains("0 of 3", "it counts only with messages, so its check is unfinished");

    assertThat(stagesRun(keys + "[messages]", "--keep-going")).isEqualTo(2);
    assertThat(stagesRun(keys + "{I: messages}", "")).isEqualTo(2);
    assertThat(marks(CHATTY, keys + "{I: messages}")).isEqualTo("withheld holds violated");
  }

  private int stagesRun(String keys, String option) {
    return Cli.run("check --json", option, CHATTY, "--exercise", mutex(keys))
        .json()
        .path("scopes")
        .size();
  }

  @Test
  void aConditionMayHaveConditions() {
    String keys = TWO + "messages: 2(N-1)\npoints: {clock: 1, I: 1, III: 1, messages: 1}\n";

    assertThat(marks(CHATTY, keys + "only-if: {clock: I, I: messages}"))
        .isEqualTo("withheld withheld holds violated");
    assertThat(marks(CHATTY, keys + "only-if: [I, III]")).isEqualTo("holds holds holds violated");
  }

  @Test
  void anEditablePredicateCannotSteerTheAlgorithm() {
    Path work =
        Fixtures.edited(
            Fixtures.RESOURCES.resolve("solutions/Explained.java"),
            folder,
            "Message> s) {",
            "Message> s) { s.process(0).heard.add(1);");

    Cli result = Cli.run("check --exercise invariant", work);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("explains", "heard");
  }

  @Test
  void whatDoesNotApplyCostsNothing() {
    assertThat(marks(RICART, TWO + I_AND_III + "faults: {timeouts: 2}")).isEqualTo("holds holds");
  }

  @Test
  void whatRunsOfTheJarDecides() {
    String heir =
        "class Heir extends lamport.model.LamportMutex { Heir(int a, int b) { super(a, b); } }";
    Path byReference =
        Fixtures.edited(
            BORROWED,
            folder,
            "new lamport.model.variants.RicartAgrawala(s, n)",
            "((java.util.function.BiFunction<Integer, Integer, lamport.model.variants.RicartAgrawala>) lamport.model.variants.RicartAgrawala::new).apply(s, n)");
    Path helped =
        Fixtures.edited(
            RICART,
            folder,
            ENTRY,
            "public static void main(String[] a) { new lamport.model.LamportMutex(0, 2); } "
                + ENTRY,
            "request < message.stamp() || (request == message.stamp() && self < from)",
            "lamport.model.TotalOrder.precedes(request, self, message.stamp(), from)");

    assertThat(marks(Fixtures.write(folder.resolve("Heir.java"), heir), TWO + I_AND_III))
        .isEqualTo("borrowed borrowed");
    assertThat(marks(byReference, TWO + I_AND_III)).isEqualTo("borrowed borrowed");
    assertThat(marks("lamport", TWO + I_AND_III)).isEqualTo("borrowed borrowed");
    assertThat(marks(BORROWED, TWO + I_AND_III + "allow: RicartAgrawala")).isEqualTo("holds holds");
    assertThat(marks(helped, TWO + I_AND_III)).isEqualTo("holds holds");
    assertThat(marks(helped, TWO + I_AND_III + "forbid: TotalOrder"))
        .isEqualTo("borrowed borrowed");
  }

  @Test
  void theJarsClockIsBorrowedWhereItIsTheAnswer() {
    Path scalar =
        Fixtures.edited(
            Fixtures.RESOURCES.resolve("kinds/Scalar.java"),
            folder,
            "private long time;",
            "private long time = new LamportClock().time();");
    String clock = "format: 1\nkind: clock\nscopes: {events: 3}\nsampling: false\n";

    assertThat(marks(scalar, write(clock + "points: {clock: 1}"))).isEqualTo("borrowed");
    assertThat(marks(scalar, write(clock + "points: {clock: 1, exact: 1}")))
        .isEqualTo("holds violated");
  }

  @Test
  void aSpecReadsTheStudentsClassByTheStartersName() {
    Fixtures.write(
        folder.resolve("Spec.java"),
        "import lamport.model.*; class Spec { @Invariant static boolean few(GlobalState<Starter, ?> s) { return s.process(0).replies < s.processes(); } }");
    String exercise = TWO + "spec: Spec.java\nstated: own\npoints: {few: 1, own: 1, jml: 1}";

    assertThat(marks(RICART, exercise)).isEqualTo("holds not-stated not-stated");
    assertThat(marks(Fixtures.edited(RICART, folder, "replies++", "replies += 2"), exercise))
        .startsWith("violated");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@Invariant|explained(s)|holds",
        "@Invariant|true|too-weak",
        "@Invariant|!(s.holds(0) && s.holds(1))|too-weak",
        "@Invariant|!s.holds(1)|violated",
        "@Reachable|s.holds(0)|not-stated"
      })
  void aStatedInvariantMustCatchTheMistake(String annotation, String body, String mark) {
    Path work =
        Fixtures.edited(
            Fixtures.RESOURCES.resolve("solutions/Explained.java"),
            folder,
            "@Invariant\n  static boolean explains",
            annotation
                + " static boolean explains(GlobalState<Explained, Message> s) { return "
                + body
                + "; } static boolean explained");
    String exercise =
        TWO
            + "stated: explains\npoints: {explains: 1}\nmust-break: {explains: {network: reorder, max-steps: 5}}";

    assertThat(marks(work, exercise)).isEqualTo(mark);
  }

  @Test
  void noOptionChangesTheGrade() {
    for (String option :
        List.of("--processes 2", "--properties I", "--requesters none", "--kind clock")) {
      for (String command : List.of("check", "grade")) {
        Cli refused = Cli.run(command, RICART, "--exercise ricart", option);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("leave out");
      }
    }
  }

  private String marks(Object work, String keys) {
    return marks(work, mutex(keys));
  }

  /** It holds the exit status to them too. */
  private static String marks(Object work, Path exercise) {
    Cli result = Cli.run("check --json", work, "--exercise", exercise);
    List<String> marks = result.json().path("grade").findValuesAsText("status");
    assertThat(result.status()).isEqualTo(marks.stream().allMatch("holds"::equals) ? 0 : 1);
    return String.join(" ", marks);
  }

  private Path mutex(String keys) {
    return write("format: 1\nkind: mutex\n" + keys);
  }

  private Path write(String text) {
    return Fixtures.write(folder.resolve("ex.yaml"), text);
  }
}
