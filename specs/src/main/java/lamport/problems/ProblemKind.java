package lamport.problems;

import java.util.Locale;
import lamport.model.BroadcastProcess;
import lamport.model.LogicalClock;
import lamport.model.MutexProcess;
import lamport.model.ProtocolProcess;
import lamport.problems.broadcast.Broadcast;
import lamport.problems.executions.Executions;
import lamport.problems.general.GeneralProtocol;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Problem;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The interfaces that a user's class can implement. Where it has several, the first counts. */
public enum ProblemKind {
  MUTEX(MutexProcess.class),
  BROADCAST(BroadcastProcess.class),
  PROTOCOL(ProtocolProcess.class),
  CLOCK(LogicalClock.class);

  @SuppressWarnings("ImmutableEnumChecker") // A class never changes.
  public final Class<?> type;

  ProblemKind(Class<?> type) {
    this.type = type;
  }

  /** Null if the class implements none of them. */
  public static @Nullable ProblemKind of(Class<?> implementation) {
    for (ProblemKind kind : values()) {
      if (kind.type.isAssignableFrom(implementation)) {
        return kind;
      }
    }
    return null;
  }

  /**
   * Whether an object is a process that sends messages. Clocks are left out, since a clock's class
   * may also be the class of its stamps.
   */
  public static boolean isProcess(@Nullable Object object) {
    return object instanceof MutexProcess
        || object instanceof BroadcastProcess
        || object instanceof ProtocolProcess;
  }

  /**
   * Returns the problem for a class. Passing the interface itself gives the problem for a class
   * with none of the optional methods.
   */
  public Problem problemFor(Class<?> implementation) {
    return problemFor(implementation, /* readsTime= */ false);
  }

  /** The same for a class whose code may read the time of day. */
  public Problem problemFor(Class<?> implementation, boolean readsTime) {
    switch (this) {
      case MUTEX:
        return new Mutex(implementation, readsTime);
      case BROADCAST:
        return new Broadcast(implementation, readsTime);
      case PROTOCOL:
        return new GeneralProtocol(implementation, readsTime);
      default:
        return new Executions(implementation, readsTime);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
