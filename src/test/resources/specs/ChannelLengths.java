import lamport.model.*;

class ChannelLengths {
  @Invariant
  static boolean atMostThree(GlobalState<?, ?> s) {
    return longest(s) <= 3;
  }

  @Invariant
  static boolean belowSix(GlobalState<?, ?> s) {
    return longest(s) < 6;
  }

  static int longest(GlobalState<?, ?> s) {
    int longest = 0;
    for (int p = 0; p < s.processes(); p++) {
      for (int q = 0; q < s.processes(); q++) {
        longest = Math.max(longest, s.channel(p, q).size());
      }
    }
    return longest;
  }
}
