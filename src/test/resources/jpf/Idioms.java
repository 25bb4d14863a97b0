import java.util.function.Consumer;
import lamport.model.*;

/** A correct token ring whose first process tries some Java, and throws at a wrong result. */
abstract class Idioms implements MutexProcess<String> {
  sealed interface Note permits Stamp, Kind {}
  record Stamp(long time, int id) implements Note {}
  enum Kind implements Note { ASK, GRANT, DONE {} }

  private final int self, next;
  private boolean wants, has;

  Idioms(int self, int processes) {
    this.self = self;
    this.next = (self + 1) % processes;
  }

  abstract void tryAll();

  public void start(Network<String> network) {
    if (self == 0) {
      tryAll();
      network.send(next, "token");
    }
  }

  public void request(Network<String> network) { wants = true; }

  public void receive(int from, String token, Network<String> network) {
    if (wants) has = true;
    else network.send(next, token);
  }

  public boolean mayEnter() { return has; }

  public void release(Network<String> network) {
    wants = has = false;
    network.send(next, "token");
  }

  static void expect(String expected, Object actual) {
    if (!expected.equals(String.valueOf(actual))) throw new AssertionError(actual + " is not " + expected);
  }

  static <T> T with(T value, Consumer<T> change) {
    change.accept(value);
    return value;
  }

  static String thrown(Runnable code) {
    try {
      code.run();
      return " nothing";
    } catch (RuntimeException e) {
      return " " + e.getClass().getSimpleName();
    }
  }
}
