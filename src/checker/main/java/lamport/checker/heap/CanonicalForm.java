package lamport.checker.heap;

import java.util.Arrays;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An object graph encoded as bytes that do not depend on memory addresses. Graphs with equal forms
 * behave the same.
 */
public final class CanonicalForm implements Comparable<CanonicalForm> {
  private final byte[] bytes;
  private final int hash;

  CanonicalForm(byte[] bytes, int hash) {
    this.bytes = bytes;
    this.hash = hash;
  }

  boolean consistsOf(byte[] others, int length) {
    return Arrays.equals(bytes, 0, bytes.length, others, 0, length);
  }

  int mismatch(CanonicalForm other) {
    return Arrays.mismatch(bytes, other.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CanonicalForm form
        && hash == form.hash
        && Arrays.equals(bytes, form.bytes);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public int compareTo(CanonicalForm other) {
    return Arrays.compare(bytes, other.bytes);
  }
}
