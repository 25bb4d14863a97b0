package lamport.embedded;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import lamport.guard.GuardedProcess;
import lamport.guard.GuardedProtocol;
import lamport.guard.IterationOrders;
import lamport.guard.SealedMessage;
import lamport.heap.CanonicalForm;
import lamport.model.Clocked;
import lamport.model.Network;
import lamport.specs.Refusal;
import lamport.specs.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Runs one step of one process's real code, on a fresh object that has relived its history. */
final class StepRunner {
  /** An application message's addressee is left open as {@link Step#NOBODY}. */
  record Send(int to, MessageContent letter) {}

  /** All that the rest of the system can learn of a step. */
  record Effect(
      CanonicalForm form, long time, boolean holds, List<Send> sends, boolean breaksClock) {}

  /** A step that did not throw, and the process after it. */
  record Result(Effect effect, GuardedProcess process) {}

  private record Posted(
      int to, @Nullable SealedMessage sealed, long applicationStamp, long timeAtCall) {}

  final GuardedProtocol protocol;
  private final int self;
  private final int processes;
  private final boolean checksClock;

  StepRunner(GuardedProtocol protocol, int self, int processes, boolean checksClock) {
    this.protocol = protocol;
    this.self = self;
    this.processes = processes;
    this.checksClock = checksClock;
  }

  /** Returns null if the step throws. With no history it is the start. */
  @Nullable Result run(@Nullable InputHistory history, Input input) {
    IterationOrders orders = new IterationOrders(protocol.forms());
    Result first = attempt(history, input, orders);
    while (orders.next()) {
      Result other = attempt(history, input, orders);
      if (first == null ? other != null : other == null || !first.effect.equals(other.effect)) {
        throw orders.disagreement();
      }
    }
    return first;
  }

  /** A process in the history's last state. That it gets there again is a test of determinism. */
  GuardedProcess revive(InputHistory history) {
    GuardedProcess process;
    try {
      process = protocol.create(self, processes);
      process.rehearse(true);
      Post post = new Post(process);
      for (Input input : history.inputs()) {
        post.perform(input);
      }
      process.rehearse(false);
    } catch (Refusal | OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      throw notDeterministic("whether it throws");
    }
    if (!process.form().equals(history.form())) {
      throw notDeterministic(process.difference(history.form()));
    }
    return process;
  }

  private @Nullable Result attempt(
      @Nullable InputHistory history, Input input, IterationOrders orders) {
    GuardedProcess revived = history == null ? null : revive(history);
    try {
      GuardedProcess process = revived != null ? revived : protocol.create(self, processes, orders);
      long before = history == null ? timeOf(process) : history.time();
      process.choose(orders);
      Post post = new Post(process);
      post.perform(input);
      boolean holds = history == null && process.holdsAtStart();
      return new Result(effect(input, before, holds, process, post.posted), process);
    } catch (Refusal | OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      return null;
    }
  }

  private Effect effect(
      Input input, long before, boolean holds, GuardedProcess process, List<Posted> posted) {
    CanonicalForm form = process.form();
    // Reading the clock is audited once per local state, by whoever numbers it.
    process.rehearse(true);
    long after = timeOf(process);
    process.rehearse(false);
    MessageContent received = input.letter();
    long toPass = received == null ? before : Math.max(before, received.sendStamp());
    boolean isEvent = received != null || !posted.isEmpty();
    boolean breaksClock = isEvent ? after <= toPass : after < before;
    List<Send> sends = new ArrayList<>(posted.size());
    for (Posted one : posted) {
      breaksClock |= one.timeAtCall > after;
      long stamp = !checksClock ? 0 : one.timeAtCall > toPass ? one.timeAtCall : after;
      sends.add(new Send(one.to, new MessageContent(one.sealed, one.applicationStamp, stamp)));
    }
    // Only the order within a channel can be seen.
    sends.sort(Comparator.comparingInt(Send::to));
    return new Effect(form, after, holds, sends, checksClock && breaksClock);
  }

  static long timeOf(GuardedProcess process) {
    return process instanceof Clocked clocked ? clocked.time() : 0;
  }

  private Refusal notDeterministic(String what) {
    return new Refusal(
        "P"
            + self
            + " does not always do the same on the same inputs: "
            + what
            + " differs"
            + " between two runs. The usual cause is a hashCode or toString that rests on an"
            + " object's identity. A step must depend on the fields and the input alone.");
  }

  private final class Post implements Network<@Nullable Object> {
    final List<Posted> posted = new ArrayList<>(0);
    private final GuardedProcess process;

    Post(GuardedProcess process) {
      this.process = process;
    }

    void perform(Input input) {
      MessageContent letter = input.letter();
      if (input.kind() == null) {
        process.start(this);
      } else if (input.kind() == Step.Kind.REQUEST) {
        process.request(this);
      } else if (input.kind() == Step.Kind.RELEASE) {
        process.release(this);
      } else if (letter == null) {
        long stamp = process instanceof Clocked clocked ? clocked.onAppSend() : 0;
        posted.add(new Posted(Step.NOBODY, null, stamp, Long.MIN_VALUE));
      } else if (letter.sealed() != null) {
        process.receive(input.from(), letter.sealed(), this);
      } else if (process instanceof Clocked clocked) {
        clocked.onAppReceive(letter.applicationStamp());
      }
    }

    @Override
    public void send(int to, @Nullable Object sealed) {
      posted.add(new Posted(to, (SealedMessage) sealed, 0, timeOf(process)));
    }

    @Override
    public void broadcast(@Nullable Object sealed) {
      for (int to = 0; to < processes; to++) {
        if (to != self) {
          send(to, sealed);
        }
      }
    }
  }
}
