package lamport.checker.guard;

import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The source lines of one step. They are missing if the classes have no line numbers.
 *
 * @param ran the lines that it ran, each listed once
 * @param enabling the line at which the method that enabled the step, such as {@code mayEnter},
 *     returned its answer
 * @param sends for each message sent, the line of the send and then the lines of its callers
 */
public record StepLines(
    List<SourceLine> ran, @Nullable SourceLine enabling, List<List<SourceLine>> sends) {
  public static final StepLines NONE = new StepLines(List.of(), null, List.of());

  /**
   * The lines of one send. The list is empty for a message that the protocol's code did not send.
   */
  public List<SourceLine> stackOfSend(int index) {
    return index < sends.size() ? sends.get(index) : List.of();
  }
}
