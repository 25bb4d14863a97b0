package lamport.problems.mutex;

import lamport.model.Clocked;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A message that is not part of the protocol. Only the process's clock sees it. */
public final class ApplicationMessage {
  private static final ApplicationMessage UNSTAMPED = new ApplicationMessage(0);

  /** What {@code onAppSend} returned. */
  public final long stamp;

  ApplicationMessage(long stamp) {
    this.stamp = stamp;
  }

  /** Makes the message that a process sends. */
  static ApplicationMessage from(Object process) {
    return process instanceof Clocked
        ? new ApplicationMessage(((Clocked) process).onAppSend())
        : UNSTAMPED;
  }

  /** If a message is of this class, shows it to the process's clock and returns true. */
  public static boolean handle(Object process, @Nullable Object message) {
    if (message instanceof ApplicationMessage && process instanceof Clocked) {
      ((Clocked) process).onAppReceive(((ApplicationMessage) message).stamp);
    }
    return message instanceof ApplicationMessage;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ApplicationMessage && stamp == ((ApplicationMessage) other).stamp;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(stamp);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A clock may give the stamp 0 too.
  public String toString() {
    return this == UNSTAMPED ? "app" : "app(" + stamp + ")";
  }
}
