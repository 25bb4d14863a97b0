package lamport.guard;

import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.model.Reachable;
import lamport.semantics.Phase;
import lamport.semantics.State;
import lamport.semantics.StatePredicate;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A user's predicate under the guards that a protocol has. Of a world it sees what is {@link
 * ReadOnly}. Any other state must hand out and audit such objects by itself.
 */
public final class GuardedPredicate extends StatePredicate {
  private final GuardedProtocol protocol;
  private final String place;
  private final boolean readsChannels;

  /** The place is as {@code Mine.java:12}. */
  public GuardedPredicate(
      GuardedProtocol protocol, Method method, String place, boolean readsChannels) {
    super(method, method.isAnnotationPresent(Reachable.class), protocol.problem);
    this.protocol = protocol;
    this.place = place;
    this.readsChannels = readsChannels;
  }

  @Override
  public boolean readsChannels() {
    return readsChannels;
  }

  @Override
  protected boolean isTrueIn(State state) {
    if (state instanceof World world && Call.active() != null) {
      return super.isTrueIn(new AuditedWorld(world)); // Within a bare step, which has no audits.
    }
    IterationOrders orders = new IterationOrders(protocol.forms);
    boolean answer = evaluate(state, orders);
    while (orders.next()) {
      if (evaluate(state, orders) != answer) {
        throw orders.disagreement();
      }
    }
    return answer;
  }

  @Override
  protected String place(@Nullable Throwable thrown) {
    String own = thrown == null ? "" : Call.place(thrown.getStackTrace()).replaceFirst(": $", "");
    return " at " + (own.isEmpty() ? place : own);
  }

  private boolean evaluate(State state, IterationOrders orders) {
    State seen = state instanceof World world ? new AuditedWorld(world) : state;
    try {
      return protocol.statics.run(orders, null, () -> super.isTrueIn(seen));
    } finally {
      protocol.statics.audit();
      if (seen instanceof AuditedWorld audited) {
        audited.read.values().forEach(one -> one.requireUnchangedBy(this));
      }
    }
  }

  /** A world for one call of the method. */
  private final class AuditedWorld implements State {
    private final World world;

    /** One copy for each place, so that {@code ==} and {@code indexOf} work as on a real list. */
    private final Map<List<Integer>, ReadOnly> read = new LinkedHashMap<>();

    AuditedWorld(World world) {
      this.world = world;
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
    public Object process(int id) {
      if (world.node(id) instanceof GuardedProcess node) {
        read.computeIfAbsent(List.of(id), first -> ReadOnly.process(node, protocol));
      }
      return world.process(id);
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
