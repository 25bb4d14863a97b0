package lamport.checker.embedded;

import java.util.function.IntConsumer;
import lamport.checker.embedded.TableProtocol.Addressee;
import lamport.checker.embedded.TableProtocol.Rule;
import lamport.checker.embedded.TableProtocol.Tick;
import lamport.model.BroadcastProcess;
import lamport.model.Durable;
import lamport.model.LocalAction;
import lamport.model.LogicalClock;
import lamport.model.Network;
import lamport.model.ProtocolProcess;
import lamport.model.Timed;
import lamport.semantics.runtime.TimeOfDay;

/** The other kinds of class, which read the table of {@link TableProtocol} in their own ways. */
public final class TableKinds {
  private TableKinds() {}

  /** A mutex with all the optional methods. */
  public static class Timing extends TableProtocol implements Timed<Integer> {
    Timing(int self, int processes) {
      super(self, processes);
    }

    @Override
    public boolean mayRequest() {
      return rule(state(), 0).tick() != Tick.BACK;
    }

    @Override
    public void onEnter(Network<Integer> network) {
      if (rule(state(), 1).word() == 0) {
        receive(next(), 0, network);
      }
    }

    @Override
    public boolean isTimerSet() {
      return rule(state(), 2).word() == 0;
    }

    @Override
    public void onTimeout(Network<Integer> network) {
      if (rule(state(), 0).word() == 0) {
        receive(next(), 1, network);
      }
    }
  }

  /**
   * Any protocol: two local actions, of which one has a condition, and a field that survives a
   * restart.
   */
  public static class General implements ProtocolProcess<Integer> {
    int state;
    private final int self;
    private final int next;
    @Durable private int lastWord;

    General(int self, int processes) {
      this.self = self;
      next = (self + 1) % processes;
    }

    @Override
    public void start(Network<Integer> network) {
      state = lastWord;
      if (self == 0) {
        act(0, network);
      }
    }

    @LocalAction
    void one(Network<Integer> network) {
      act(1, network);
    }

    @LocalAction(when = "mayAct")
    void other(Network<Integer> network) {
      act(2, network);
    }

    boolean mayAct() {
      return TableProtocol.table.entries().get(state);
    }

    @Override
    public void receive(int from, Integer word, Network<Integer> network) {
      lastWord = word;
      act(3 + word, network);
    }

    void act(int input, Network<Integer> network) {
      Rule rule = rule(state, input);
      state = rule.next();
      if (rule.to() != Addressee.NOBODY && rule.tick() != Tick.NEVER) {
        network.send(next, rule.word());
      }
    }
  }

  /** It reads the time in every step, and a few of its rules go by the readings. */
  public static class Dated extends General {
    Dated(int self, int processes) {
      super(self, processes);
    }

    @Override
    boolean mayAct() {
      return super.mayAct()
          || (rule(0, 0).tick() == Tick.BACK
              && TimeOfDay.currentTimeMillis() > TimeOfDay.START + 1);
    }

    @Override
    void act(int input, Network<Integer> network) {
      long first = TimeOfDay.currentTimeMillis();
      long second = TimeOfDay.currentTimeMillis();
      Rule rule = rule(state, input);
      boolean isLate = rule.next() == 0 ? second > first : first % 2 == 1;
      super.act(rule.tick() == Tick.BACK && rule.word() == 0 && isLate ? 0 : input, network);
    }
  }

  /** A broadcast that delivers at once, late, never or twice. */
  public static class Broadcasting implements BroadcastProcess<Integer> {
    private final int next;
    private int state;
    private int held;

    Broadcasting(int self, int processes) {
      next = (self + 1) % processes;
      state = Math.min(self, 1);
    }

    @Override
    public void broadcast(int command, Network<Integer> network, IntConsumer deliver) {
      if (act(1, command, deliver).to() == Addressee.NOBODY) {
        network.send(next, command);
      } else {
        network.broadcast(command);
      }
    }

    @Override
    public void receive(int from, Integer command, Network<Integer> network, IntConsumer deliver) {
      act(3, command, deliver);
    }

    private Rule act(int input, int command, IntConsumer deliver) {
      Rule rule = rule(state, input);
      state = rule.next();
      boolean holdsBack = rule.tick() == Tick.AFTER && rule.word() == 0;
      if (!holdsBack) {
        deliver.accept(command);
      }
      if (held != 0) {
        deliver.accept(held);
      }
      held = holdsBack || (rule.tick() == Tick.BACK && rule.word() == 0) ? command : 0;
      return rule;
    }
  }

  /** A vector clock that may skip a tick, or merge only the sender's entry. */
  public static class Stamping implements LogicalClock<int[]> {
    private final int self;
    private final int[] time;
    private int state;

    Stamping(int self, int processes) {
      this.self = self;
      time = new int[processes];
    }

    @Override
    public int[] tick() {
      Rule rule = rule(state, 1);
      state = rule.next();
      time[self] += rule.tick() == Tick.NEVER ? 0 : 1;
      return time.clone();
    }

    @Override
    public int[] receive(int from, int[] stamp) {
      for (int p = 0; p < time.length; p++) {
        time[p] = p == from || rule(state, 3).word() == 0 ? Math.max(time[p], stamp[p]) : time[p];
      }
      return tick();
    }

    @Override
    public boolean isBefore(int[] a, int[] b) {
      int gain = 0;
      for (int p = 0; p < a.length; p++) {
        if (a[p] > b[p] && TableProtocol.table.entries().get(0)) {
          return false;
        }
        gain += b[p] - a[p];
      }
      return gain > 0;
    }
  }

  private static Rule rule(int state, int input) {
    return TableProtocol.table.rules().get(state * TableProtocol.INPUTS + input);
  }
}
