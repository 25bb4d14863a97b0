package lamport.checker.heap;

import java.util.Arrays;
import java.util.zip.CRC32;

/** The bytes of a {@link CanonicalForm} while it is being written. */
final class FormBuffer {
  /** No larger form is accepted. */
  static final int MOST_BYTES = 1 << 20;

  private byte[] bytes = new byte[256];
  private int length;
  private final CRC32 checksum = new CRC32();

  int length() {
    return length;
  }

  void clear() {
    length = 0;
  }

  /** Writes a variable-length zigzag integer, so that a small number takes only one byte. */
  void put(long value) {
    long zigzag = (value << 1) ^ (value >> 63);
    if (zigzag >>> 7 == 0 && length < bytes.length) {
      bytes[length++] = (byte) zigzag;
    } else {
      putSlowly(zigzag);
    }
  }

  CanonicalForm toForm() {
    checksum.reset();
    checksum.update(bytes, 0, length);
    return new CanonicalForm(Arrays.copyOf(bytes, length), (int) checksum.getValue());
  }

  boolean holds(CanonicalForm form) {
    return form.consistsOf(bytes, length);
  }

  private void putSlowly(long zigzag) {
    if (length + Long.SIZE > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
    long rest = zigzag;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      bytes[length++] = (byte) (rest | 0x80);
    }
    bytes[length++] = (byte) rest;
  }
}
