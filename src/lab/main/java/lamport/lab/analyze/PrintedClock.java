package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.lab.syntax.Tokens;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A clock's value in a line that a program printed, such as {@code clock=3}, {@code with timestamp
 * 2} or {@code vc: [1, 0]}.
 *
 * @param isCalledStamp whether it is called a timestamp, which people say more often of a message
 * @param names for a vector like {a: 1, b: 2}, the process of each entry; else empty
 */
record PrintedClock(
    ClockOwner owner,
    boolean isCalledStamp,
    boolean isVector,
    List<Long> entries,
    List<String> names) {
  /** Whose value the words around it say that it is. */
  enum ClockOwner {
    PROCESS,
    MESSAGE,
    /** The process's, before this event. */
    FORMER,
    UNSAID
  }

  private static final Pattern NOT_A_WORD = Pattern.compile("\\W+");
  private static final String STAMP = "timestamp|stamp|stamped|ts";
  static final String KEY =
      STAMP + "|clock|clk|time|lamport|logical|vector|lc|lt|vc|vt|lts|vclock|lclock|t";
  private static final String OF_PROCESS =
      "local|my|own|new|now|updated|updates|updating|update|current|after|set";
  private static final String OF_MESSAGE =
      "with|carrying|carried|msg|message|remote|sender|sender's|their|incoming|sent|received|recv|req";
  private static final String FORMER = "old|before|previous|prev|was";

  private static final String QUALIFIER = OF_PROCESS + "|" + OF_MESSAGE + "|" + FORMER;

  /** A larger number is a time of day in seconds or less. */
  private static final long LARGEST = 999_999_999;

  /** Reads a value with the words that call it a clock, or returns null and takes nothing. */
  static @Nullable PrintedClock named(Tokens line) {
    if (!line.sees("the|" + QUALIFIER + "* @|" + KEY)) {
      return null;
    }
    List<PrintedClock> found = new ArrayList<>();
    line.attempt(
        () -> {
          int start = line.position();
          line.take("the|" + QUALIFIER + "*");
          boolean isNamed = line.take(KEY + " " + KEY + "*") || line.take("@ !NAME");
          line.take("=|:|is|to|of|value|" + OF_PROCESS + "|" + FORMER + "*");
          line.attempt(() -> line.take(KEY + "* (") && line.sees("[|{"));
          String[] words = NOT_A_WORD.split(line.since(start), -1);
          // "clock from 3 to 5" and "clock: 3 -> 5" give the value before and after.
          boolean isChange =
              isNamed
                  && (line.take("from? NUMBER to|→ !NAME")
                      || line.take("max ( WORD|,|=* ) + NUMBER =|→"));
          PrintedClock value = isNamed ? value(line) : null;
          if (value != null && value.isVector && line.take("→")) {
            isChange = true;
            value = value(line);
          }
          ClockOwner owner = ClockOwner.UNSAID;
          for (String word : words) {
            owner =
                Tokens.is(word, OF_PROCESS)
                    ? ClockOwner.PROCESS
                    : Tokens.is(word, OF_MESSAGE)
                        ? ClockOwner.MESSAGE
                        : Tokens.is(word, FORMER) ? ClockOwner.FORMER : owner;
          }
          boolean isStamp = Stream.of(words).anyMatch(word -> Tokens.is(word, STAMP));
          return value != null
              && found.add(
                  new PrintedClock(
                      isChange ? ClockOwner.PROCESS : owner,
                      isStamp,
                      value.isVector,
                      value.entries,
                      value.names));
        });
    return found.isEmpty() ? null : found.get(0);
  }

  /** Reads a number that is no part of a date or a time of day, or a vector. Else returns null. */
  static @Nullable PrintedClock value(Tokens line) {
    List<String> names = new ArrayList<>();
    List<Long> entries = new ArrayList<>(line.vector());
    BooleanSupplier entry =
        () ->
            line.sees("WORD WORD? :|= NUMBER ,|;|}")
                && names.add(line.text("WORD WORD?").replace(" ", ""))
                && line.take(":|=")
                && entries.add(line.number())
                && line.take(",|;?");
    if (entries.isEmpty()
        && !line.attempt(() -> line.take("{") && line.repeat(entry) && line.take("}"))) {
      names.clear();
      entries.clear();
    }
    boolean isVector = entries.size() > 1 || !names.isEmpty();
    if (entries.isEmpty() && line.sees("NUMBER") && !line.sees("NUMBER :|/|-|. NUMBER")) {
      entries.add(line.number());
    }
    return entries.isEmpty() || entries.get(0) > LARGEST
        ? null
        : new PrintedClock(ClockOwner.UNSAID, false, isVector, entries, names);
  }

  PrintedClock of(ClockOwner other) {
    return new PrintedClock(other, isCalledStamp, isVector, entries, names);
  }

  boolean hasValueOf(@Nullable PrintedClock other) {
    return other != null && entries.equals(other.entries) && names.equals(other.names);
  }
}
