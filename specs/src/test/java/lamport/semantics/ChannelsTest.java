package lamport.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChannelsTest {
  @ParameterizedTest
  @CsvSource({"0, 1", "2, 1"})
  void aChannelIsAListAtAnyLength(int from, int to) {
    Channels channels = new Channels(3);
    List<MessageInTransit> expected = new ArrayList<>();
    Random random = new Random(1);
    for (int step = 0; step < 4000; step++) {
      boolean isGrowing = step % 2000 < 900;
      if (step == 2800) {
        channels.dropAllTo(to);
        expected.clear();
      } else if (expected.isEmpty() || random.nextInt(5) < (isGrowing ? 4 : 1)) {
        expected.add(new MessageInTransit(from, to, false, step));
        channels.add(expected.get(expected.size() - 1));
      } else {
        int position = random.nextBoolean() ? 0 : random.nextInt(expected.size());
        assertThat(channels.get(from, to, position)).isSameAs(expected.get(position));
        assertThat(channels.remove(from, to, position)).isSameAs(expected.remove(position));
      }

      List<MessageInTransit> newestFirst = new ArrayList<>();
      channels.forNewest(newestFirst::add);
      Collections.reverse(newestFirst);
      assertThat(newestFirst).isEqualTo(expected);
      List<Step> steps = new ArrayList<>();
      channels.listSteps(Action.LOSE, true, steps);
      assertThat(List.of(channels.between(from, to), channels.inTransit())).containsOnly(expected);
      assertThat(List.of(channels.size(), steps.size())).containsOnly(expected.size());
    }
  }
}
