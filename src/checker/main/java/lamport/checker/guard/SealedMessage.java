package lamport.checker.guard;

import lamport.checker.heap.CanonicalForm;
import lamport.checker.heap.Canonicalizer;
import lamport.checker.heap.Copier;
import lamport.checker.heap.Describer;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A message as it was when it was sent. Two are equal if no receiver could tell. */
public final class SealedMessage {
  private final CanonicalForm form;

  /** It never changes: it cannot, or the protocol has no reference to it. */
  final @Nullable Object original;

  SealedMessage(CanonicalForm form, @Nullable Object original) {
    this.form = form;
    this.original = original;
  }

  /** A fresh copy. A record's constructor may run, so this belongs inside a call. */
  @Nullable Object open() {
    return Copier.copy(original);
  }

  /** Whether an opened copy is still as the message was. */
  boolean matches(@Nullable Object copy, Canonicalizer forms) {
    return forms.ofMessage(copy).equals(form);
  }

  /** The message by its fields. */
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
