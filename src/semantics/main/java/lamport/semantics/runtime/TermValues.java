package lamport.semantics.runtime;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Records the value of each term of a clause as it is evaluated, and passes the value on. There is
 * a method for each primitive type, since boxing would change the meaning of {@code ==} and the
 * choice of overloads.
 */
public abstract class TermValues {
  TermValues() {}

  abstract void note(int term, @Nullable Object value);

  public <T> T see(int term, T value) {
    note(term, value);
    return value;
  }

  public boolean see(int term, boolean value) {
    note(term, value);
    return value;
  }

  public byte see(int term, byte value) {
    note(term, value);
    return value;
  }

  public short see(int term, short value) {
    note(term, value);
    return value;
  }

  public char see(int term, char value) {
    note(term, value);
    return value;
  }

  public int see(int term, int value) {
    note(term, value);
    return value;
  }

  public long see(int term, long value) {
    note(term, value);
    return value;
  }

  public float see(int term, float value) {
    note(term, value);
    return value;
  }

  public double see(int term, double value) {
    note(term, value);
    return value;
  }
}
