package lamport.prover.source;

import lamport.prover.Place;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Says how code other than an object's own methods can change what its invariant reads. */
final class NotOwned extends RuntimeException {
  final String how;

  /** Where a reference to the object escapes, if that is the problem. */
  private final @Nullable Place escape;

  NotOwned(String how) {
    this(how, null);
  }

  private NotOwned(String how, @Nullable Place escape) {
    super(how, null, false, false);
    this.how = how;
    this.escape = escape;
  }

  static NotOwned escapesAt(Place place) {
    return new NotOwned(escapeText(place, "a copy or a value"), place);
  }

  /** Describes the problem. For an escaping reference, it advises to hand out this instead. */
  String advising(String replacement) {
    return escape == null ? how : escapeText(escape, replacement);
  }

  private static String escapeText(Place place, String replacement) {
    return "at " + place + " a reference to it gets out; hand out " + replacement;
  }
}
