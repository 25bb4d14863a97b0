package lamport.embedded;

import lamport.semantics.MessageInTransit;
import org.checkerframework.checker.nullness.qual.Nullable;

/** All of a message that its receipt can depend on, besides its sender. */
record MessageContent(boolean isApplication, @Nullable Object content, long sendStamp) {
  static MessageContent of(MessageInTransit message) {
    return new MessageContent(message.isApplication, message.content, message.sendStamp);
  }

  MessageInTransit sent(int from, int to) {
    MessageInTransit message = new MessageInTransit(from, to, isApplication, content);
    message.sendStamp = sendStamp;
    return message;
  }
}
