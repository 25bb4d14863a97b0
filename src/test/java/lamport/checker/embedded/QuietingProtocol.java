package lamport.checker.embedded;

import java.util.SplittableRandom;
import lamport.checker.load.Subject;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.problems.mutex.Mutex;

/**
 * A protocol drawn from a seed, whose runs all end: a message is answered only by one of a lower
 * rank. Many of its receipts send nothing, and its clock rules out cycles.
 */
public class QuietingProtocol implements MutexProcess<QuietingProtocol.Word>, Clocked {
  record Word(int rank, long stamp) {}

  private static final int STATES = 3;
  private static final int REQUEST = 2;
  private static final int RELEASE = 3;

  /** The constructor takes no seed, so the test leaves it here. */
  static volatile long seed;

  /** One that may refuse to request, so that who waits depends on more than the phases. */
  static final class Refusing extends QuietingProtocol {
    Refusing(int self, int processes) {
      super(self, processes);
    }

    @Override
    public boolean mayRequest() {
      return super.state != 2;
    }
  }

  private final int self;
  private final int processes;
  private int state;
  private long clock;

  QuietingProtocol(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  static Subject of(long drawn) {
    Class<?> type = drawn % 4 == 0 ? Refusing.class : QuietingProtocol.class;
    seed = drawn;
    return Subject.builtIn("quieting", new Mutex(type), type);
  }

  @Override
  public void request(Network<Word> network) {
    act(REQUEST, self, 0, network);
  }

  @Override
  public void release(Network<Word> network) {
    act(RELEASE, self, 0, network);
  }

  @Override
  public void receive(int from, Word word, Network<Word> network) {
    act(word.rank, from, word.stamp, network);
  }

  @Override
  public boolean mayEnter() {
    return state == 1;
  }

  @Override
  public long time() {
    return clock;
  }

  @Override
  public long onAppSend() {
    return ++clock;
  }

  @Override
  public void onAppReceive(long timestamp) {
    clock = Math.max(clock, timestamp) + 1;
  }

  private void act(int input, int sender, long stamp, Network<Word> network) {
    SplittableRandom rule = new SplittableRandom(seed * 100 + state * 4L + input);
    if (rule.nextInt(80) == 0) {
      throw new IllegalStateException();
    }
    state = rule.nextInt(STATES);
    clock = (rule.nextInt(12) == 0 ? clock : Math.max(clock, stamp)) + 1;
    int to =
        sender == self || rule.nextInt(3) == 0 ? (self + 1 + rule.nextInt(2)) % processes : sender;
    Word word = new Word(input < REQUEST ? 0 : rule.nextInt(2), clock);
    int sends = input == 0 ? 0 : rule.nextInt(input == 1 ? 2 : 4);
    if (sends == 3) {
      network.broadcast(word);
    }
    for (int sent = 0; sends < 3 && sent < sends; sent++) {
      network.send(to, sent == 0 ? word : new Word(rule.nextInt(2), clock));
    }
  }
}
