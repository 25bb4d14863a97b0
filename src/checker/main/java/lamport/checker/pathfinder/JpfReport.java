package lamport.checker.pathfinder;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads JPF's own report, line by line. JPF exits with 0 whatever happens, so only its result line,
 * in a report that runs to its end, can make a pass.
 */
final class JpfReport {
  private static final String HEADING = "====================================================== ";
  private static final Pattern TROUBLE = Pattern.compile("SEVERE|Exception|Error");
  private static final String FRAME = "\tat ";
  private static final String FRAME_OF_CRASH = "crashed at ";
  private static final int MOST_TROUBLE = 4;

  /** JPF's statistics, word for word. */
  final List<String> statistics = new ArrayList<>();

  /** The first lines that look like a failure. */
  final List<String> trouble = new ArrayList<>();

  /** The uncaught exception that ended the search. */
  @Nullable String error;

  /**
   * The stack of that exception, or of the code at which JPF crashed, as in
   * "Mine.request(Mine.java:12)".
   */
  final List<String> frames = new ArrayList<>();

  boolean outOfMemory;
  boolean interrupted;

  private String section = "";
  private boolean noErrors;

  /** Whether the whole search was run and met no error. */
  boolean isClean() {
    return noErrors && error == null && !outOfMemory && isFinished();
  }

  boolean isFinished() {
    return section.startsWith("search finished");
  }

  void read(String line) {
    if (line.startsWith(HEADING)) {
      section = line.substring(HEADING.length());
    } else if (section.startsWith("error") && error == null && !line.startsWith("gov.nasa.jpf.")) {
      error = line;
    } else if (section.startsWith("error") && line.startsWith(FRAME)) {
      frames.add(line.substring(FRAME.length()));
    } else if (line.startsWith(FRAME_OF_CRASH)) {
      frames.add(line.substring(FRAME_OF_CRASH.length()));
    } else if (section.equals("results")) {
      noErrors |= line.equals("no errors detected");
    } else if (section.equals("statistics") && line.matches("[a-z ]+: {2,}\\S.*")) {
      statistics.add(line);
    } else if (TROUBLE.matcher(line).find() && trouble.size() < MOST_TROUBLE) {
      trouble.add(line.strip());
    }
    outOfMemory |=
        line.contains("JPF out of memory")
            || line.contains("java.lang.OutOfMemoryError")
            || line.contains("memory limit reached");
  }
}
