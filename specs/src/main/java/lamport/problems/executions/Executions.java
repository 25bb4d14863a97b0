package lamport.problems.executions;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.model.clocks.Write;
import lamport.semantics.Action;
import lamport.semantics.Action.Kind;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * All executions of {@link StampingProcess}es. Every event offers a message to every other process,
 * and a later event there may receive it. So one event can send several messages, and any message
 * can be lost, overtaken or received twice. Interleavings of the same events are one state.
 */
public final class Executions extends Problem {
  /** Of a run that is played, since each step judges all pairs. */
  private static final int MOST_EVENTS = 60;

  private static final Action ACT =
      action(Kind.LOCAL, "acts")
          .spends(Bound.EVENTS)
          .runs((process, network) -> network.broadcast(process.act()))
          .build();

  private static final Action RECEIVE =
      action(Kind.RECEIVE_COPY, "receives")
          .shownAs("gets")
          .spends(Bound.EVENTS)
          .handles(
              (process, from, message, network) ->
                  network.broadcast(process.receive(event(message))))
          .build();

  /** A call before the first event, or after the last, could show nothing. */
  private static final Action PHONE_CALL =
      action(Kind.CALL, "phones")
          .spends(Bound.PHONE_CALLS)
          .endsWith(Bound.EVENTS)
          .when("history", process -> process.history().length > 0)
          .tells(process -> process.latest())
          .handles((process, from, message, network) -> process.answerCall(event(message)))
          .build();

  /** With every claim. */
  public Executions() {
    this(
        Claims.CLOCK,
        Claims.TOTAL_ORDER,
        Claims.VECTORS,
        Claims.CONVERSE,
        Claims.STRONG_CLOCK,
        Claims.NO_LOST_WRITE);
  }

  public Executions(Requirement... claims) {
    super(Action.QUIET_START, List.of(ACT, RECEIVE, PHONE_CALL), List.of(claims));
  }

  @Override
  public Scope smallest() {
    boolean needsCall = requirements.contains(Claims.STRONG_CLOCK);
    Scope open = Scope.smallest().with(Bound.ROUNDS, Scope.UNBOUNDED).with(Bound.APP_MESSAGES, 0);
    return fit(open.with(Bound.PROCESSES, 3))
        .with(Bound.EVENTS, needsCall ? 6 : 7)
        .with(Bound.PHONE_CALLS, needsCall ? 1 : 0);
  }

  @Override
  public Scope fit(Scope scope) {
    return scope
        .with("network", "reorder")
        .with(Bound.EVENTS, Math.min(MOST_EVENTS, scope.get(Bound.EVENTS)))
        .with(Bound.PHONE_CALLS, Math.min(MOST_EVENTS, scope.get(Bound.PHONE_CALLS)));
  }

  @Override
  public List<Scope> defaultScopes(Scope base, boolean isSlow) {
    return List.of(isSlow ? base.with(Bound.EVENTS, 4) : base);
  }

  @Override
  public boolean offersMessages() {
    return true;
  }

  @Override
  public boolean isClocked(Class<?> type) {
    return !isAboutWrites();
  }

  @Override
  public long time(Object process) {
    return ((StampingProcess) process).time();
  }

  @Override
  public List<String> log(Object process) {
    List<String> lines = new ArrayList<>();
    for (StampedEvent event : ((StampingProcess) process).history()) {
      Write written = event.written();
      if (event.isCall && process instanceof StampingProcess.PassingStamps) {
        lines.add("and passes the stamp along");
      } else if (!event.isCall && isAboutWrites()) {
        lines.add(written != null ? "writes " + written.value : "keeps " + event);
      } else if (!event.isCall && requirements.contains(Claims.VECTORS)) {
        lines.add("vector " + event.vectorText());
      }
    }
    return lines;
  }

  @Override
  public Map<String, String> summary(Object process) {
    StampingProcess own = (StampingProcess) process;
    Map<String, String> fields = new LinkedHashMap<>();
    if (own.history().length > 0 && isAboutWrites()) {
      fields.put("register", own.latest().toString());
    } else if (own.history().length > 0) {
      fields.put("clock", Long.toString(own.latest().stamp));
      fields.put("vector", own.latest().vectorText());
    }
    return fields;
  }

  private boolean isAboutWrites() {
    return requirements.contains(Claims.NO_LOST_WRITE);
  }

  private static Action.Builder<StampingProcess> action(Kind kind, String verb) {
    return Action.of(kind, verb);
  }

  private static StampedEvent event(@Nullable Object message) {
    return (StampedEvent) Objects.requireNonNull(message);
  }
}
