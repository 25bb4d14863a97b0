import java.util.*;
import lamport.model.*;

/** A right token ring for two. The tests expect exactly its lines that say so to be named. */
public class Cluttered implements MutexProcess<Cluttered.Kind> {
  enum Kind { TOKEN, NEVER }

  record Spare(
      int first,
      int second) {}

  static class Idle {
    void rest() {
      System.out.println("resting"); // unreached
    }
  }

  private final int self;
  private boolean wants, has;

  public Cluttered(int self, int processes) {
    this.self = self;
  }

  public void start(Network<Kind> network) {
    if (self == 0) pass(network);
  }

  public void request(Network<Kind> network) {
    if (self > 5) {
      has = true; } wants = true;
    int parity = self < 5
        ? 0
        : 1; // unreached
    Object made =
        new StringBuilder(parity == 0 ? "even" : "odd");
  }

  //@ requires from >= 0;
  public void receive(int from, Kind kind, Network<Kind> network) {
    switch (kind) {
      case TOKEN -> {
        if (wants) has = true; else pass(network);
      }
      case NEVER -> {
        //@ assert self >= 0;
        new Idle(); // unreached
        new Spare(1, "// class X".length()); // unreached
      }
    }
  }

  public boolean mayEnter() {
    synchronized (this) {
      return has;
    }
  }

  public void release(Network<Kind> network) {
    try {
      wants = has = false;
    } finally {
      pass(network);
    }
  }

  private void pass(Network<Kind> network) {
    network.send(1 - self, Kind.TOKEN);
  }

  private void forgotten() {
    has = false; // unreached
  }

  @Override
  public String toString() {
    return name();
  }

  private String name() {
    return "P" + self;
  }

  @Override
  public int hashCode() {
    return self;
  }

  @Invariant
  static boolean oneToken(GlobalState<Cluttered, Kind> state) {
    if (state.process(0).has && state.process(1).has) {
      return false;
    }
    return true;
  }

  public static void main(String[] args) {
    new Cluttered(0, 2).start(new Network<>() {
      public void send(int to, Kind kind) {
        System.out.println(kind);
      }

      public void broadcast(Kind kind) {
        System.out.println(kind);
      }
    });
  }
}
