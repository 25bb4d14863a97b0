package lamport.checker.guard;

import lamport.checker.heap.CanonicalForm;
import lamport.checker.heap.Canonicalizer;
import lamport.checker.heap.Copier;
import lamport.checker.heap.Describer;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A snapshot of a message, taken when it was sent. Two are equal if no receiver could tell them
 * apart.
 */
public final class SealedMessage {
  private final CanonicalForm form;

  /**
   * It never changes, because it is immutable or is a copy to which the protocol has no reference.
   */
  final @Nullable Object original;

  SealedMessage(CanonicalForm form, @Nullable Object original) {
    this.form = form;
    this.original = original;
  }

  /**
   * Makes a fresh copy. That may run a record's constructor, so call this inside a guarded call.
   */
  @Nullable Object open() {
    return Copier.copy(original);
  }

  /** Whether a copy from {@link #open} is still unchanged. */
  boolean matches(@Nullable Object copy, Canonicalizer forms) {
    return forms.isFormOfMessage(form, copy);
  }

  /** Describes the message by its fields. */
  @Override
  public String toString() {
    return Describer.describe(original);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SealedMessage sealed && form.equals(sealed.form);
  }

  @Override
  public int hashCode() {
    return form.hashCode();
  }
}
