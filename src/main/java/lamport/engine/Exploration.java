package lamport.engine;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import lamport.replay.Run;
import lamport.search.Limit;
import lamport.search.Search;
import lamport.specs.Property;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What an engine found in one scope. It starts out as "nothing is known". */
public final class Exploration {
  public static final String OWED_STEP_CUT =
      "a bound on clocks or steps cut a run short while a process waited";

  /** A shortest run for each property that is violated. */
  public final Map<Property, Run> violations = new EnumMap<>(Property.class);

  /** Advice for the user. */
  public final List<String> hints = new ArrayList<>();

  /** Why there are so many states. It takes time to work out, and is not always wanted. */
  public Supplier<List<String>> diagnosis = List::of;

  /** The engine's own figures, in its own words. */
  public final List<String> statistics = new ArrayList<>();

  /** Whether every state was searched, or every random run was made. */
  public boolean complete;

  /** The random runs that were finished, and their steps. An exhaustive search makes none. */
  public long runs;

  public long steps;
  public boolean isRandom;

  /** The most grants in one of those runs, and the largest clock in any. */
  public long mostGrants;

  public long largestStamp;

  public long states;

  /** Every run of up to this many steps was checked. */
  public int depth;

  public @Nullable Limit limit;

  /** Why III cannot be said to hold, even if the search is complete. */
  public @Nullable String progressDoubt;

  /** Whether there is a resource to grant. */
  public boolean hasGrants;

  /** The distinct requests that some run makes, and those that some run grants. */
  public int requests;

  public int granted;

  public void takeExtentOf(Search search) {
    states = search.states();
    depth = search.depth();
    complete = search.isComplete();
    limit = search.limit();
  }
}
