// options: --restarts 1; holds. Two-phase commit. P0 asks again after a restart, and a vote is on disk.
import lamport.model.*;

@Promises({"agreed", "decided"})
public class DurableCommit implements ProtocolProcess<DurableCommit.Word> {
  enum Word { PREPARE, YES, NO, COMMIT, ABORT }

  private final int self;
  private final int processes;
  private final boolean[] saidYes;
  private int yeses;
  private boolean unwilling;
  @Durable private Word vote;
  @Durable private Word decision;

  public DurableCommit(int self, int processes) {
    this.self = self;
    this.processes = processes;
    saidYes = new boolean[processes];
  }

  public void start(Network<Word> network) {
    if (self == 0 && decision == null) {
      network.broadcast(Word.PREPARE);
    }
  }

  @LocalAction(when = "mayObject")
  public void object(Network<Word> network) {
    unwilling = true;
  }

  boolean mayObject() {
    return self != 0 && !unwilling;
  }

  public void receive(int from, Word word, Network<Word> network) {
    if (word == Word.PREPARE) {
      if (vote == null) {
        vote = unwilling ? Word.NO : Word.YES;
      }
      network.send(from, vote);
    } else if (self != 0) {
      decision = word;
    } else if (decision == null) {
      if (word == Word.YES && !saidYes[from]) {
        saidYes[from] = true;
        yeses++;
      }
      if (word == Word.NO || yeses == processes - 1) {
        decision = word == Word.NO ? Word.ABORT : Word.COMMIT;
        network.broadcast(decision);
      }
    }
  }

  @Invariant
  static boolean agreed(GlobalState<DurableCommit, Word> s) {
    Word decision = s.process(0).decision;
    boolean allYes = true;
    for (int p = 1; p < s.processes(); p++) {
      allYes &= s.process(p).vote == Word.YES;
      if (s.process(p).decision != null && s.process(p).decision != decision) return false;
    }
    return decision == null || allYes == (decision == Word.COMMIT);
  }

  @Eventually
  static boolean decided(GlobalState<DurableCommit, Word> s) {
    for (int p = 0; p < s.processes(); p++) if (s.process(p).decision == null) return false;
    return true;
  }
}
