package lamport.course;

import com.ezylang.evalex.BaseException;
import com.ezylang.evalex.Expression;
import lamport.semantics.Bound;
import lamport.specs.MessageBound;

/** Reads a bound on the messages per request, such as {@code 2(N-1)}. */
final class MessageFormula {
  private static final int LONGEST = 100;

  /** The library has more, such as random(), which would make a grade a matter of luck. */
  private static final String WORDS = "n|sqrt|log|floor|ceiling|min|max";

  private MessageFormula() {}

  static MessageBound parse(String formula) {
    String plain = formula.replaceAll("[−–]", "-").replaceAll("[×·]", "*");
    if (plain.length() > LONGEST || !plain.matches("(?i)(" + WORDS + "|[-+*/^(),.\\d\\s])+")) {
      throw unreadable(
          formula,
          "it may have up to "
              + LONGEST
              + " characters: numbers, N, + - * / ^, sqrt, log, floor, ceiling, min and max");
    }
    // The library multiplies by itself only after a number or a bracket.
    Expression expression = new Expression(plain.replaceAll("(?i)(?<![a-z])n\\s*\\(", "N*("));
    double[] values = new double[Bound.PROCESSES.most + 1];
    for (int n = 2; n < values.length; n++) {
      try {
        values[n] = expression.with("N", n).evaluate().getNumberValue().doubleValue();
      } catch (BaseException | RuntimeException e) {
        throw unreadable(formula, String.valueOf(e.getMessage()));
      }
      if (values[n] < 0 || Double.isInfinite(values[n])) {
        throw unreadable(formula, "for N = " + n + " it is " + values[n]);
      }
    }
    return new MessageBound(processes -> values[processes], formula);
  }

  private static IllegalArgumentException unreadable(String formula, String why) {
    return new IllegalArgumentException(
        "messages takes a formula such as 2(N-1), not '" + formula + "': " + why);
  }
}
