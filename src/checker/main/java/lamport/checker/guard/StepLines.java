package lamport.checker.guard;

import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The source lines of one step. Each is missing where the classes have no line numbers.
 *
 * @param ran those that it ran, once each
 * @param enabling where the question that enabled it, such as {@code mayEnter}, was answered
 * @param sends for each message that it sent, the line of the send and then those that called it
 */
public record StepLines(
    List<SourceLine> ran, @Nullable SourceLine enabling, List<List<SourceLine>> sends) {
  public static final StepLines NONE = new StepLines(List.of(), null, List.of());

  /** Nothing for a message that is not the protocol's own. */
  public List<SourceLine> stackOfSend(int index) {
    return index < sends.size() ? sends.get(index) : List.of();
  }
}
