package lamport.problems.executions;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.model.clocks.Write;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Node;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StateInvariant;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * All executions of processes that only run a {@link LogicalClock}. Every event offers a message to
 * every other process, and a later event there may receive it. So one event can send several
 * messages, and any message can be lost, overtaken or received twice. Interleavings of the same
 * events are one state.
 */
public final class Executions extends Problem {
  private static final Action ACT =
      action(NetworkEffect.LOCAL, "acts")
          .spends(Bound.EVENTS)
          .runs((process, network) -> network.broadcast(process.act()))
          .build();

  private static final Action RECEIVE =
      action(NetworkEffect.RECEIVE_COPY, "receives")
          .shownAs("gets")
          .spends(Bound.EVENTS)
          .handles(
              (process, from, message, network) ->
                  network.broadcast(process.receive(event(message))))
          .build();

  /**
   * A phone call. It is disabled before the caller's first event and after the run's last one,
   * where it could not affect any claim.
   */
  private static final Action PHONE_CALL =
      action(NetworkEffect.CALL, "phones")
          .spends(Bound.PHONE_CALLS)
          .endsWith(Bound.EVENTS)
          .when("history", process -> process.history().length > 0)
          .tells(process -> process.latest())
          .handles((process, from, message, network) -> process.answerCall(event(message)))
          .build();

  private final boolean isBuiltIn;

  /**
   * Makes the problem for a user's clock, or for a {@link BuiltInClock} with all the built-in
   * claims.
   */
  public Executions(Class<?> type) {
    this(type, false);
  }

  public Executions(Class<?> type, boolean readsTime) {
    this(
        BuiltInClock.class.isAssignableFrom(type),
        BuiltInClock.class.isAssignableFrom(type)
            ? List.of(
                Claims.CLOCK,
                Claims.TOTAL_ORDER,
                Claims.VECTORS,
                Claims.CONVERSE,
                Claims.STRONG_CLOCK,
                Claims.NO_LOST_WRITE)
            : List.of(Claims.CLOCK, Claims.EXACT),
        readsTime);
  }

  private Executions(boolean isBuiltIn, List<Requirement> claims, boolean readsTime) {
    super(
        Action.QUIET_START,
        isBuiltIn ? List.of(ACT, RECEIVE, PHONE_CALL) : List.of(ACT, RECEIVE, Action.RESTART),
        claims,
        readsTime);
    this.isBuiltIn = isBuiltIn;
  }

  /** Makes the problem of checking the given claims on a {@link BuiltInClock}. */
  public static Executions claiming(Requirement... claims) {
    return new Executions(true, List.of(claims), false);
  }

  @Override
  public Scope smallest() {
    boolean needsCall = requirements.contains(Claims.STRONG_CLOCK);
    Scope open = super.smallest().with(Bound.ROUNDS, Scope.UNBOUNDED);
    return fit(open.with(Bound.PROCESSES, 3))
        .with(Bound.EVENTS, needsCall || !isBuiltIn ? 6 : 7)
        .with(Bound.PHONE_CALLS, needsCall ? 1 : 0);
  }

  @Override
  public Scope fit(Scope scope) {
    // Each step of a built-in clock looks at all earlier events.
    int most = isBuiltIn ? MOST_OFFERS : Scope.UNBOUNDED;
    return scope
        .with("network", "reorder")
        .with(Bound.EVENTS, Math.min(most, scope.get(Bound.EVENTS)))
        .with(Bound.PHONE_CALLS, Math.min(MOST_OFFERS, scope.get(Bound.PHONE_CALLS)));
  }

  @Override
  public List<Scope> defaultScopes(Scope base, boolean isSlow) {
    if (isBuiltIn) {
      return List.of(isSlow ? base.with(Bound.EVENTS, 4) : base);
    }
    // The first scope shows most mistakes, in the runs that read best.
    Scope two = base.with(Bound.PROCESSES, 2).with(Bound.EVENTS, isSlow ? 5 : 7);
    return List.of(
        two,
        base.with(Bound.EVENTS, isSlow ? 4 : 6),
        base.with(Bound.PROCESSES, 4).with(Bound.EVENTS, isSlow ? 3 : 5));
  }

  @Override
  public @Nullable StateInvariant evidence() {
    return isBuiltIn ? null : Claims.SOME_ORDER;
  }

  @Override
  protected void askFurtherQuestions(Node node) {
    node.ask("isBefore", process -> ((StampingProcess) process).compareKnownStamps());
  }

  @Override
  protected Object enclose(Object own, int self, int processes) {
    return new StampingProcess(own, self, processes);
  }

  @Override
  protected Object replaceOwn(Object enclosed, Object own) {
    ((StampingProcess) enclosed).clock = StampingProcess.cast(own);
    return enclosed;
  }

  @Override
  public @Nullable Object ownPartOf(@Nullable Object enclosed) {
    if (enclosed instanceof StampedEvent) {
      return ((StampedEvent) enclosed).stamp;
    }
    return enclosed instanceof StampingProcess ? ((StampingProcess) enclosed).clock : enclosed;
  }

  @Override
  public boolean offersMessages() {
    return true;
  }

  @Override
  public boolean isClocked(Class<?> type) {
    return isBuiltIn && !isAboutWrites();
  }

  @Override
  public long time(Object process) {
    return ((StampingProcess) process).builtIn().scalar.time();
  }

  @Override
  public List<String> log(Object process, int known, Function<@Nullable Object, String> wording) {
    StampingProcess own = (StampingProcess) process;
    if (!isBuiltIn) {
      return Stream.of(own.history())
          .filter(event -> event.place >= known)
          .map(event -> "stamp " + wording.apply(event.stamp))
          .collect(Collectors.toList());
    }

    List<String> lines = new ArrayList<>();
    for (StampedEvent event : own.history()) {
      if (event.isCall && own.builtIn() instanceof BuiltInClock.PassingStamps) {
        lines.add("and passes the stamp along");
      } else if (!event.isCall && isAboutWrites()) {
        Write written = BuiltInClock.Stamp.writtenIn(event);
        lines.add(written != null ? "writes " + written.value : "keeps " + event.stamp);
      } else if (!event.isCall && requirements.contains(Claims.VECTORS)) {
        lines.add("vector " + BuiltInClock.Stamp.of(event).vectorText());
      }
    }
    return lines.subList(known, lines.size());
  }

  @Override
  public @Nullable String ownStamp(Object process, Function<@Nullable Object, String> wording) {
    StampingProcess own = (StampingProcess) process;
    return isBuiltIn || own.history().length == 0 ? null : wording.apply(own.latest().stamp);
  }

  private boolean isAboutWrites() {
    return requirements.contains(Claims.NO_LOST_WRITE);
  }

  private static Action.Builder<StampingProcess> action(NetworkEffect kind, String verb) {
    return Action.of(kind, verb);
  }

  private static StampedEvent event(@Nullable Object message) {
    return (StampedEvent) Objects.requireNonNull(message);
  }
}
