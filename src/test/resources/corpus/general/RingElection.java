// options: none; holds. Chang and Roberts' election. A candidate wins when its id has made a full round.
import lamport.model.*;

@Promises({"oneLeader", "elected"})
public class RingElection implements ProtocolProcess<RingElection.Vote> {
  record Vote(int id, int hops) {}

  private final int self;
  private final int processes;
  private boolean stood;
  private boolean forwarded;
  private boolean leads;

  public RingElection(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  @LocalAction(when = "mayStand")
  public void stand(Network<Vote> network) {
    stood = true;
    network.send((self + 1) % processes, new Vote(self, 1));
  }

  boolean mayStand() {
    return !stood && !forwarded;
  }

  public void receive(int from, Vote vote, Network<Vote> network) {
    if (vote.hops() == processes) {
      leads = true;
    } else if (vote.id() >= self || !stood) {
      forwarded = true;
      network.send((self + 1) % processes, new Vote(vote.id(), vote.hops() + 1));
    }
  }

  @Invariant
  static boolean oneLeader(GlobalState<RingElection, Vote> s) {
    int leaders = 0;
    for (int p = 0; p < s.processes(); p++) {
      if (s.process(p).leads) leaders += s.process(p).stood ? 1 : 2;
    }
    return leaders <= 1;
  }

  @Eventually(after = "begun")
  static boolean elected(GlobalState<RingElection, Vote> s) {
    for (int p = 0; p < s.processes(); p++) if (s.process(p).leads) return true;
    return false;
  }

  static boolean begun(GlobalState<RingElection, Vote> s) {
    for (int p = 0; p < s.processes(); p++) if (s.process(p).stood) return true;
    return false;
  }
}
