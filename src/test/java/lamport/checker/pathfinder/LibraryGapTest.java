package lamport.checker.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What JPF cannot run is no pass and no violation, and the user is told the line. */
@NeedsJpf
class LibraryGapTest {
  private static final String IN_REQUEST = "wants = true;";

  @TempDir Path folder;

  @Test
  void aMissingMethodIsRefusedThoughTheProtocolCatchesEverything() {
    assertRefused(
        IN_REQUEST,
        "wants = true; try { Math.tanh(self); } catch (Throwable ignored) {}",
        "StrictMath.tanh");
  }

  @Tag("slow")
  @Test
  void aGapInAStaticInitializerHasItsLineToo() {
    assertRefused(
        "private boolean wants, has;",
        "private boolean wants, has; static final double ZERO = Math.tanh(0);",
        "StrictMath.tanh");
  }

  @Tag("slow")
  @Test
  void anOrdinaryExceptionThatOnlyJpfThrowsIsNoViolation() {
    assertRefused(
        IN_REQUEST,
        "wants = true; new java.io.PrintWriter(System.out).println();",
        "does not happen on the real JVM");
  }

  /** The new code takes the place of some of a correct class, within one line. */
  private void assertRefused(String old, String code, String cause) {
    Path ring = Fixtures.submission("TokenRing");
    long line = Fixtures.read(ring).lines().takeWhile(text -> !text.contains(old)).count() + 1;

    Cli result =
        Cli.run(
            "check --engine jpf --processes 2 --properties I --threads 1",
            Fixtures.edited(ring, folder, old, code));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err())
        .contains("Java PathFinder", cause, "default engine")
        .containsOnlyOnce(" at TokenRing.java:" + line);
  }
}
