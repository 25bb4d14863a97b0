package lamport.checker.embedded;

import java.util.Arrays;
import java.util.List;
import lamport.checker.engine.Hint;
import lamport.semantics.Bound;
import lamport.semantics.Scope;

/** When a search has too many states, this names a channel in which messages pile up. */
final class ChannelGrowth {
  /** Protocols that wait for their answers leave no more than this in one channel. */
  private static final int USUAL = 8;

  /**
   * The lower threshold that applies if no field with many values explains the number of states.
   */
  private static final int FEW = 3;

  private ChannelGrowth() {}

  /** One hint, or none if no channel grew beyond the usual. */
  static List<Hint> of(ChannelTable[] channels, Scope scope, boolean someFieldSpreads) {
    int[] lengths = Arrays.stream(channels).mapToInt(ChannelTable::longest).toArray();
    int longest = 0;
    for (int channel = 0; channel < lengths.length; channel++) {
      longest = lengths[channel] > lengths[longest] ? channel : longest;
    }
    if (lengths[longest] <= (someFieldSpreads ? USUAL : FEW) + scope.get(Bound.APP_MESSAGES)) {
      return List.of();
    }
    int size = scope.processes();
    return List.of(new Hint.GrowingChannel(longest / size, longest % size, lengths[longest]));
  }
}
