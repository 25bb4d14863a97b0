package lamport.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChannelsTest {
  @Test
  void aChannelIsAListAtAnyLength() {
    Channels channels = new Channels(2);
    List<MessageInTransit> expected = new ArrayList<>();
    Random random = new Random(1);
    for (int step = 0; step < 4000; step++) {
      boolean isGrowing = step % 2000 < 900;
      if (step == 2800) {
        channels.dropAllTo(1);
        expected.clear();
      } else if (expected.isEmpty() || random.nextInt(5) < (isGrowing ? 4 : 1)) {
        expected.add(new MessageInTransit(0, 1, false, step));
        channels.add(expected.get(expected.size() - 1));
      } else {
        int position = random.nextBoolean() ? 0 : random.nextInt(expected.size());
        assertThat(channels.get(0, 1, position)).isSameAs(expected.get(position));
        assertThat(channels.remove(0, 1, position)).isSameAs(expected.remove(position));
      }

      List<Step> steps = new ArrayList<>();
      channels.listSteps(Action.LOSE, true, steps);
      assertThat(List.of(channels.between(0, 1), channels.inTransit())).containsOnly(expected);
      assertThat(List.of(channels.size(), steps.size())).containsOnly(expected.size());
    }
  }
}
