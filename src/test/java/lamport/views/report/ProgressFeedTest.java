package lamport.views.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import lamport.course.request.CheckRequest;
import lamport.io.Listener;
import lamport.io.Progress;
import org.junit.jupiter.api.Test;

class ProgressFeedTest {
  @Test
  void aViolationIsNamedWhileTheCheckGoesOn() {
    List<String> titles = new ArrayList<>();
    CheckRequest request = new CheckRequest();
    request.search.arguments = List.of("central");

    request.check(
        new Listener() {
          @Override
          public void progress(Progress progress) {
            titles.add(progress.title());
          }

          @Override
          public boolean isInterrupted() {
            return titles.stream().anyMatch(title -> title.contains("violated"));
          }
        });

    assertThat(titles.get(0)).startsWith("2 processes");
    assertThat(titles.get(titles.size() - 1)).startsWith("II violated; ");
  }
}
