package lamport.lab.analyze;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import lamport.io.BadInput;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The two patterns of a log file: one matches an event, and the delimiter separates executions.
 * They come from the options, or else from a header in ShiViz's format, which has them on two
 * lines.
 */
final class LogFormat {
  /**
   * How much of a line the patterns of a header must match. Patterns that were given as options may
   * always match just a part.
   */
  enum Fit {
    /** Both must match whole lines, as when the file is uploaded to ShiViz. */
    WHOLE_LINES,
    /** The event pattern may match part of a line, as when it is typed into ShiViz's form. */
    EVENTS_IN_PART,
    BOTH_IN_PART
  }

  private static final int MOST_LINES_ABOVE_HEADER = 10;
  private static final Pattern PLAINLY_A_PATTERN = Pattern.compile("\\^.*|.*\\(\\?<.*|\\W+");

  /** The line on which the header starts. The log itself starts on {@link #firstLine}. */
  int headerLine = 1;

  int firstLine = 1;
  String mismatch = "neither of the two usual patterns matches";

  private final LogText text;
  private @Nullable Pattern givenPattern;
  private @Nullable Pattern givenDelimiter;
  private @Nullable Pattern headerPattern;
  private @Nullable Pattern headerDelimiter;

  private LogFormat(LogText text) {
    this.text = text;
  }

  static LogFormat of(
      NumberedLines source, LogText text, @Nullable String regex, @Nullable String delimiter) {
    LogFormat format = new LogFormat(text);
    if (regex != null) {
      format.givenPattern = eventPattern(regex, "--regex");
      format.mismatch = "the pattern of --regex does not match";
    }
    if (delimiter != null && !delimiter.isBlank()) {
      format.givenDelimiter = compile(delimiter, "--delimiter");
    }
    format.readHeader(source, delimiter != null);
    return format;
  }

  /** Whether {@link Fit} makes a difference. */
  boolean hasChoices() {
    return headerPattern != null || headerDelimiter != null || hasGoVectorRuns();
  }

  /**
   * Takes over the first file's header if this file has none, since often only the first has one.
   */
  void inherit(LogFormat first) {
    boolean isUsual = false;
    for (int line = 1; line <= text.lines() && !isUsual; line++) {
      isUsual = UsualForms.isClockLine(text.line(line));
    }
    if (firstLine == 1 && !isUsual && first.headerPattern != null) {
      headerPattern = first.headerPattern;
      mismatch = "the pattern of the first file does not match";
    }
    if (firstLine == 1) {
      headerDelimiter = first.headerDelimiter;
    }
  }

  /** Returns the pattern of an event, or null if one of the {@link UsualForms} is to be used. */
  @Nullable Pattern pattern(Fit fit) {
    Pattern header = headerPattern;
    if (header == null) {
      return givenPattern;
    }
    // GoVector writes the same header whether or not the lines begin with timestamps.
    return fit == Fit.WHOLE_LINES ? wholeLines("(?:\\d++\\h+)??", header) : header;
  }

  @Nullable Pattern delimiter(Fit fit) {
    Pattern header = headerDelimiter;
    if (header != null) {
      return fit == Fit.BOTH_IN_PART ? header : wholeLines("", header);
    }
    return givenDelimiter == null && fit != Fit.BOTH_IN_PART && hasGoVectorRuns()
        ? UsualForms.GOVECTOR_DELIMITER
        : givenDelimiter;
  }

  private boolean hasGoVectorRuns() {
    return text.toString().contains("=== Execution #");
  }

  private void readHeader(NumberedLines source, boolean hasDelimiter) {
    for (int line = 1; line <= MOST_LINES_ABOVE_HEADER; line++) {
      boolean isPattern = text.line(line).contains("(?<clock>");
      if (isPattern && givenPattern == null) {
        headerPattern = eventPattern(text.line(line).strip(), source.place(text.inSource(line)));
        mismatch = "the pattern of line " + line + " does not match";
      }
      String second = text.line(line + 1).strip();
      // A blank line stands for ShiViz's default pattern.
      boolean isDefault =
          text.line(line).isBlank()
              && (second.contains("(?<trace>") || (line == 1 && delimits(line + 1)));
      if (isPattern || isDefault) {
        boolean isDelimiter = PLAINLY_A_PATTERN.matcher(second).matches() || delimits(line + 1);
        if (isDelimiter && !hasDelimiter) {
          headerDelimiter = compile(second, source.place(text.inSource(line + 1)));
        }
        headerLine = line;
        firstLine = line + (isDelimiter ? 2 : 1);
        return;
      }
    }
  }

  /**
   * Whether this line, the second of a header, is a delimiter. ShiViz always takes it as one, but
   * people who have no delimiter often leave out the blank line for it. So we take it as one only
   * if no event begins on it, and it matches some line below.
   */
  private boolean delimits(int line) {
    String candidate = text.line(line).strip();
    if (candidate.isEmpty() || candidate.contains("(?<clock>") || beginsAnEvent(line)) {
      return false;
    }
    try {
      Matcher below = wholeLines("", JavaScriptPattern.compile(candidate)).matcher(text);
      return text.find(below.region(text.startOf(line + 1), text.length()), line);
    } catch (PatternSyntaxException e) {
      return false; // It will be reported as a skipped line.
    }
  }

  private boolean beginsAnEvent(int line) {
    Pattern pattern = pattern(Fit.EVENTS_IN_PART);
    if (pattern != null) {
      Matcher match = pattern.matcher(text).region(text.startOf(line), text.length());
      return text.find(match, line) && match.start() < text.startOf(line + 1) - 1;
    }
    return UsualForms.isClockLine(text.line(line))
        || (UsualForms.isClockLine(nextText(line + 1, 1))
            && UsualForms.isClockLine(nextText(text.lines(), -1)));
  }

  /** The first line that is not blank, going down or up from this one. */
  private String nextText(int from, int direction) {
    int line = from;
    while (line > 1 && line <= text.lines() && text.line(line).isBlank()) {
      line += direction;
    }
    return text.line(line);
  }

  private static Pattern wholeLines(String prefix, Pattern pattern) {
    return Pattern.compile(
        "^\\h*" + prefix + "(?:" + pattern.pattern() + ")\\h*$", pattern.flags());
  }

  static Pattern eventPattern(String pattern, String place) {
    Pattern compiled = compile(pattern, place);
    for (String group : List.of("host", "clock", "event")) {
      if (!compiled.pattern().matches("(?s).*(?<!\\\\)\\(\\?<" + group + ">.*")) {
        throw new BadInput(place + ": the pattern needs a group (?<" + group + ">…)");
      }
    }
    return compiled;
  }

  private static Pattern compile(String pattern, String place) {
    try {
      return JavaScriptPattern.compile(pattern);
    } catch (PatternSyntaxException e) {
      throw new BadInput(place + ": this is not a pattern: " + e.getDescription(), e);
    }
  }
}
