package lamport.embedded;

import java.util.Arrays;
import java.util.List;
import lamport.report.Text;
import lamport.specs.Bound;
import lamport.specs.Scope;

/** Names a channel in which messages pile up, for when the states explode. */
final class ChannelGrowth {
  /** No usual protocol leaves more than this in one channel for each round. */
  private static final int USUAL_PER_ROUND = 4;

  /** With endless rounds, usual protocols wait for an answer within this many of them. */
  private static final int ROUNDS_AHEAD = 2;

  private ChannelGrowth() {}

  /** One sentence, or none if no channel grew beyond the usual. */
  static List<String> of(ChannelTable[] channels, Scope scope) {
    int[] lengths = Arrays.stream(channels).mapToInt(ChannelTable::longest).toArray();
    int longest = 0;
    for (int channel = 0; channel < lengths.length; channel++) {
      longest = lengths[channel] > lengths[longest] ? channel : longest;
    }
    int rounds = Math.min(scope.get(Bound.ROUNDS), ROUNDS_AHEAD);
    if (lengths[longest] <= USUAL_PER_ROUND * rounds + scope.get(Bound.APP_MESSAGES)) {
      return List.of();
    }
    return List.of(
        "The channels grow: that from P"
            + longest / scope.processes()
            + " to P"
            + longest % scope.processes()
            + " holds up to "
            + Text.count(lengths[longest], "message")
            + ", and each order of them is a state. Look for a message that is answered with more"
            + " than one, or that is sent again before any answer has come.");
  }
}
