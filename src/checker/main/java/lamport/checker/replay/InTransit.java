package lamport.checker.replay;

import java.util.List;

/** The messages that are in the channels after one step. */
public final class InTransit {
  private final TransitLog log;
  private final int step;

  InTransit(TransitLog log, int step) {
    this.log = log;
    this.step = step;
  }

  public boolean contains(TracedMessage message) {
    return log.isInTransitAfter(step, message);
  }

  /** Lists the messages. This scans all messages of the run, so avoid calling it for every step. */
  public List<TracedMessage> toList() {
    return log.after(step);
  }
}
