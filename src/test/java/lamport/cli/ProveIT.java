package lamport.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lamport.Checkout;
import lamport.Cli;
import lamport.Deadline;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real provers, built by the launcher in a fresh checkout. */
@Tag("slow")
class ProveIT {
  private static final Deadline DEADLINE = new Deadline(15);

  @TempDir Path folder;

  @Test
  void theLauncherBuildsTheProversOnceAndTheyLeaveNothingBehind() throws Exception {
    Path checkout = Checkout.copyTo(folder.resolve("a checkout"));
    Path work = Files.createDirectory(folder.resolve("my work"));
    Path java =
        Files.copy(
            checkout.resolve("src/prover/test/resources/solutions/contract.java"),
            work.resolve("Mine.java"));
    Path smt =
        Files.copy(
            checkout.resolve("src/course/main/resources/lamport/starters/conjunct.smt2"),
            work.resolve("mine.smt2"));

    Cli proved = run(checkout, work, "prove", work.toString());
    Cli refuted = run(checkout, work, "prove", "mine.smt2");
    Path weakened =
        Fixtures.edited(
            checkout.resolve("src/course/main/resources/lamport/starters/weaken.smt2"),
            folder,
            "(first-in-queue p) (heard-from-all p))",
            "(first-in-queue p))");
    Cli marked = run(checkout, work, "check", weakened.toString(), "--exercise", "weaken");

    assertThat(proved.status()).isZero();
    assertThat(proved.err()).contains("building the provers");
    assertThat(refuted.status()).isEqualTo(1);
    assertThat(refuted.err()).doesNotContain("building");
    assertThat(refuted.out()).contains("Enters keeps one-holder (mine.smt2:");
    assertThat(marked.out()).contains("10 of 10 points");
    assertThat(work.toFile().listFiles()).containsExactlyInAnyOrder(java.toFile(), smt.toFile());
  }

  /** The folder of the files is also the tool's home and its place for temporary files. */
  private Cli run(Path checkout, Path work, String... arguments) throws Exception {
    ProcessBuilder launcher =
        new ProcessBuilder(checkout.resolve("lamport").toString())
            .directory(work.toFile())
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile());
    launcher.command().addAll(List.of(arguments));
    launcher.environment().put("LAMPORT_JAVA_OPTS", "-Duser.home=. -Djava.io.tmpdir=.");
    int status = DEADLINE.exitStatus(launcher.start());
    return new Cli(
        status, Fixtures.read(folder.resolve("out")), Fixtures.read(folder.resolve("err")));
  }
}
