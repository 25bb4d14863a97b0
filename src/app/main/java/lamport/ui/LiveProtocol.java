package lamport.ui;

import java.nio.file.Path;
import java.util.List;
import lamport.checker.check.Stepping;
import lamport.checker.replay.Run;
import lamport.checker.replay.Trace;

/** A protocol whose files may change, with the options that the user gave. */
public interface LiveProtocol {
  /** The files as they were read once, and the run that a new tab starts with. */
  record Loaded(Stepping stepping, Run start) {}

  /** Every file and folder that loading reads. */
  List<Path> paths();

  /** Reads and compiles the files afresh. */
  Loaded load();

  /** The command that checks the files, and prints a {@link CheckFeed}. */
  ProcessBuilder check(Loaded loaded);

  /** The text of a run file, which finds the protocol from any folder. */
  String runFile(Stepping stepping, Trace trace);
}
