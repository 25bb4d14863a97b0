package lamport.semantics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Timed;

/** A process that does, in its next call, whatever the test has told it to. */
public class StubProcess implements MutexProcess<Object> {
  static final class WithClock extends StubProcess implements Clocked {
    @Override
    public long time() {
      return clock;
    }

    @Override
    public long onAppSend() {
      return 100 + ++clock;
    }

    @Override
    public void onAppReceive(long timestamp) {
      log.add("app " + timestamp);
      clock = timestamp;
    }
  }

  /** With every optional method but a clock's. */
  public static final class WithHooks extends StubProcess implements Timed<Object> {
    @Override
    public boolean mayRequest() {
      whenAsked.run();
      return mayRequest;
    }

    @Override
    public void onEnter(Network<Object> network) {
      super.act("enter", network);
    }

    @Override
    public boolean isTimerSet() {
      return isTimerSet;
    }

    @Override
    public void onTimeout(Network<Object> network) {
      super.act("timeout", network);
    }
  }

  /** Stands for a class whose JML is checked. */
  static final class WithContracts extends StubProcess {}

  public final List<String> log = new ArrayList<>();
  public BiConsumer<StubProcess, Network<Object>> next = (self, network) -> {};
  public Runnable whenAsked = () -> {};
  public boolean mayEnter = true;
  public boolean mayRequest = true;
  public boolean isTimerSet;
  public boolean holdsAtStart;
  public long clock;

  @Override
  public void start(Network<Object> network) {
    act("start", network);
  }

  @Override
  public boolean holdsAtStart() {
    return holdsAtStart;
  }

  @Override
  public void request(Network<Object> network) {
    act("request", network);
  }

  @Override
  public void receive(int from, Object message, Network<Object> network) {
    act(message + " from " + from, network);
  }

  @Override
  public boolean mayEnter() {
    whenAsked.run();
    return mayEnter;
  }

  @Override
  public void release(Network<Object> network) {
    act("release", network);
  }

  private void act(String call, Network<Object> network) {
    log.add(call);
    var script = next;
    next = (self, unused) -> {};
    script.accept(this, network);
  }
}
