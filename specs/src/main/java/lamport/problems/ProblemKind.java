package lamport.problems;

import java.util.Locale;
import lamport.model.BroadcastProcess;
import lamport.model.LogicalClock;
import lamport.model.MutexProcess;
import lamport.problems.broadcast.Broadcast;
import lamport.problems.executions.Executions;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Problem;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The interfaces that a user's class can implement. Where it has several, the first counts. */
public enum ProblemKind {
  MUTEX(MutexProcess.class),
  BROADCAST(BroadcastProcess.class),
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
   * Whether an object is a mutex or broadcast process. Clocks are left out, since a clock's class
   * may also be the class of its stamps.
   */
  public static boolean isProcess(@Nullable Object object) {
    return object instanceof MutexProcess || object instanceof BroadcastProcess;
  }

  /**
   * Returns the problem for a class. Passing the interface itself gives the problem for a class
   * with none of the optional methods.
   */
  public Problem problemFor(Class<?> implementation) {
    if (this == MUTEX) {
      return new Mutex(implementation);
    }
    return this == BROADCAST ? new Broadcast(implementation) : new Executions(implementation);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
