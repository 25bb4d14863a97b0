package lamport.checker.embedded;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import lamport.checker.engine.Labels;
import lamport.checker.guard.GuardedProcess;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.guard.IterationOrders;
import lamport.checker.heap.CanonicalForm;
import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Phase;
import lamport.semantics.Refusal;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.WallClock;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Runs one step of one process's real code, on a fresh object that has replayed its history. */
final class StepRunner {

  /** Everything about a step that the rest of the system can observe. */
  record StepEffect(
      CanonicalForm form,
      Phase phase,
      int rounds,
      long time,
      boolean isCut,
      int sendList,
      int labels) {}

  /** A step that did not throw, and the process after it. */
  record CompletedStep(StepEffect effect, GuardedProcess process) {}

  final GuardedProtocol protocol;
  final int self;
  final Scope scope;
  final MessageTable messages;
  final @Nullable TimeProbe probe;
  private final Labels labels;

  StepRunner(
      GuardedProtocol protocol,
      int self,
      Scope scope,
      Labels labels,
      MessageTable messages,
      @Nullable TimeProbe probe) {
    this.probe = probe;
    this.messages = messages;
    this.protocol = protocol;
    this.self = self;
    this.scope = scope;
    this.labels = labels;
  }

  /**
   * Runs a step once for each iteration order. Returns null if it throws. A null history means that
   * the step is the process's start.
   */
  @Nullable CompletedStep run(@Nullable InputHistory history, StepInput input) {
    CompletedStep done = run(history, input, null);
    // A step that throws may have read the time too.
    if (probe != null && (done == null || !done.process.takeReadings().isEmpty())) {
      // No jump comes before a start, but one right after it would evaluate the JML invariants
      // again.
      probe.compare(
          self,
          time ->
              history == null ? !protocol.hasContracts() : agree(done, run(history, input, time)));
    }
    return done;
  }

  private @Nullable CompletedStep run(
      @Nullable InputHistory history, StepInput input, @Nullable WallClock time) {
    IterationOrders orders = new IterationOrders(protocol.forms());
    CompletedStep first = attempt(history, input, orders, time);
    while (orders.next()) {
      if (!agree(first, attempt(history, input, orders, time))) {
        throw orders.disagreement();
      }
    }
    return first;
  }

  private static boolean agree(@Nullable CompletedStep one, @Nullable CompletedStep other) {
    return one == null ? other == null : other != null && one.effect.equals(other.effect);
  }

  /**
   * Makes a fresh process and replays the history on it. If it ends in another state than before,
   * the protocol is refused as not deterministic.
   */
  GuardedProcess replay(InputHistory history) {
    GuardedProcess process = protocol.node(self, scope);
    try {
      history.replayOn(process);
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

  private @Nullable CompletedStep attempt(
      @Nullable InputHistory history,
      StepInput input,
      IterationOrders orders,
      @Nullable WallClock time) {
    GuardedProcess process = history == null ? protocol.node(self, scope) : replay(history);
    process.choose(orders);
    if (probe != null) {
      process.takeReadings(); // Those of the replay say nothing of this step.
    }
    if (time != null) {
      process.setWallClock(time);
    }
    // For speed, time() is audited only once for each local state, by the StepCache.
    process.auditClock(history == null);
    Event event = process.take(new Step(input.action(), self), input.message());
    process.auditClock(true);
    if (event.thrown() != null) {
      return null;
    }
    int broken = labels.brokenIn(event);
    // Sorting merges equal steps: only the order within one channel can be observed.
    List<MessageInTransit> sends = new ArrayList<>(event.sends().length);
    List.of(event.sends()).forEach(send -> sends.add(send.message));
    sends.sort(Comparator.comparingInt(message -> message.to));
    StepEffect effect =
        new StepEffect(
            process.form(),
            process.phase(),
            process.rounds(),
            event.timeAfter(),
            event.isCut(),
            event.isCut() || sends.isEmpty() ? IntSequences.EMPTY : messages.numberOf(sends),
            broken);
    return new CompletedStep(effect, process);
  }

  private Refusal notDeterministic(String what) {
    return new Refusal(
        String.format(
            "P%s does not always do the same on the same inputs: %s differs between two runs. The"
                + " usual cause is a hashCode or toString that rests on an object's identity. A step"
                + " must depend on the fields and the input alone.",
            self, what));
  }
}
