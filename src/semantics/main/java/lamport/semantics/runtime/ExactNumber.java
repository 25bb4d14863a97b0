package lamport.semantics.runtime;

import java.math.BigInteger;

/** A number in a clause. Integers never overflow, as in JML; floating point is as in Java. */
public final class ExactNumber {
  /** Two integers below this in size can be multiplied in a long. */
  private static final long SMALL = 1L << 31;

  /** A Long, a Float, a Double, or a BigInteger that no long can hold. */
  private final Number value;

  private ExactNumber(Number value) {
    this.value = value;
  }

  static ExactNumber of(Number value) {
    boolean fits = value instanceof BigInteger && ((BigInteger) value).bitLength() < Long.SIZE;
    return new ExactNumber(fits ? Long.valueOf(value.longValue()) : value);
  }

  /** The operator is one of {@code + - * / %}. */
  public ExactNumber apply(char operator, ExactNumber other) {
    if (isReal() || other.isReal()) {
      double result = apply(operator, value.doubleValue(), other.value.doubleValue());
      if (value instanceof Double || other.value instanceof Double) {
        return of(result);
      }
      return of((float) result);
    } else if (isSmall() && other.isSmall()) {
      return of(apply(operator, value.longValue(), other.value.longValue()));
    }
    return of(apply(operator, big(), other.big()));
  }

  public ExactNumber max(ExactNumber other) {
    return minus(other) < 0 ? other : this;
  }

  public ExactNumber min(ExactNumber other) {
    return minus(other) > 0 ? other : this;
  }

  public ExactNumber abs() {
    return value.doubleValue() < 0 ? of(0L).apply('-', this) : this;
  }

  /**
   * Compares two numbers. The result has the sign of their difference, and is NaN if either is NaN.
   */
  public double minus(ExactNumber other) {
    if (isReal() || other.isReal()) {
      double left = value.doubleValue();
      double right = other.value.doubleValue();
      return left == right ? 0 : left - right;
    } else if (value instanceof Long && other.value instanceof Long) {
      return Long.compare(value.longValue(), other.value.longValue());
    }
    return big().compareTo(other.big());
  }

  public long toLong() {
    if (!(value instanceof Long)) {
      throw new ArithmeticException(value + " is no long");
    }
    return value.longValue();
  }

  public int toInt() {
    return Math.toIntExact(toLong());
  }

  @Override
  public String toString() {
    return value.toString();
  }

  private boolean isReal() {
    return value instanceof Double || value instanceof Float;
  }

  private boolean isSmall() {
    return value instanceof Long && -SMALL < value.longValue() && value.longValue() < SMALL;
  }

  private BigInteger big() {
    return value instanceof BigInteger ? (BigInteger) value : BigInteger.valueOf(value.longValue());
  }

  private static long apply(char operator, long a, long b) {
    switch (operator) {
      case '+':
        return a + b;
      case '-':
        return a - b;
      case '*':
        return a * b;
      case '/':
        return a / b;
      default:
        return a % b;
    }
  }

  private static double apply(char operator, double a, double b) {
    switch (operator) {
      case '+':
        return a + b;
      case '-':
        return a - b;
      case '*':
        return a * b;
      case '/':
        return a / b;
      default:
        return a % b;
    }
  }

  private static BigInteger apply(char operator, BigInteger a, BigInteger b) {
    switch (operator) {
      case '+':
        return a.add(b);
      case '-':
        return a.subtract(b);
      case '*':
        return a.multiply(b);
      case '/':
        return a.divide(b);
      default:
        return a.remainder(b);
    }
  }
}
