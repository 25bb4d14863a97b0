package lamport.checker.guard;

import java.util.function.Supplier;
import lamport.checker.heap.CanonicalForm;
import lamport.checker.heap.Copier;
import lamport.semantics.Refusal;
import lamport.semantics.StateInvariant;
import org.checkerframework.checker.nullness.qual.Nullable;

/** An object that a predicate may read, with a way to detect afterwards whether it was changed. */
public final class ReadOnly {
  public final @Nullable Object value;

  /** Names what has changed, or returns null if nothing has. */
  private final Supplier<@Nullable String> change;

  private ReadOnly(@Nullable Object value, Supplier<@Nullable String> change) {
    this.value = value;
    this.change = change;
  }

  /** The process itself, as it is now. */
  public static ReadOnly process(GuardedProcess node) {
    CanonicalForm before = node.form();
    return new ReadOnly(node.process(), () -> node.changeSince(before));
  }

  /**
   * A copy of a message. Copying may run a record's constructor, so call this inside a guarded
   * call.
   */
  public static ReadOnly message(@Nullable Object content, GuardedProtocol protocol) {
    if (!(content instanceof SealedMessage sealed)) {
      return new ReadOnly(Copier.copy(content), () -> null);
    }
    Object copy = sealed.open();
    return new ReadOnly(
        copy, () -> sealed.matches(copy, protocol.forms) ? null : "the message " + sealed);
  }

  public void requireUnchangedBy(StateInvariant reader) {
    String changed = change.get();
    if (changed != null) {
      throw new Refusal(
          "%s() changes %s. It may only read, since it is asked any number of times: work on a copy."
              .formatted(String.valueOf(reader.calledMethod()), changed));
    }
  }
}
