package lamport.checker.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import lamport.checker.guard.GuardedProcess;
import lamport.semantics.Bound;
import lamport.semantics.MessageInTransit;
import lamport.semantics.World;

/**
 * Turns the state of a {@link World} into a value that can be compared with {@code equals}. It
 * includes everything that determines what can happen next.
 */
public final class WorldSnapshot {
  private WorldSnapshot() {}

  /** The world's nodes must be guarded ones. */
  static List<Object> of(World world) {
    return of(world, message -> Optional.ofNullable(message.content));
  }

  /** Takes a snapshot in which {@code content} chooses what to compare of each message. */
  public static List<Object> of(World world, Function<MessageInTransit, Object> content) {
    List<Object> parts = new ArrayList<>();
    for (Bound bound : Bound.values()) {
      parts.add(bound == Bound.MAX_STEPS ? 0 : world.used(bound));
    }
    for (int p = 0; p < world.processes(); p++) {
      GuardedProcess node = (GuardedProcess) world.node(p);
      // The round matters only if rounds are bounded. Otherwise counting it would hide loops that
      // contain a request.
      int rounds = world.scope().limits(Bound.ROUNDS) ? node.rounds() : 0;
      parts.add(List.of(node.form(), node.phase(), rounds, node.furtherState()));
      for (int to = 0; to < world.processes(); to++) {
        List<Object> messages = world.channels().between(p, to).stream().map(content).toList();
        parts.add(
            world.scope().reorders()
                ? messages.stream().collect(Collectors.groupingBy(m -> m, Collectors.counting()))
                : messages);
      }
    }
    return parts;
  }
}
