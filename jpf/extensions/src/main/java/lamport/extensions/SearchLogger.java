package lamport.extensions;

import gov.nasa.jpf.search.Search;
import gov.nasa.jpf.search.SearchListenerAdapter;
import java.nio.charset.StandardCharsets;

/**
 * Prints what the tool reads from JPF's own ExecTracker and from {@code lamport.jpf.Host}, but
 * shorter and many lines at a time.
 */
public final class SearchLogger extends SearchListenerAdapter {
  private static final int BUFFERED = 1 << 14;

  final StringBuilder lines = new StringBuilder();

  @Override
  public void stateAdvanced(Search search) {
    log("forward", search).append(search.isEndState() ? " end\n" : "\n");
  }

  @Override
  public void stateBacktracked(Search search) {
    log("backtrack", search).append('\n');
  }

  @Override
  public void stateRestored(Search search) {
    log("restored", search).append('\n');
  }

  @Override
  public void stateProcessed(Search search) {
    log("done", search).append('\n');
    if (lines.length() > BUFFERED) {
      flush();
    }
  }

  @Override
  public void searchFinished(Search search) {
    flush();
  }

  private StringBuilder log(String what, Search search) {
    lines.append("--- [").append(search.getDepth()).append("] ");
    return lines.append(what).append(": ").append(search.getStateId());
  }

  private void flush() {
    System.out.writeBytes(lines.toString().getBytes(StandardCharsets.UTF_8));
    System.out.flush();
    lines.setLength(0);
  }
}
