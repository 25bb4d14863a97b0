import java.util.stream.IntStream;
import lamport.model.*;

class Queues {
  @Invariant
  static boolean allKnowTheHolder(GlobalState<LamportMutex, Message> s) {
    return IntStream.range(0, s.processes())
        .filter(s::holds)
        .allMatch(
            holder ->
                IntStream.range(0, s.processes())
                    .allMatch(
                        p -> s.process(p).rules.queue[holder] == s.process(holder).rules.queue[holder]));
  }

  @Invariant
  static boolean stampsRise(GlobalState<LamportMutex, Message> s) {
    var channel = s.channel(0, 1);
    for (int i = 1; i < channel.size(); i++) {
      if (channel.get(i - 1).stamp >= channel.get(i).stamp) {
        return false;
      }
    }
    return channel.isEmpty() || channel.get(0).stamp <= s.process(0).rules.clock.time;
  }
}
