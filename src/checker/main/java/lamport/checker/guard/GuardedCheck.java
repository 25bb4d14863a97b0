package lamport.checker.guard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.semantics.Phase;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import lamport.semantics.World;
import lamport.semantics.runtime.TimeOfDay;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Checks an invariant that runs the user's code, with the same guards as a step.
 *
 * <p>If the state is a {@link World}, the invariant gets {@link ReadOnly} objects, which are
 * checked for changes afterwards. Any other kind of state has to make that check itself.
 */
final class GuardedCheck {
  private GuardedCheck() {}

  static @Nullable Violation of(StateInvariant invariant, State state, GuardedProtocol protocol) {
    if (state instanceof World world && Call.active() != null) {
      // Already inside a call, as in a sampled run, where audits are skipped for speed.
      return withoutTime(invariant, new AuditedWorld(world, protocol));
    }
    IterationOrders orders = new IterationOrders(protocol.forms);
    Violation violation = attempt(invariant, state, protocol, orders);
    while (orders.next()) {
      if ((attempt(invariant, state, protocol, orders) == null) != (violation == null)) {
        throw orders.disagreement();
      }
    }
    return violation;
  }

  private static @Nullable Violation attempt(
      StateInvariant invariant, State state, GuardedProtocol protocol, IterationOrders orders) {
    State seen = state instanceof World world ? new AuditedWorld(world, protocol) : state;
    try {
      return protocol.statics.<@Nullable Violation>run(
          orders, null, () -> withoutTime(invariant, seen));
    } finally {
      protocol.statics.audit();
      if (seen instanceof AuditedWorld audited) {
        audited.read.values().forEach(one -> one.requireUnchangedBy(invariant));
      }
    }
  }

  private static @Nullable Violation withoutTime(StateInvariant invariant, State state) {
    return TimeOfDay.<@Nullable Violation>from(
        GuardedCheck::refuseTime, () -> invariant.check(state));
  }

  private static long refuseTime() {
    if (Call.current().initializers > 0) {
      return TimeOfDay.START;
    }
    throw Call.current()
        .refuseHere(
            "a property reads the time of day, but each process has a time of its own. Keep a step's reading in a field, and judge by that.");
  }

  private static final class AuditedWorld implements State {
    private final World world;
    private final GuardedProtocol protocol;

    /**
     * One copy for each position in a channel, so that {@code ==} and {@code indexOf} work as they
     * would on a real list.
     */
    private final Map<List<Integer>, ReadOnly> read = new LinkedHashMap<>();

    AuditedWorld(World world, GuardedProtocol protocol) {
      this.world = world;
      this.protocol = protocol;
    }

    @Override
    public int processes() {
      return world.processes();
    }

    @Override
    public Phase phase(int process) {
      return world.phase(process);
    }

    @Override
    public boolean isHeldBack(int process) {
      return world.node(process) instanceof GuardedProcess
          ? protocol.aside(() -> world.isHeldBack(process))
          : world.isHeldBack(process);
    }

    @Override
    public Object process(int id) {
      if (world.node(id) instanceof GuardedProcess node) {
        read.computeIfAbsent(List.of(id), first -> ReadOnly.process(node));
      }
      return world.process(id);
    }

    @Override
    public Object notes(int process) {
      return world.notes(process);
    }

    @Override
    public int messages(int from, int to) {
      return world.messages(from, to);
    }

    @Override
    public @Nullable Object message(int from, int to, int position) {
      return read.computeIfAbsent(
              List.of(from, to, position),
              first -> ReadOnly.message(world.message(from, to, position), protocol))
          .value;
    }
  }
}
