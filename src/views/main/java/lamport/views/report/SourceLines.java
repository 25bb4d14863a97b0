package lamport.views.report;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.checker.check.CheckResult;
import lamport.checker.guard.ProtocolSource;
import lamport.checker.guard.SourceLine;
import lamport.io.Text;

/** How a report names the protocol's source lines. */
public final class SourceLines {
  private static final int MOST_UNREACHED_SHOWN = 12;
  private static final int LONGEST_TEXT = 72;

  private SourceLines() {}

  /** A line and its caller, as {@code Mine.java:40 from 12}; empty if there is no line. */
  static String place(List<SourceLine> stack) {
    if (stack.size() < 2) {
      return stack.isEmpty() ? "" : stack.get(0).toString();
    }
    SourceLine caller = stack.get(1);
    boolean isSameFile = caller.path().equals(stack.get(0).path());
    return stack.get(0)
        + " from "
        + (isSameFile ? String.valueOf(caller.number()) : caller.toString());
  }

  /** The lines that no run reached, each with its code. Empty where that is not known. */
  public static Map<SourceLine, String> unreached(CheckResult result) {
    ProtocolSource source = result.subject().protocol().source();
    Map<String, List<String>> files = new HashMap<>();
    Map<SourceLine, String> code = new LinkedHashMap<>();
    for (SourceLine line :
        Objects.requireNonNullElse(result.unreachedLines(), List.<SourceLine>of())) {
      code.put(
          line, files.computeIfAbsent(line.path(), source::linesOf).get(line.number() - 1).strip());
    }
    return code;
  }

  /** Lists the unreached lines for the terminal. */
  static String unreachedInWords(CheckResult result) {
    Map<SourceLine, String> lines = unreached(result);
    if (lines.isEmpty()) {
      return "";
    }
    Map<String, String> shown = new LinkedHashMap<>();
    lines.entrySet().stream()
        .limit(MOST_UNREACHED_SHOWN)
        .forEach(line -> shown.put(Text.plain(line.getKey().toString()), line.getValue()));
    int width = shown.keySet().stream().mapToInt(String::length).max().orElse(0);
    String which = lines.size() == 1 ? "this line, so it is" : "these lines, so they are";
    StringBuilder text = new StringBuilder("No run reached " + which + " unchecked:\n");
    shown.forEach(
        (place, line) -> {
          List<String> code = Text.wrap(Text.plain(line), LONGEST_TEXT, "");
          text.append(
              "  "
                  + Text.padded(place, width + 2)
                  + code.get(0)
                  + (code.size() > 1 ? " ...\n" : "\n"));
        });
    if (shown.size() < lines.size()) {
      text.append(
          "  and "
              + Text.count(lines.size() - shown.size(), "more line")
              + ", which --report and --json list\n");
    }
    return text.toString();
  }
}
