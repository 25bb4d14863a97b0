package lamport.embedded;

import lamport.guard.SealedMessage;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * All of a message that its receipt can depend on.
 *
 * @param sealed null for an application message
 * @param sendStamp 0 unless the Clock Condition is checked
 */
record MessageContent(@Nullable SealedMessage sealed, long applicationStamp, long sendStamp) {}
