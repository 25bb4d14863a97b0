package lamport.problems.broadcast;

import java.util.Arrays;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/** An application message. It passes the commands that its sender knows of on to its receiver. */
final class CausalNote {
  final long stamp;
  final int[] known;

  CausalNote(long stamp, int[] known) {
    this.stamp = stamp;
    this.known = known;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CausalNote
        && stamp == ((CausalNote) other).stamp
        && Arrays.equals(known, ((CausalNote) other).known);
  }

  @Override
  public int hashCode() {
    return Objects.hash(stamp, Arrays.hashCode(known));
  }

  @Override
  public String toString() {
    return "app(" + stamp + ")";
  }
}
