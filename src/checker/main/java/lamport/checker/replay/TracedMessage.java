package lamport.checker.replay;

import java.util.List;
import lamport.checker.guard.SourceLine;

/**
 * One message of a run.
 *
 * @param id its index among the run's messages, in the order of sending
 * @param text the protocol's description of the message
 * @param stamp the sender's clock at the send; 0 without a clock
 * @param sentIn the number of the step that sent it, from 1; 0 for a start
 * @param laterFacts how many of its step's facts, such as deliveries, came after the send
 * @param sentAt the source line of the send, and then those that called it; empty if not known
 */
public record TracedMessage(
    int id,
    int from,
    int to,
    String text,
    boolean application,
    long stamp,
    int sentIn,
    int laterFacts,
    List<SourceLine> sentAt) {

  TracedMessage withText(String words) {
    return new TracedMessage(id, from, to, words, application, stamp, sentIn, laterFacts, sentAt);
  }
}
