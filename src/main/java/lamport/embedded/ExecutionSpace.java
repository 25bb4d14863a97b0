package lamport.embedded;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import lamport.engine.Exploration;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.search.Search;
import lamport.search.StateSpace;
import lamport.search.Successors;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;
import lamport.specs.Step;
import lamport.specs.Step.Kind;
import lamport.specs.clocks.Claim;
import lamport.specs.clocks.EventGraph;
import lamport.specs.clocks.Refutation;
import lamport.specs.clocks.Stamped;
import lamport.specs.clocks.Stamping;

/** Every execution up to a size, as vectors: a row of entries per process, padded with zeros. */
final class ExecutionSpace implements StateSpace {

  private final Claim claim;
  private final Set<Property> properties;
  private final Run leadIn;
  private final int processes;
  private final int mostEvents;
  private final int mostCalls;
  private final int row;

  ExecutionSpace(Claim claim, Run leadIn, Set<Property> properties) {
    this.claim = claim;
    this.properties = properties;
    this.leadIn = leadIn;
    Scope scope = leadIn.scope();
    processes = scope.processes();
    mostEvents = scope.get(Bound.EVENTS);
    mostCalls = scope.get(Bound.PHONE_CALLS);
    row = mostEvents + mostCalls;
  }

  Exploration explore(Control control) {
    int wanted = properties.stream().mapToInt(ExecutionSpace::markOf).sum();
    Search search = Search.of(this, wanted, Integer.MAX_VALUE, control);
    Exploration found = new Exploration();
    found.takeExtentOf(search);
    for (Property property : properties) {
      if (search.found(markOf(property))) {
        found.violations.put(
            property, leadIn.then(StepCode.decode(search.runTo(markOf(property)))));
      }
    }
    return found;
  }

  @Override
  public int[] initial() {
    EventGraph graph = EventGraph.empty(processes);
    for (Step step : leadIn.steps()) {
      graph = graph.then(step);
    }
    int[] state = new int[processes * row];
    for (int p = 0; p < processes; p++) {
      System.arraycopy(graph.entriesOf(p), 0, state, p * row, graph.entriesOf(p).length);
    }
    return state;
  }

  @Override
  public int inspect(int[] state) {
    int[][] entries = new int[processes][];
    Arrays.setAll(entries, p -> Arrays.copyOfRange(state, p * row, p * row + length(state, p)));
    List<Stamped> execution = Stamping.of(new EventGraph(entries), claim);
    int marks = 0;
    for (Property property : properties) {
      marks |= Refutation.of(property, execution) == null ? 0 : markOf(property);
    }
    return marks;
  }

  @Override
  public void expand(int[] state, Successors out) {
    int[] lengths = new int[processes];
    int[] events = new int[processes];
    int allEvents = 0;
    int calls = 0;
    for (int slot = 0; slot < state.length; slot++) {
      int isCall = EventGraph.isCall(state[slot]) ? 1 : 0;
      int isEvent = state[slot] == 0 ? 0 : 1 - isCall;
      lengths[slot / row] += isCall + isEvent;
      events[slot / row] += isEvent;
      allEvents += isEvent;
      calls += isCall;
    }
    for (int p = 0; p < processes && allEvents < mostEvents; p++) {
      int free = p * row + lengths[p];
      out.add(StepCode.of(Kind.EVENT, p, Step.NOBODY), 0);
      out.set(free, EventGraph.PLAIN);
      for (int peer = 0; peer < processes; peer++) {
        for (int event = 0; peer != p && event < events[peer]; event++) {
          out.add(StepCode.of(Kind.DELIVER, p, peer, event, 0), 0);
          out.set(free, EventGraph.receipt(peer, event));
        }
        if (peer != p && lengths[peer] > 0 && calls < mostCalls) {
          out.add(StepCode.of(Kind.PHONE_CALL, peer, p), 0);
          out.set(free, EventGraph.call(peer, lengths[peer]));
        }
      }
    }
  }

  /** A graph has only one vector. */
  @Override
  public void normalize(Successors successors) {}

  private int length(int[] state, int process) {
    int length = 0;
    while (length < row && state[process * row + length] != 0) {
      length++;
    }
    return length;
  }

  private static int markOf(Property property) {
    return 1 << property.ordinal();
  }
}
