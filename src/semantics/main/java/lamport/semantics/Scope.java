package lamport.semantics;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Which runs count: the size of the system, the budgets and the kind of network. Immutable. */
public final class Scope {
  public static final int UNBOUNDED = Integer.MAX_VALUE;

  private final int[] bounds;
  private final boolean reorders;
  private final Requesters requesters;

  private Scope(int[] bounds, boolean reorders, Requesters requesters) {
    this.requesters = requesters;
    this.bounds = bounds;
    this.reorders = reorders;
  }

  /** Two processes, one round and one application message, on a reliable FIFO network. */
  public static Scope smallest() {
    int[] bounds = new int[Bound.values().length];
    for (Bound bound : Bound.values()) {
      bounds[bound.ordinal()] = bound.byDefault;
    }
    return new Scope(bounds, false, Requesters.NONE);
  }

  public Scope with(Bound bound, int value) {
    int[] changed = bounds.clone();
    changed[bound.ordinal()] = bound.checked(value);
    return new Scope(changed, reorders, requesters);
  }

  /** Applies one of the {@link #settings}. */
  public Scope with(String name, String value) {
    for (Bound bound : Bound.values()) {
      if (bound.label.equalsIgnoreCase(name)) {
        return with(bound, bound.parse(value));
      }
    }
    if (name.equalsIgnoreCase("requesters")) {
      return new Scope(bounds, reorders, Requesters.parse(value));
    } else if (!name.equalsIgnoreCase("network")) {
      throw new IllegalArgumentException("there is no setting '" + name + "'");
    }
    if (!value.equalsIgnoreCase("fifo") && !value.equalsIgnoreCase("reorder")) {
      throw new IllegalArgumentException("network takes fifo or reorder, not '" + value + "'");
    }
    return new Scope(bounds, value.equalsIgnoreCase("reorder"), requesters);
  }

  public int get(Bound bound) {
    return bounds[bound.ordinal()];
  }

  public boolean limits(Bound bound) {
    return get(bound) != UNBOUNDED;
  }

  public int processes() {
    return get(Bound.PROCESSES);
  }

  /** Whether no bound limits the length of a run, so that a clock can grow for ever. */
  public boolean isEndless() {
    return Stream.of(Bound.ROUNDS, Bound.REQUESTS, Bound.EVENTS, Bound.MAX_CLOCK, Bound.MAX_STEPS)
        .noneMatch(this::limits);
  }

  /** Whether any message in a channel may arrive next, and not only the oldest. */
  public boolean reorders() {
    return reorders;
  }

  /** Whether anything may go wrong, apart from messages that overtake each other. */
  public boolean hasFaults() {
    for (Bound bound : Bound.values()) {
      if (bound.isFault() && get(bound) > 0) {
        return true;
      }
    }
    return false;
  }

  public Requesters requesters() {
    return requesters;
  }

  /** The most requests of one kind that a run can make, or {@link #UNBOUNDED}. */
  public int mostRequests() {
    return (int) Math.min(get(Bound.REQUESTS), (long) get(Bound.ROUNDS) * processes());
  }

  /** The whole scope as names and values, spelled as on the command line. */
  public Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    for (Bound bound : Bound.values()) {
      settings.put(bound.label, limits(bound) ? Integer.toString(get(bound)) : "unbounded");
    }
    settings.put("network", reorders ? "reorder" : "fifo");
    settings.put("requesters", requesters.toString());
    return settings;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Scope
        && Arrays.equals(bounds, ((Scope) other).bounds)
        && reorders == ((Scope) other).reorders
        && requesters.equals(((Scope) other).requesters);
  }

  @Override
  public int hashCode() {
    return 2 * Arrays.hashCode(bounds) + (reorders ? 1 : 0);
  }

  @Override
  public String toString() {
    return settings().toString();
  }
}
