package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import lamport.lab.syntax.Tokens;

/**
 * What a file says of an event's time: a Lamport stamp, a vector, both or nothing.
 *
 * @param hasEqualsSign whether it is written with "="; if not, the number might be part of a title,
 *     such as a year
 */
record ClaimedStamp(List<Long> stamps, List<List<Long>> vectors, boolean hasEqualsSign, int line) {
  /** The words that may say which clock is meant. */
  static final String KEY =
      "lamport|vector|logical|timestamp|stamp|stamped|time|clock|ts|lc|lt|vc|vt|t|c|l|v";

  /** Reads a claim in a list of events, where {@code c=3} is the next event and not a clock. */
  static ClaimedStamp inAList(Tokens line) {
    ClaimedStamp claim = startingAt(line);
    if (line.attempt(() -> line.take("=|:|@*") && claim.value(line))) {
      line.attempt(() -> line.take(",|=|/* !NUMBER") && claim.value(line));
    } else {
      takeBlank(line);
    }
    return claim;
  }

  /** Reads a claim at the end of a statement, such as {@code at time 3} or {@code (LC=3)}. */
  static ClaimedStamp atTheEnd(Tokens line) {
    ClaimedStamp claim = startingAt(line);
    if (claim.keyedValues(line)
        || line.attempt(() -> line.take("(|[") && claim.keyedValues(line) && line.take(")|]"))) {
      return claim;
    }
    takeBlank(line);
    return startingAt(line);
  }

  /** Reads one number or one vector, and adds it to the list. */
  static boolean alone(Tokens line, List<ClaimedStamp> claims) {
    ClaimedStamp claim = startingAt(line);
    return claim.value(line) && claims.add(claim);
  }

  static ClaimedStamp of(long stamp, int line) {
    return new ClaimedStamp(List.of(stamp), List.of(), false, line);
  }

  /** Whether a claim with a key, such as {@code t=3}, comes next. */
  static boolean isNext(Tokens line) {
    return line.sees(KEY) && line.sees(() -> !atTheEnd(line).isEmpty());
  }

  boolean isEmpty() {
    return stamps.isEmpty() && vectors.isEmpty();
  }

  private static ClaimedStamp startingAt(Tokens line) {
    return new ClaimedStamp(
        new ArrayList<>(), new ArrayList<>(), line.peek().equals("="), line.line);
  }

  /** A place to fill in, as in "a=?" or "a= b=". */
  private static void takeBlank(Tokens line) {
    if (line.sees("= END|?|.") || line.sees("= NAME =") || line.peek(1).startsWith("_")) {
      line.take("= ?|.*");
      line.attempt(() -> line.next().startsWith("_"));
    }
  }

  private boolean keyedValues(Tokens line) {
    BooleanSupplier one =
        () ->
            line.take(",|;|=|:|@|/|at|→*")
                && (!line.take("-|–") || !line.isJoined())
                && line.take(KEY + "* =|:*")
                && value(line);
    return line.attempt(one) && line.repeat(one);
  }

  private boolean value(Tokens line) {
    boolean isAssigned = line.peek(-1).equals("=") || !stamps.isEmpty();
    List<Long> vector = line.vector();
    if (vector.isEmpty()) {
      return line.sees("NUMBER") && stamps.add(line.number());
    }
    // Many people write a Lamport stamp as p1(3), so this is not a vector of one entry.
    return (vector.size() == 1 && !isAssigned) ? stamps.add(vector.get(0)) : vectors.add(vector);
  }
}
