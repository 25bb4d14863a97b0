package lamport.junit;

import static lamport.junit.ProtocolAssert.assertThatProtocol;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import lamport.Fixtures;
import lamport.model.LamportMutex;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.mistakes.NoTieBreak;
import lamport.specs.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProtocolAssertTest {
  /** Enters at once. */
  static class Greedy implements MutexProcess<String> {
    Greedy(int self, int processes) {}

    @Override
    public void request(Network<String> network) {}

    @Override
    public void receive(int from, String message, Network<String> network) {}

    @Override
    public boolean mayEnter() {
      return true;
    }

    @Override
    public void release(Network<String> network) {}
  }

  /** Never enters. */
  static final class Shy extends Greedy {
    Shy(int self, int processes) {
      super(self, processes);
    }

    @Override
    public boolean mayEnter() {
      return false;
    }
  }

  private final ProtocolAssert greedy = assertThatProtocol(Greedy.class).processes(2);

  @Test
  void aFailuresMessageIsTheCounterexample() {
    greedy.holds(Property.III);

    assertThatThrownBy(greedy::holds)
        .hasMessageContaining("P0 and P1 both hold the resource")
        .hasMessageContaining("ENTERS");
  }

  @Test
  void aMistakeCanBeAsserted() {
    assertThat(greedy.violates(Property.I)).contains("violated in 4 steps");
    assertThatThrownBy(() -> greedy.violates(Property.III))
        .hasMessageContaining("expected a violation of III");
  }

  @Test
  @Tag("slow")
  void whatIsNotShownToHoldFails() {
    assertThatThrownBy(() -> greedy.with("max-states", 2).holds(Property.III))
        .hasMessageContaining("unknown");
    assertThatThrownBy(() -> greedy.holds(Property.CLOCK, Property.III))
        .hasMessageContaining("not applicable");
  }

  @Test
  void theChildHasEveryLibraryThatAnOptionNeeds(@TempDir Path folder) {
    Path page = folder.resolve("page.html");

    greedy.with("report", page).violates(Property.I);

    assertThat(page).content().contains("<html", "Greedy");
  }

  @Test
  @Tag("slow")
  void anExerciseAsksForFullMarks(@TempDir Path folder) {
    String text =
        "format: 1\nkind: mutex\nscopes: {processes: 2}\nsampling: false\npoints: {I: 1, III: 2}\n";
    Path file = Fixtures.write(folder.resolve("ex.yaml"), text);

    assertThatProtocol(Greedy.class).exercise(file).holds(Property.III);
    assertThatThrownBy(assertThatProtocol(Greedy.class).exercise(file)::holds)
        .hasMessageContaining("2 of 3 points");
    assertThatThrownBy(assertThatProtocol(LamportMutex.class).exercise("livelock")::holds)
        .hasMessageContaining("borrowed");
  }

  @Test
  void aPassInWhichNothingHappensIsNotSilent() {
    PrintStream usual = System.err;
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    System.setErr(new PrintStream(said, true, StandardCharsets.UTF_8));
    try {
      assertThatProtocol(Shy.class).processes(2).holds(Property.I);
    } finally {
      System.setErr(usual);
    }

    assertThat(said.toString(StandardCharsets.UTF_8)).contains("no request is ever granted");
  }

  @Test
  @Tag("slow")
  void aSavedRunIsARegressionTest() {
    Path run = Fixtures.RESOURCES.resolve("runs/format-1.txt");
    assertThatProtocol(LamportMutex.class).survives(run);

    assertThatThrownBy(() -> assertThatProtocol(NoTieBreak.class).survives(run))
        .hasMessageContaining("both hold");
    assertThatThrownBy(() -> greedy.survives(Path.of("absent.txt")))
        .hasMessageContaining("no such file");
  }
}
