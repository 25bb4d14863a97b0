package lamport.checker.embedded;

import java.util.List;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Phase;
import lamport.semantics.Problem;
import lamport.semantics.Scope;

/** A protocol that does what a generated table says. */
public class TableProtocol implements MutexProcess<Integer> {
  static final int STATES = 3;
  static final int WORDS = 2;

  /** Start, request, release, and a receipt of each word. */
  static final int INPUTS = 3 + WORDS;

  enum Addressee {
    NOBODY,
    SENDER,
    NEXT,
    ALL
  }

  enum Tick {
    BEFORE,
    AFTER,
    NEVER,
    BACK
  }

  record Rule(int next, Addressee to, int word, Tick tick, boolean fails) {}

  record Table(List<Rule> rules, List<Boolean> entries, int holdersAtStart) {}

  /** The protocol's constructor takes no table, so the test leaves it here. */
  static volatile Table table;

  /**
   * A mutex whose processes can have several actions enabled at once: a timeout with a budget, a
   * fair retry, and a grant that sends.
   */
  static final class MoreActions extends Problem {
    private static final Mutex MUTEX = new Mutex();

    MoreActions() {
      super(
          MUTEX.start,
          List.of(
              Mutex.REQUEST,
              local("enters", 2)
                  .in(Phase.WAITING)
                  .when("mayEnter", TableProtocol::mayEnter)
                  .leadsTo(Phase.HOLDING)
                  .fair()
                  .build(),
              Mutex.RELEASE,
              local("times out", 3).spends(Bound.EVENTS).build(),
              local("retries", 4)
                  .in(Phase.WAITING)
                  .when("state", process -> process.state == 2)
                  .fair()
                  .build(),
              Mutex.DELIVER,
              Action.LOSE,
              Mutex.DUPLICATE,
              Action.CRASH,
              Action.MISS),
          Mutex.CONDITIONS);
    }

    private static Action.Builder<TableProtocol> local(String verb, int input) {
      return Action.<TableProtocol>of(NetworkEffect.LOCAL, verb)
          .runs((process, network) -> process.act(input, process.next, network));
    }

    @Override
    public Scope smallest() {
      return MUTEX.smallest();
    }

    @Override
    public List<Scope> defaultScopes(Scope base, boolean isSlow) {
      return List.of(base);
    }
  }

  public static class WithClock extends TableProtocol implements Clocked {
    private long clock;

    WithClock(int self, int processes) {
      super(self, processes);
    }

    @Override
    void tick(int by) {
      clock += by;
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
  }

  private final int self;
  private final int next;
  private int state;

  TableProtocol(int self, int processes) {
    this.self = self;
    next = (self + 1) % processes;
    state = Math.min(self, 1);
  }

  @Override
  public void start(Network<Integer> network) {
    if (self == 0) {
      act(0, self, network);
    }
  }

  @Override
  public boolean holdsAtStart() {
    return self < table.holdersAtStart();
  }

  @Override
  public void request(Network<Integer> network) {
    act(1, self, network);
  }

  @Override
  public void release(Network<Integer> network) {
    act(2, next, network);
  }

  @Override
  public void receive(int from, Integer word, Network<Integer> network) {
    act(3 + word, from, network);
  }

  @Override
  public boolean mayEnter() {
    return table.entries().get(state);
  }

  int state() {
    return state;
  }

  int next() {
    return next;
  }

  void tick(int by) {}

  private void act(int input, int sender, Network<? super Integer> network) {
    Rule rule = table.rules().get(state * INPUTS + input);
    if (rule.fails()) {
      throw new IllegalStateException();
    }
    state = rule.next();
    tick(rule.tick() == Tick.BEFORE ? 1 : 0);
    // A receipt sends one message at most, so that channels stay short.
    if (rule.to() == Addressee.ALL && input < 3) {
      network.broadcast(rule.word());
    } else if (rule.to() != Addressee.NOBODY) {
      network.send(rule.to() == Addressee.SENDER ? sender : next, rule.word());
    }
    tick(rule.tick() == Tick.AFTER ? 2 : rule.tick() == Tick.BACK && input == 2 ? -1 : 0);
  }
}
