package lamport.junit;

import static lamport.junit.ProtocolAssert.assertThatProtocol;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.load.BuiltIn;
import lamport.checker.replay.RunReader;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.specs.Property;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalReplayTest {
  private static final String ONE_ENTRY =
      "P0 requests\nP0 receives from P0\nP0 receives from P0\nP0 enters\n";

  /**
   * Enters at once if a test has said so, and throws on a message that is not the very one sent.
   */
  static final class Switched implements MutexProcess<Switched.Ping> {
    record Ping(int number) {}

    private static final Ping PING = new Ping(1);
    static boolean isGreedy;

    Switched(int self, int processes) {}

    @Override
    public void request(Network<Ping> network) {
      network.send(0, PING);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // It is the mistake.
    public void receive(int from, Ping ping, Network<Ping> network) {
      if (ping != PING) {
        throw new IllegalStateException("a copy");
      }
    }

    @Override
    public boolean mayEnter() {
      return isGreedy;
    }

    @Override
    public void release(Network<Ping> network) {}
  }

  @TempDir Path folder;

  private final PrintStream out = System.out;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final List<Integer> stepsAtPrinting = new ArrayList<>();

  @BeforeEach
  void listen() {
    System.setOut(
        new PrintStream(printed, true, StandardCharsets.UTF_8) {
          @Override
          public void println(String line) {
            stepsAtPrinting.add(ProtocolAssert.currentStep());
            super.println(line);
          }
        });
  }

  @AfterEach
  void restore() {
    System.setOut(out);
    Switched.isGreedy = false;
  }

  @Test
  void eachStepRunsOnceOnTheCallersClass() {
    assertThatProtocol(Forgetful.class).replays(run(ONE_ENTRY + "P0 releases"));

    assertThat(printed.toString(StandardCharsets.UTF_8).lines())
        .containsExactly(
            "step 1: P0 requests",
            "request of P0",
            "step 2: P0 receives from P0",
            "ask at P0",
            "step 3: P0 receives from P0",
            "go at P0",
            "step 4: P0 enters",
            "step 5: P0 releases",
            "release of P0");
    assertThat(stepsAtPrinting).containsExactly(1, 1, 2, 2, 3, 3, 4, 5, 5);
    assertThat(ProtocolAssert.currentStep()).isZero();
  }

  @Test
  void aRunThatNoLongerFitsFails() {
    Path run = run("P0 requests\nP0 enters\nP0 releases");

    assertThatThrownBy(() -> assertThatProtocol(Forgetful.class).replays(run))
        .hasMessageContaining("no longer fits at step 2");
    assertThat(stepsAtPrinting).containsExactly(1, 1, 2);
  }

  @Test
  void whatTheProtocolThrowsInACounterexampleIsTheCause() {
    ProtocolAssert replaying =
        assertThatProtocol(Switched.class).processes(2).replayingCounterexample();

    assertThatThrownBy(() -> replaying.holds(Property.I))
        .hasMessageContaining("P0 throws")
        .hasCause(new IllegalStateException("a copy"));
  }

  @Tag("slow")
  @Test
  void anEarlierRunFileIsNotTakenForACounterexample() {
    Path goal =
        Fixtures.write(
            folder.resolve("Goal.java"),
            """
            import lamport.model.*;
            class Goal { @Reachable static boolean never(GlobalState<?, ?> s) { return false; } }
            """);
    ProtocolAssert forgetful = assertThatProtocol(Forgetful.class).processes(2).spec(goal);

    forgetful
        .with("save", run("lamport run 1\nP0 requests"))
        .replayingCounterexample()
        .violates("never");

    assertThat(stepsAtPrinting).isEmpty();
  }

  @Test
  void theCallersOwnRunIsJudgedToo() {
    Path run = run("P0 requests\nP1 requests\nP0 enters\nP1 enters");
    assertThat(LocalReplay.play(Switched.class, run, Set.of("I")))
        .hasMessage("in this JVM, at step 3, 'P0 enters' is not possible");

    Switched.isGreedy = true;

    assertThat(LocalReplay.play(Switched.class, run, Set.of("I")))
        .hasMessage("in this JVM, at step 4, I is violated");
    assertThat(LocalReplay.play(Switched.class, run, Set.of("III"))).isNull();
  }

  /** Only the child JVM looks for a deadlock. */
  @Tag("slow")
  @Test
  void aViolationOfAnyKindFails() {
    Path saved = folder.resolve("saved.txt");
    ProtocolAssert forgetful = assertThatProtocol(Forgetful.class).processes(2);
    forgetful.with("lose", 1).with("save", saved).violates(Property.III);

    assertThatThrownBy(() -> forgetful.replays(saved)).hasMessageContaining("III is violated");
    assertThat(printed.toString(StandardCharsets.UTF_8)).containsOnlyOnce("request of P0");
  }

  @ParameterizedTest
  @CsvSource({
    "central, II, --processes 3",
    "lamport, I, --processes 2 --network reorder",
    "give-up, I, --processes 2",
    "state-machine-eager, same-order, --processes 2",
    "last-writer-wins, no-lost-write, --processes 2"
  })
  void everyKindOfCounterexampleBreaksTheSameHere(String name, String property, String options) {
    Path saved = folder.resolve("saved.txt");
    List<String> command =
        new ArrayList<>(List.of("check", name, "--properties=" + property, "--save=" + saved));
    command.addAll(List.of(options.split(" ")));
    Cli.run(command.toArray());
    int steps = RunReader.read(saved).saved().run().steps().size();

    assertThat(LocalReplay.play(BuiltIn.named(name).orElseThrow().type(), saved, Set.of(property)))
        .hasMessage("in this JVM, at step " + steps + ", " + property + " is violated");
  }

  private Path run(String steps) {
    return Fixtures.write(folder.resolve("run.txt"), steps + "\n");
  }
}
