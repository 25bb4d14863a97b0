package lamport.checker.replay;

import java.util.List;
import lamport.checker.guard.SourceLine;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The source lines that a step ran. The lines of its sends are in {@link TracedMessage}.
 *
 * @param entry where the protocol said that the process may enter, if it did
 * @param thrownAt where the step threw, if it did
 */
public record TracedCode(
    List<SourceLine> ran, @Nullable SourceLine entry, @Nullable SourceLine thrownAt) {
  static final TracedCode NONE = new TracedCode(List.of(), null, null);
}
