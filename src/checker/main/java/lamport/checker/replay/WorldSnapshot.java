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

/** A plain world's state as a value: all that decides what can happen next. */
public final class WorldSnapshot {
  private WorldSnapshot() {}

  /** The world's nodes must be guarded ones. */
  static List<Object> of(World world) {
    return of(world, message -> Optional.ofNullable(message.content));
  }

  /** The same with more kept of each message, such as a monitor's notes. */
  public static List<Object> of(World world, Function<MessageInTransit, Object> content) {
    List<Object> parts = new ArrayList<>();
    for (Bound bound : Bound.values()) {
      parts.add(bound == Bound.MAX_STEPS ? 0 : world.used(bound));
    }
    for (int p = 0; p < world.processes(); p++) {
      GuardedProcess node = (GuardedProcess) world.node(p);
      // Unbounded rounds never run out, so a loop may hold a process's first request.
      int rounds = world.scope().limits(Bound.ROUNDS) ? node.rounds() : 0;
      parts.add(List.of(node.form(), node.phase(), rounds));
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
