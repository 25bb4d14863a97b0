package lamport.checker.embedded;

import lamport.checker.engine.Labels;
import lamport.checker.guard.GuardedProcess;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.guard.IterationOrders;
import lamport.checker.heap.CanonicalForm;
import lamport.semantics.Event;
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
   * Runs a step once for each iteration order. Returns null if it throws. With no state before it,
   * the step is the process's start.
   */
  @Nullable CompletedStep run(@Nullable LocalState before, StepInput input) {
    CompletedStep done = run(before, input, null);
    // A step that throws may have read the time too.
    if (probe != null && (done == null || !done.process.takeReadings().isEmpty())) {
      // No jump comes before a start, but one right after it would evaluate the JML invariants
      // again.
      probe.compare(
          self,
          time ->
              before == null ? !protocol.hasContracts() : agree(done, run(before, input, time)));
    }
    return done;
  }

  private @Nullable CompletedStep run(
      @Nullable LocalState before, StepInput input, @Nullable WallClock time) {
    IterationOrders orders = new IterationOrders(protocol.forms());
    CompletedStep first = attempt(before, input, orders, time);
    while (orders.next()) {
      if (!agree(first, attempt(before, input, orders, time))) {
        throw orders.disagreement();
      }
    }
    return first;
  }

  private static boolean agree(@Nullable CompletedStep one, @Nullable CompletedStep other) {
    return one == null ? other == null : other != null && one.effect.equals(other.effect);
  }

  /**
   * Makes a fresh process and replays a state's history on it. If it ends in another state than
   * before, the protocol is refused as not deterministic.
   */
  GuardedProcess replay(LocalState state) {
    GuardedProcess process = protocol.node(self, scope);
    try {
      state.history().replayOn(process);
    } catch (Refusal | OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      throw notDeterministic("whether it throws");
    }
    if (!process.hasForm(state.form)) {
      throw notDeterministic(process.difference(state.form));
    }
    return process;
  }

  private @Nullable CompletedStep attempt(
      @Nullable LocalState before,
      StepInput input,
      IterationOrders orders,
      @Nullable WallClock time) {
    GuardedProcess process = before == null ? protocol.node(self, scope) : replay(before);
    process.choose(orders);
    if (probe != null) {
      process.takeReadings(); // Those of the replay say nothing of this step.
    }
    if (time != null) {
      process.setWallClock(time);
    }
    // For speed, time() is audited only once for each local state, by the StepCache.
    process.auditClock(before == null);
    Event event = process.take(new Step(input.action, self), input.message);
    process.auditClock(true);
    if (event.thrown() != null) {
      return null;
    }
    int broken = labels.brokenIn(event);
    StepEffect effect =
        new StepEffect(
            process.form(),
            process.phase(),
            process.rounds(),
            event.timeAfter(),
            event.isCut(),
            event.isCut() ? IntSequences.EMPTY : messages.numberOf(event.sends()),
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
