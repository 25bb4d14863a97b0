import lamport.model.*;

class Tokens {
  @Invariant
  static boolean oneToken(GlobalState<SuzukiKasami, SuzukiKasami.Msg> s) {
    int tokens = 0;
    for (int p = 0; p < s.processes(); p++) {
      tokens += s.process(p).token == null ? 0 : 1;
      for (int q = 0; q < s.processes(); q++) {
        for (SuzukiKasami.Msg m : s.channel(p, q)) {
          tokens += m instanceof SuzukiKasami.Token ? 1 : 0;
        }
      }
    }
    return tokens == 1;
  }

  @Reachable
  static boolean lastHolds(GlobalState<?, ?> s) {
    return s.holds(s.processes() - 1);
  }
}
