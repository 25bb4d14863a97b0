package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The protocol does something that no check could soundly judge. The message names the cause and
 * the way out. It is an {@code Error} so that a protocol's {@code catch (Exception e)} lets it by.
 */
public final class Refusal extends Error {
  /** Where the protocol's code does it, if that is known. */
  public final transient @Nullable StackTraceElement place;

  public final String causeAndWayOut;

  public Refusal(String causeAndWayOut) {
    this(null, causeAndWayOut);
  }

  public Refusal(@Nullable StackTraceElement place, String causeAndWayOut) {
    super(place == null ? causeAndWayOut : nameOf(place) + ": " + causeAndWayOut);
    this.place = place;
    this.causeAndWayOut = causeAndWayOut;
  }

  /** Class files that were compiled without line numbers can name only the method. */
  private static String nameOf(StackTraceElement place) {
    return place.getFileName() != null && place.getLineNumber() > 0
        ? place.getFileName() + ":" + place.getLineNumber()
        : place.getClassName() + "." + place.getMethodName();
  }
}
