package lamport.lab.study;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;

/** Formats numbers for people to read, the same in every locale. */
public final class Decimals {
  private static final int DIGITS = 6;

  private Decimals() {}

  /** Rounds to six significant digits. */
  public static String of(double value) {
    return rounded(value, new MathContext(DIGITS));
  }

  /** Fills in each {@code %s}, and writes a double as {@link #of} does. */
  public static String format(String form, Object... values) {
    return form.formatted(
        Arrays.stream(values).map(v -> v instanceof Double d ? of(d) : v).toArray());
  }

  /** Rounds up, so that a safe threshold is still safe when a user types it in as an option. */
  public static String atLeast(double value) {
    return rounded(value, new MathContext(DIGITS, RoundingMode.CEILING));
  }

  public static String tenths(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  public static String hundredths(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  static String rounded(double value, MathContext context) {
    BigDecimal number = BigDecimal.valueOf(value).round(context).stripTrailingZeros();
    double size = Math.abs(value);
    return size == 0 || (size >= 1e-6 && size < 1e12)
        ? number.toPlainString()
        : number.toString().replace("E+", "e").replace('E', 'e');
  }
}
