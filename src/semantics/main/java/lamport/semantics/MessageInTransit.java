package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** A message in a channel, with the data that the monitors attach to it. */
public final class MessageInTransit {
  public final int from;
  public final int to;

  /** Whether it is an application message, which the checker made and not the protocol. */
  public final boolean isApplication;

  public final @Nullable Object content;

  /** The stamp of the send. It is set only if the Clock Condition is checked. */
  public long sendStamp;

  /**
   * For each process, whether its pending request happened before the send. It is set only if
   * condition II is checked.
   */
  public boolean @Nullable [] past;

  public MessageInTransit(int from, int to, boolean isApplication, @Nullable Object content) {
    this.from = from;
    this.to = to;
    this.isApplication = isApplication;
    this.content = content;
  }

  /**
   * Copies the message and the monitors' data. The content can be shared, since it never changes: a
   * receiver gets a copy of it.
   */
  MessageInTransit copy() {
    MessageInTransit copy = new MessageInTransit(from, to, isApplication, content);
    copy.sendStamp = sendStamp;
    copy.past = past == null ? null : past.clone();
    return copy;
  }
}
