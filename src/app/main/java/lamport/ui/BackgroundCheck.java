package lamport.ui;


import com.fasterxml.jackson.core.type.TypeReference;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import lamport.io.BadInput;
import lamport.io.Json;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A check in a JVM of its own. So it can be ended at any moment, and neither its memory nor a call
 * that never returns weighs on the server.
 */
final class BackgroundCheck implements AutoCloseable {
  private static final int MOST_LINES_KEPT = 40;
  private static final String PREFIX = "lamport: ";

  private final Process child;
  private final List<String> notes = new CopyOnWriteArrayList<>();
  private volatile CheckFeed.@Nullable Advance advance;
  private volatile CheckFeed.@Nullable Outcome outcome;
  private volatile boolean hasEnded;

  private BackgroundCheck(Process child) {
    this.child = child;
  }

  static BackgroundCheck start(ProcessBuilder command) {
    try {
      BackgroundCheck check = new BackgroundCheck(command.start());
      Thread notes = reader(check::readNotes);
      reader(() -> check.readFeed(notes));
      return check;
    } catch (IOException e) {
      throw new BadInput("the check could not run: " + e.getMessage(), e);
    }
  }

  CheckFeed.@Nullable Advance advance() {
    return advance;
  }

  /** Null until the check has ended. */
  CheckFeed.@Nullable Outcome outcome() {
    return hasEnded ? outcome : null;
  }

  /** What it told beside its result. */
  List<String> notes() {
    return List.copyOf(notes);
  }

  /** Why it ended without a result; null if it has not. */
  @Nullable String failure() {
    if (!hasEnded || outcome != null) {
      return null;
    }
    return notes.isEmpty()
        ? "the check's JVM ended with status " + child.exitValue() + " and no result"
        : String.join("\n", notes);
  }

  @Override
  public void close() {
    child.toHandle().destroyForcibly();
  }

  private static Thread reader(Runnable job) {
    Thread thread = new Thread(job, "check-output");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private void readNotes() {
    child
        .errorReader(StandardCharsets.UTF_8)
        .lines()
        .filter(line -> notes.size() < MOST_LINES_KEPT)
        .forEach(
            line -> notes.add(line.startsWith(PREFIX) ? line.substring(PREFIX.length()) : line));
  }

  private void readFeed(Thread notesReader) {
    // The JVM may print lines of its own.
    child
        .inputReader(StandardCharsets.UTF_8)
        .lines()
        .flatMap(text -> Json.read(text, new TypeReference<CheckFeed.Line>() {}).stream())
        .forEach(
            line -> {
              advance = line.advance() == null ? advance : line.advance();
              outcome = line.outcome() == null ? outcome : line.outcome();
            });
    try {
      notesReader.join();
      child.waitFor();
      hasEnded = true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
