package lamport.checker.replay;

import java.util.List;
import lamport.checker.guard.SourceLine;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The lines of the protocol's source that a step ran. Those of its sends are with the messages.
 *
 * @param entry where the protocol said that the process may enter, if it did
 * @param thrownAt where the step threw, if it did
 */
public record TracedCode(
    List<SourceLine> ran, @Nullable SourceLine entry, @Nullable SourceLine thrownAt) {
  static final TracedCode NONE = new TracedCode(List.of(), null, null);
}
