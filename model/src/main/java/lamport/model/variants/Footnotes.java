package lamport.model.variants;

import java.util.Arrays;
import lamport.model.LamportClock;
import lamport.model.LamportMutex;
import lamport.model.Message;
import lamport.model.Message.Kind;
import lamport.model.MutexRules;
import lamport.model.Network;
import lamport.model.ProcessIds;
import org.checkerframework.checker.fenum.qual.Fenum;
import org.checkerframework.checker.index.qual.NonNegative;

/** The five rules with the two savings of the paper's footnotes 5 and 6. */
public final class Footnotes extends LamportMutex {
  private final long[] lastSent;

  public Footnotes(int self, @NonNegative int processes) {
    super(new FootnoteRules(self, processes));
    lastSent = new long[processes];
  }

  @Override
  public void request(Network<Message> network) {
    super.request(network);
    Arrays.fill(lastSent, time());
  }

  /** Footnote 5: a later message that is already on its way serves as the acknowledgment. */
  @Override
  public void receive(int from, Message message, Network<Message> network) {
    @Fenum("id")
    int sender = ProcessIds.slot(from, lastSent);
    if (message.kind != Kind.REQUEST) {
      super.receive(from, message, network);
    } else if (lastSent[sender] > message.stamp) {
      rules.receiveRequest(sender, message.stamp);
    } else {
      super.receive(from, message, network);
      lastSent[sender] = time();
    }
  }

  @Override
  public void release(Network<Message> network) {
    super.release(network);
    Arrays.fill(lastSent, time());
  }

  private static final class FootnoteRules extends MutexRules {
    FootnoteRules(int self, @NonNegative int processes) {
      super(self, processes, new LamportClock());
    }

    /** Footnote 6: from a process that loses ties, an equal stamp is enough. */
    @Override
    public long hear(@Fenum("id") int from, long stamp) {
      if (stamp == queue[self] && ProcessIds.lower(self, from)) {
        heard[ProcessIds.slot(from, heard)] = true;
      }
      return super.hear(from, stamp);
    }
  }
}
