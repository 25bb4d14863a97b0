package lamport.problems.broadcast;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.State;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/** For any two processes, the log of one is a prefix of the log of the other. */
final class SameOrder extends DeliveryInvariant {
  /**
   * If two logs agree on this many commands, the explanation counts them instead of listing them.
   */
  private static final int MOST_TOLD = 12;

  SameOrder() {
    super("same-order", "The same order everywhere", "all deliver the commands in one order");
  }

  @Override
  @Nullable Violation check(State state, int process, int place) {
    int command = DeliveryLog.of(state, process).delivered(place);
    for (int p = 0; p < state.processes(); p++) {
      DeliveryLog other = DeliveryLog.of(state, p);
      if (place < other.deliveries() && other.delivered(place) != command) {
        return new Violation(this, history -> explainLogs(history));
      }
    }
    return null;
  }

  @Override
  public boolean isOptional() {
    return true;
  }

  private Explanation explainLogs(History history) {
    int actor = history.event(history.length()).process;
    int other = 0;
    while (firstDifference(history.state, actor, other) < 0) {
      other++;
    }
    int itsLast = history.latest(other, step -> !history.facts(step).isEmpty());
    int place = firstDifference(history.state, actor, other);
    int from = place < MOST_TOLD ? 0 : place;
    String sentence =
        (from == 0 ? "" : String.format(Locale.ROOT, "After the same %,d commands, ", from))
            + told(history.state, actor, from)
            + ", but "
            + told(history.state, other, from)
            + ".";
    return explain(history, sentence, List.of(itsLast, history.length()))
        .comparing(itsLast, history.length());
  }

  /** Returns the first position at which two processes' logs differ, or -1. */
  private static int firstDifference(State state, int p, int q) {
    DeliveryLog one = DeliveryLog.of(state, p);
    DeliveryLog other = DeliveryLog.of(state, q);
    return IntStream.range(0, Math.min(one.deliveries(), other.deliveries()))
        .filter(place -> one.delivered(place) != other.delivered(place))
        .findFirst()
        .orElse(-1);
  }

  /** Returns text such as "P0 has delivered 11 then 10". */
  private static String told(State state, int process, int from) {
    DeliveryLog own = DeliveryLog.of(state, process);
    return IntStream.range(from, own.deliveries())
        .mapToObj(place -> Integer.toString(own.delivered(place)))
        .collect(Collectors.joining(" then ", "P" + process + " has delivered ", ""));
  }
}
