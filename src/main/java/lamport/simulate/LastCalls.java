package lamport.simulate;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lamport.guard.GuardedProtocol;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.specs.Envelope;
import lamport.specs.Event;
import lamport.specs.Protocol;
import lamport.specs.Refusal;
import lamport.specs.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The last application message that each process received, and whether it has sent one since. For a
 * clock like Lamport's those two calls have the effect of all before them, which spares each of
 * thousands of runs a prefix of thousands of steps.
 */
final class LastCalls {
  private static final long NOTHING = Long.MIN_VALUE;

  private final long[] received;
  private final boolean[] hasSent;

  LastCalls(int processes) {
    long[] nothing = new long[processes];
    Arrays.fill(nothing, NOTHING);
    received = nothing;
    hasSent = new boolean[processes];
  }

  void note(Event event) {
    Envelope message = event.received();
    if (message != null && message.application) {
      received[event.process] = message.applicationStamp;
    }
    hasSent[event.process] = event.is(Step.Kind.APP_SEND);
  }

  /** Processes that start as the given world now stands, or null if these calls don't do that. */
  @Nullable Protocol shortcutTo(SimulationState real, GuardedProtocol protocol) {
    Protocol shortcut = new Shortcut(protocol.bare(), received.clone(), hasSent.clone());
    SimulationState state =
        new SimulationState(protocol, shortcut, real.world.scope(), Set.of(), event -> true);
    state.start();
    if (state.hasEnded() || state.inTransit() > 0 || real.inTransit() > 0) {
      return null;
    }
    try {
      return IntStream.range(0, received.length)
              .allMatch(p -> standing(state, p, protocol).equals(standing(real, p, protocol)))
          ? shortcut
          : null;
    } catch (Refusal tooLargeToCompare) {
      return null;
    }
  }

  private static List<Object> standing(SimulationState state, int p, GuardedProtocol protocol) {
    return List.of(state.world.phase(p), protocol.forms().ofProcess(state.world.process(p)));
  }

  private static final class Shortcut implements Protocol {
    private final Protocol bare;
    private final long[] received;
    private final boolean[] hasSent;

    Shortcut(Protocol bare, long[] received, boolean[] hasSent) {
      this.bare = bare;
      this.received = received;
      this.hasSent = hasSent;
    }

    @Override
    public MutexProcess<@Nullable Object> create(int self, int processes) {
      MutexProcess<@Nullable Object> process = bare.create(self, processes);
      if (received[self] != NOTHING) {
        ((Clocked) process).onAppReceive(received[self]);
      }
      if (hasSent[self]) {
        ((Clocked) process).onAppSend();
      }
      return process;
    }

    @Override
    public @Nullable Object copy(@Nullable Object message) {
      return bare.copy(message);
    }
  }
}
