package lamport.simulate;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.guard.GuardedProtocol;
import lamport.semantics.Action;
import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;

/**
 * The last application message that each process received, and the last that it has sent since. For
 * a clock like Lamport's those two calls have the effect of all before them, which spares each of
 * thousands of runs a prefix of thousands of steps.
 */
final class LastCalls {
  private final Map<Integer, Event> receipts = new TreeMap<>();
  private final Map<Integer, Event> sends = new TreeMap<>();

  void note(Event event) {
    MessageInTransit message = event.received();
    if (message != null && message.isApplication) {
      receipts.put(event.process, event);
    }
    sends.remove(event.process);
    if (event.step.is(Action.Kind.SEND)) {
      sends.put(event.process, event);
    }
  }

  /** The calls, if they bring fresh processes to where the given world stands; else none. */
  List<Event> shortcutTo(SimulationState real, GuardedProtocol protocol) {
    List<Event> calls = Stream.concat(receipts.values().stream(), sends.values().stream()).toList();
    try {
      SimulationState state =
          new Prefix(List.of(), calls).open(protocol, real.world.scope(), List.of(), event -> true);
      boolean isSame =
          !state.hasEnded()
              && state.inTransit() + real.inTransit() == 0
              && IntStream.range(0, real.world.processes())
                  .allMatch(p -> standing(state, p, protocol).equals(standing(real, p, protocol)));
      return isSame ? calls : List.of();
    } catch (OutOfMemoryError e) {
      throw e;
    } catch (Throwable thrownOrTooLargeToCompare) {
      return List.of();
    }
  }

  private static List<Object> standing(SimulationState state, int p, GuardedProtocol protocol) {
    return List.of(state.world.phase(p), protocol.forms().ofProcess(state.world.process(p)));
  }
}
