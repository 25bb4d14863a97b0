package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Fixtures;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepLabelsTest {
  @TempDir Path folder;

  @Test
  void aBroadcastShowsItsDeliveryAndWhichCopyIsDropped() {
    String run =
        "lamport run 3\nprotocol state-machine-eager\nprocesses 3\ncrashes 1\nP2 crashes\nP0 broadcasts\n";
    String page = Fixtures.read(Runs.replay(folder, run));
    assertThat(Jsoup.parse(page).select(".by-step .label").eachText())
        .contains("broadcasts, delivers 10");
    assertThat(page).contains("P2 has crashed, so 10(1) to P2 is dropped");
  }
}
