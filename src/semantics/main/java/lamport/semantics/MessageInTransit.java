package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** A message in a channel, with the notes that the conditions keep on it. */
public final class MessageInTransit {
  public final int from;
  public final int to;

  /** Whether an action made it, and not the protocol. */
  public final boolean isApplication;

  public final @Nullable Object content;

  /** Where the Clock Condition is checked: the stamp of the send. */
  public long sendStamp;

  /** Where condition II is checked: whose ungranted requests happened before the send. */
  public boolean @Nullable [] past;

  public MessageInTransit(int from, int to, boolean isApplication, @Nullable Object content) {
    this.from = from;
    this.to = to;
    this.isApplication = isApplication;
    this.content = content;
  }

  /** With notes of its own. The content never changes, since a receiver gets a copy of it. */
  MessageInTransit copy() {
    MessageInTransit copy = new MessageInTransit(from, to, isApplication, content);
    copy.sendStamp = sendStamp;
    copy.past = past == null ? null : past.clone();
    return copy;
  }
}
