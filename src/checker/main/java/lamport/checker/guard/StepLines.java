package lamport.checker.guard;

import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The source lines of one step. They are missing if the classes have no line numbers.
 *
 * @param ran the lines that it ran, each listed once
 * @param enabling the line at which the method that enabled the step, such as {@code mayEnter},
 *     returned its answer
 * @param sends one for each message that the protocol's code sent
 */
public record StepLines(List<SourceLine> ran, @Nullable SourceLine enabling, List<SendSite> sends) {
  public static final StepLines NONE = new StepLines(List.of(), null, List.of());

  /**
   * Where and when a message was sent.
   *
   * @param stack the line of the send, and then the lines of its callers
   * @param logSize how many lines the process's log had then, such as a broadcast's deliveries
   */
  public record SendSite(List<SourceLine> stack, int logSize) {}

  /** A message that the checker has sent for the protocol has no lines, and comes last. */
  public SendSite send(int index) {
    return index < sends.size() ? sends.get(index) : new SendSite(List.of(), Integer.MAX_VALUE);
  }
}
