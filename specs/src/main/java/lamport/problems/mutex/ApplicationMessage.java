package lamport.problems.mutex;

import org.checkerframework.checker.nullness.qual.Nullable;

/** A message that is not part of the protocol. Only the process's clock sees it. */
public final class ApplicationMessage {
  static final ApplicationMessage UNSTAMPED = new ApplicationMessage(0);

  /** What {@code onAppSend} returned. */
  public final long stamp;

  ApplicationMessage(long stamp) {
    this.stamp = stamp;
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
