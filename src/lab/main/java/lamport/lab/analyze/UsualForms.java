package lamport.lab.analyze;

import java.util.regex.Pattern;

/** The forms in which logs come without a pattern: ShiViz's default, and GoVector's. */
final class UsualForms {
  private static final int FLAGS = Pattern.MULTILINE | Pattern.UNIX_LINES;

  /** When GoVector appends to a log, it begins each run with an entry that has no host or clock. */
  static final Pattern GOVECTOR_DELIMITER =
      Pattern.compile(
          "^(?:\\d{10,}+\\h*+\\n)?\\h*+=== (?<trace>Execution #.*?)\\h+===\\h*$", FLAGS);

  /**
   * A host and its clock. GoVector may write a timestamp first. A short number counts as one only
   * if the clock has an entry for the word after it.
   */
  private static final String CLOCK =
      "\\h*(?:\\d{10,}+\\h+(?!\\{)|\\d++\\h+(?=%s))?(?<host>\\S+)\\h+(?<clock>\\{.*\\})\\h*$"
          .formatted(hostInClock("stamped"));

  /** A line whose clock has an entry for its own host. It is never read as the text of an event. */
  private static final String EVENT_LINE = "\\h*+(?:\\d++\\h++)?" + hostInClock("own");

  /** This pattern and the next allow extra spaces, blank lines, and events without a text. */
  private static final Pattern TEXT_FIRST =
      Pattern.compile("^(?:(?!" + EVENT_LINE + ")(?<event>.+)\\n\\s*)?" + CLOCK, FLAGS);

  private static final Pattern CLOCK_FIRST =
      Pattern.compile("^" + CLOCK + "(?:\\n\\s*+(?!" + EVENT_LINE + ")(?<event>.+))?", FLAGS);

  private static final Pattern CLOCK_LINE = Pattern.compile(CLOCK);
  private static final Pattern OWN_CLOCK = Pattern.compile(EVENT_LINE);
  private static final Pattern OTHER_JSON = Pattern.compile(":\\h*[^\\d\\h]");

  private UsualForms() {}

  /**
   * Decides whether each event's text comes before or after its clock. Both patterns would match
   * nearly all lines, so the first and the last line decide.
   */
  static Pattern patternOf(NumberedLines source, LogText text, int firstLine, int lastLine) {
    int first = firstLine;
    int last = lastLine;
    while (first < last && text.line(first).isBlank()) {
      first++;
    }
    while (first < last && text.line(last).isBlank()) {
      last--;
    }
    boolean startsWithClock = isClockLine(text.line(first));
    boolean endsWithClock = isClockLine(text.line(last));
    if (!startsWithClock && !endsWithClock) {
      source.warnings.add(
          ("neither %s nor line %s has a clock, so each text was taken to follow its clock; if texts"
                  + " come first, remove what follows the last clock")
              .formatted(source.shortPlace(text.inSource(first)), last));
    }
    return endsWithClock && !startsWithClock ? TEXT_FIRST : CLOCK_FIRST;
  }

  /**
   * Whether the line is a host with its clock, and not a text like {@code sent {"key":"value"}}.
   */
  static boolean isClockLine(String line) {
    return CLOCK_LINE.matcher(line).matches()
        && (OWN_CLOCK.matcher(line).lookingAt()
            || !OTHER_JSON.matcher(line.substring(line.indexOf('{'))).find());
  }

  private static String hostInClock(String group) {
    return "(?<" + group + ">\\S++)\\h++\\{.*\"\\k<" + group + ">\\\\?\"\\h*:";
  }
}
