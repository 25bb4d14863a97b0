package lamport.guard;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import lamport.heap.Copier;
import lamport.model.Reachable;
import lamport.semantics.Phase;
import lamport.semantics.Refusal;
import lamport.semantics.Requirement;
import lamport.semantics.State;
import lamport.semantics.StatePredicate;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A user's predicate under the guards that a protocol has. It sees copies of the messages, and the
 * processes themselves. In a world it audits them; any other state must do that by itself.
 */
public final class GuardedPredicate extends StatePredicate {
  /** A write to a copy can do no harm, so only so many evaluations look for one. */
  private static final int AUDITS_OF_COPIES = 10_000;

  private final GuardedProtocol protocol;
  private final String place;
  private final boolean readsChannels;

  /** Threads race on it freely. */
  private int auditsOfCopies;

  /** The place is as {@code Mine.java:12}. */
  public GuardedPredicate(
      GuardedProtocol protocol, Method method, String place, boolean readsChannels) {
    super(method, method.isAnnotationPresent(Reachable.class), protocol.problem);
    this.protocol = protocol;
    this.place = place;
    this.readsChannels = readsChannels;
  }

  static Refusal writes(Requirement predicate, String what) {
    return new Refusal(
        "%s() changes %s. An @Invariant or a @Reachable may only read: work on a copy."
            .formatted(predicate.name, what));
  }

  @Override
  public boolean readsChannels() {
    return readsChannels;
  }

  @Override
  protected boolean isTrueIn(State state) {
    if (Call.active() != null) {
      return new Evaluation(state).get(); // It is part of a bare step, which has no audits.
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
    Evaluation evaluation = new Evaluation(state);
    try {
      return protocol.statics.run(orders, null, evaluation);
    } finally {
      evaluation.audit();
    }
  }

  /** One call of the method, and the state as that sees it. */
  private final class Evaluation implements State, Supplier<Boolean> {
    private final State state;
    private final List<GuardedProcess> nodes = new ArrayList<>(0);
    private final List<Opened> opened = new ArrayList<>(0);

    Evaluation(State state) {
      this.state = state;
    }

    @Override
    public Boolean get() {
      return GuardedPredicate.super.isTrueIn(this);
    }

    @Override
    public int processes() {
      return state.processes();
    }

    @Override
    public Phase phase(int process) {
      return state.phase(process);
    }

    @Override
    public Object process(int id) {
      if (state instanceof World world
          && world.node(id) instanceof GuardedProcess node
          && !nodes.contains(node)) {
        node.form();
        nodes.add(node);
      }
      return state.process(id);
    }

    @Override
    public int messages(int from, int to) {
      return state.messages(from, to);
    }

    /** One copy for each place, so that {@code ==} and {@code indexOf} work as on a real list. */
    @Override
    public @Nullable Object message(int from, int to, int position) {
      for (Opened one : opened) {
        if (one.position == position && one.to == to && one.from == from) {
          return one.copy;
        }
      }
      Object content = state.message(from, to, position);
      Object copy = content instanceof SealedMessage sealed ? sealed.open() : Copier.copy(content);
      opened.add(new Opened(from, to, position, content, copy));
      return copy;
    }

    void audit() {
      protocol.statics.audit();
      nodes.forEach(node -> node.requireUnchangedBy(GuardedPredicate.this));
      if (opened.isEmpty() || auditsOfCopies >= AUDITS_OF_COPIES) {
        return;
      }
      auditsOfCopies++;
      for (Opened one : opened) {
        if (one.content instanceof SealedMessage sealed
            && !sealed.matches(one.copy, protocol.forms)) {
          throw writes(GuardedPredicate.this, "the message " + sealed);
        }
      }
    }
  }

  private record Opened(
      int from, int to, int position, @Nullable Object content, @Nullable Object copy) {}
}
