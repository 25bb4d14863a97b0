package lamport.pathfinder;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.engine.Grants;
import lamport.jpf.ProtocolHarness;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads what JPF prints, line by line. JPF exits with 0 whatever happens, so only its result line,
 * in a report that runs to its end, can make a pass.
 */
final class JpfReport {
  private static final String HEADING = "====================================================== ";
  private static final Pattern STATES = Pattern.compile("^choice generators:.*data=(\\d+)");
  private static final Pattern DEPTH =
      Pattern.compile("^search: +maxDepth=(\\d+),constraints=(\\d+)");
  private static final Pattern TROUBLE = Pattern.compile("SEVERE|Exception|Error");
  private static final int MOST_TROUBLE = 4;

  final Grants grants = new Grants();

  /** The choices on the way to the error. */
  final List<Integer> choices = new ArrayList<>();

  /** JPF's latest statistics, word for word. */
  final List<String> statistics = new ArrayList<>();

  /** The first lines that look like a failure. */
  final List<String> trouble = new ArrayList<>();

  /** The uncaught exception that ended the search. */
  @Nullable String error;

  long states;
  int maxDepth;
  boolean fairStepCut;
  boolean constrained;
  boolean outOfMemory;
  boolean interrupted;

  private String section = "";
  private boolean noErrors;

  /** Whether the whole search was run and met no error. */
  boolean isClean() {
    return noErrors && error == null && !constrained && !outOfMemory && isFinished();
  }

  boolean isFinished() {
    return section.startsWith("search finished");
  }

  void read(String line) {
    int note = line.indexOf("#lamport ");
    if (line.startsWith(HEADING)) {
      section = line.substring(HEADING.length());
      if (section.equals("statistics")) {
        statistics.clear();
      }
    } else if (note >= 0) {
      readNote(line.substring(note));
    } else if (section.startsWith("error") && error == null && !line.startsWith("gov.nasa.jpf.")) {
      error = line;
    } else if (section.equals("results")) {
      noErrors |= line.equals("no errors detected");
    } else {
      readFigures(line);
    }
  }

  private void readNote(String note) {
    String[] words = note.split(" ", -1);
    if (note.startsWith(ProtocolHarness.CHOSE) && section.startsWith("output")) {
      choices.add(Integer.parseInt(words[2]));
    } else if (note.startsWith(ProtocolHarness.REQUESTED)) {
      grants.requested(Integer.parseInt(words[2]), Integer.parseInt(words[3]));
    } else if (note.startsWith(ProtocolHarness.GRANTED)) {
      grants.granted(Integer.parseInt(words[2]), Integer.parseInt(words[3]));
    }
    fairStepCut |= note.startsWith(ProtocolHarness.CUT);
  }

  private void readFigures(String line) {
    if (section.equals("statistics") && line.matches("[a-z ]+: {2,}\\S.*")) {
      statistics.add(line);
      Matcher count = STATES.matcher(line);
      Matcher depth = DEPTH.matcher(line);
      if (count.find()) {
        states = Long.parseLong(String.valueOf(count.group(1)));
      } else if (depth.find()) {
        maxDepth = Integer.parseInt(String.valueOf(depth.group(1)));
        constrained |= !"0".equals(depth.group(2));
      }
    } else if (TROUBLE.matcher(line).find() && trouble.size() < MOST_TROUBLE) {
      trouble.add(line.strip());
    }
    constrained |= section.startsWith("search constraint");
    outOfMemory |=
        line.contains("JPF out of memory")
            || line.contains("java.lang.OutOfMemoryError")
            || line.contains("memory limit reached");
  }
}
