package lamport.course.exercise;

import com.ezylang.evalex.BaseException;
import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.data.EvaluationValue;
import com.ezylang.evalex.operators.AbstractOperator;
import com.ezylang.evalex.operators.InfixOperator;
import com.ezylang.evalex.operators.OperatorIfc;
import com.ezylang.evalex.parser.Token;
import java.math.BigDecimal;
import java.util.function.IntToDoubleFunction;
import lamport.semantics.Bound;

/** Reads a formula in the number of processes, such as {@code 2(N-1)}. */
final class SizeFormula {
  private static final int LONGEST = 100;

  /**
   * The allowed functions. The library has others, such as random(), which would make grades vary.
   */
  private static final String FUNCTIONS = "sqrt|log|floor|ceiling|min|max";

  /** Matches an implicit multiplication, as in "N log(N)". */
  private static final String BETWEEN_FACTORS = "(?i)(?<=[\\d)]|(?<![a-z])n)\\s*(?=[a-z(])";

  /**
   * Replaces the library's power operator, which computes every digit and takes hours for 9^9^9.
   */
  @InfixOperator(precedence = OperatorIfc.OPERATOR_PRECEDENCE_POWER, leftAssociative = false)
  private static final class Power extends AbstractOperator {
    @Override
    public EvaluationValue evaluate(Expression formula, Token sign, EvaluationValue... operands) {
      double power =
          Math.pow(
              operands[0].getNumberValue().doubleValue(),
              operands[1].getNumberValue().doubleValue());
      if (!Double.isFinite(power)) {
        throw new ArithmeticException("a power in it is too large, or has no value");
      }
      return EvaluationValue.numberValue(BigDecimal.valueOf(power));
    }
  }

  private SizeFormula() {}

  /** The key is the one that has the formula, for error messages. */
  static IntToDoubleFunction parse(String key, String formula) {
    String plain = formula.replaceAll("[−–]", "-").replaceAll("[×·]", "*");
    if (plain.length() > LONGEST
        || !plain.matches("(?i)(n|" + FUNCTIONS + "|[-+*/^(),.\\d\\s])+")) {
      throw unreadable(
          key,
          formula,
          "it may have up to "
              + LONGEST
              + " characters: numbers, N, + - * / ^, sqrt, log, floor, ceiling, min and max");
    } else if (plain.matches("(?is).*(" + FUNCTIONS + ")(?!\\s*\\().*")) {
      throw unreadable(
          key, formula, "a bracket must follow a function, as in log(N) or log(N)/log(2)");
    }
    ExpressionConfiguration settings = ExpressionConfiguration.defaultConfiguration();
    settings.getOperatorDictionary().addOperator("^", new Power());
    Expression expression = new Expression(plain.replaceAll(BETWEEN_FACTORS, "*"), settings);
    double[] values = new double[Bound.PROCESSES.most + 1];
    for (int n = 2; n < values.length; n++) {
      try {
        values[n] = expression.with("N", n).evaluate().getNumberValue().doubleValue();
      } catch (BaseException | RuntimeException e) {
        throw unreadable(key, formula, String.valueOf(e.getMessage()));
      }
      if (values[n] < 0 || Double.isInfinite(values[n])) {
        throw unreadable(key, formula, "for N = " + n + " it is " + values[n]);
      }
    }
    return processes -> values[processes];
  }

  private static IllegalArgumentException unreadable(String key, String formula, String why) {
    return new IllegalArgumentException(
        key + " takes a formula such as 2(N-1), not '" + formula + "': " + why);
  }
}
