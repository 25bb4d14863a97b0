package lamport.semantics.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExactNumberTest {
  private static ExactNumber of(Number value) {
    return ExactNumber.of(value);
  }

  @Test
  void integersAreThoseOfMathematics() {
    List<Long> edges =
        List.of(Long.MIN_VALUE, -(1L << 40), -7L, -1L, 2L, 1L << 31, 1L << 40, Long.MAX_VALUE);
    for (long left : edges) {
      for (long right : edges) {
        BigInteger a = BigInteger.valueOf(left);
        BigInteger b = BigInteger.valueOf(right);
        assertThat(
                "+-*/%".chars().mapToObj(sign -> of(left).apply((char) sign, of(right)).toString()))
            .isEqualTo(
                Stream.of(a.add(b), a.subtract(b), a.multiply(b), a.divide(b), a.remainder(b))
                    .map(String::valueOf)
                    .toList());
        assertThat(of(left).minus(of(right))).isEqualTo(a.compareTo(b));
        assertThat(of(a.multiply(b)).minus(of(right))).isEqualTo(a.multiply(b).compareTo(b));
        assertThat(of(left).max(of(right)).toLong()).isEqualTo(Math.max(left, right));
        assertThat(of(left).min(of(right)).toLong()).isEqualTo(Math.min(left, right));
        assertThat(of(left).abs()).hasToString(a.abs().toString());
      }
    }
  }

  @Test
  void floatingPointIsJavas() {
    assertThat("+-*/%".chars().mapToObj(sign -> of(7.5).apply((char) sign, of(2L)).toString()))
        .containsExactly("9.5", "5.5", "15.0", "3.75", "1.5");
    assertThat(of(0.1f).apply('+', of(0.2f))).hasToString("0.3");
    assertThat(of(0.5f).apply('+', of(0.1))).hasToString("0.6");
    assertThat(of(1L).apply('/', of(3.0))).hasToString(String.valueOf(1 / 3.0));
    assertThat(of(1L).minus(of(1.5))).isNegative();
    assertThat(of(Double.POSITIVE_INFINITY).minus(of(Double.POSITIVE_INFINITY))).isZero();
    assertThat(of(Double.NaN).minus(of(1L))).isNaN();
  }

  @Test
  void nothingIsCutOffInSilence() {
    ExactNumber beyond = of(Long.MAX_VALUE).apply('+', of(1L));
    assertThat(beyond.apply('-', of(1L)).toLong()).isEqualTo(Long.MAX_VALUE);
    assertThat(of(3L).toInt()).isEqualTo(3);
    assertThatThrownBy(beyond::toLong).isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(of(1L << 40)::toInt).isInstanceOf(ArithmeticException.class);
  }
}
