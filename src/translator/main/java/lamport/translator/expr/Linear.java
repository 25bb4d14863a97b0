package lamport.translator.expr;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Reduction;
import lamport.translator.expr.Atom.Symbol;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A constant plus multiples of atoms. Its arithmetic throws where a {@code long} overflows. */
public final class Linear {
  public final long constant;

  /** The coefficient of each atom. None is 0. */
  public final Map<Atom, Long> coefficients;

  // The same as arrays, since sampling evaluates sums millions of times.
  final Atom[] atoms;
  final long[] factors;

  private final int hash;

  private Linear(long constant, Map<Atom, Long> coefficients) {
    this.constant = constant;
    this.coefficients = Collections.unmodifiableMap(coefficients);
    atoms = coefficients.keySet().stream().toArray(Atom[]::new);
    factors = coefficients.values().stream().mapToLong(factor -> factor).toArray();
    hash = 31 * coefficients.hashCode() + Long.hashCode(constant);
  }

  public static Linear of(long constant) {
    return new Linear(constant, Map.of());
  }

  public static Linear of(Atom atom) {
    return new Linear(0, Map.of(atom, 1L));
  }

  public boolean isConstant() {
    return atoms.length == 0;
  }

  public Linear plus(long more) {
    return new Linear(Math.addExact(constant, more), coefficients);
  }

  /** This sum plus a multiple of another. */
  public Linear plus(long factor, Linear other) {
    Map<Atom, Long> sum = new LinkedHashMap<>(coefficients);
    other.coefficients.forEach(
        (atom, coefficient) -> sum.merge(atom, Math.multiplyExact(factor, coefficient), Long::sum));
    sum.values().removeIf(coefficient -> coefficient == 0);
    return new Linear(Math.addExact(constant, Math.multiplyExact(factor, other.constant)), sum);
  }

  public Linear negated() {
    return of(0).plus(-1, this);
  }

  public long coefficientOf(Atom atom) {
    return coefficients.getOrDefault(atom, 0L);
  }

  /** Whether it has the same value in every step of a process. A cell may use its own index. */
  public boolean isFixed() {
    return Set.of(Symbol.N, Symbol.SELF, Symbol.INDEX).containsAll(coefficients.keySet());
  }

  /** Whether it is one atom, which is known to be a process id. */
  public boolean isProcess() {
    return constant == 0 && atoms.length == 1 && factors[0] == 1 && isProcess(atoms[0]);
  }

  /** Whether the ranges of ids and counts show that it is negative for every N from 2 on. */
  boolean isAlwaysNegative() {
    // Its greatest value is most + perProcess * N.
    long most = constant;
    long perProcess = 0;
    for (int at = 0; at < atoms.length; at++) {
      Atom atom = atoms[at];
      if (atom.equals(Symbol.N)) {
        perProcess += factors[at];
      } else if (!isProcess(atom) && !(atom instanceof Aggregate)) {
        return false;
      } else if (factors[at] > 0) {
        perProcess += factors[at];
        most = Math.subtractExact(most, isProcess(atom) ? factors[at] : 0);
      }
    }
    return perProcess <= 0 && most < -2 * perProcess;
  }

  private static boolean isProcess(Atom atom) {
    return atom instanceof Symbol name
        ? name.isProcess()
        : atom instanceof Aggregate aggregate && aggregate.reduction() == Reduction.ANY;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Linear sum
        && hash == sum.hash
        && constant == sum.constant
        && coefficients.equals(sum.coefficients);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
