package lamport.translator.bytecode;

import java.util.Map;
import lamport.translator.expr.Atom;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Linear;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.ValueLayout;
import org.objectweb.asm.Opcodes;

/**
 * Java's operators on expressions, whose integers have no limit. That is exact as long as nothing
 * overflows. So it allows only sums that grow slowly: an int lasts for two million steps at least.
 */
public record Arithmetic(Machine machine, boolean isLong) {
  private static final int LARGEST_STEP = 1000;

  public Symbolic plus(Symbolic left, Symbolic right) {
    return sum(left, 1, right);
  }

  public Symbolic minus(Symbolic left, Symbolic right) {
    return sum(left, -1, right);
  }

  /** A number that is no constant is taken to be short of the limits of its type. */
  public Expr less(Expr left, Expr right) {
    return left.combine(
        right,
        (one, other) ->
            limitOf(one) == limitOf(other)
                ? of(one).lessThan(of(other))
                : machine.table.truth(limitOf(one) < limitOf(other)));
  }

  public Expr equal(Expr left, Expr right) {
    return left.combine(
        right,
        (one, other) ->
            limitOf(one) == limitOf(other) ? of(one).equalTo(of(other)) : machine.table.of(0));
  }

  /** An operator other than + and -, by the opcode of its version for ints. */
  Symbolic apply(int opcode, Symbolic left, Symbolic right) {
    if (opcode == Opcodes.IDIV || opcode == Opcodes.IREM) {
      machine.throwIf(machine.number(right).equalTo(0), "ArithmeticException");
    }
    if (left instanceof Opaque || right instanceof Opaque) {
      return left instanceof Opaque ? left : right;
    }
    Expr one = machine.number(left);
    Expr other = machine.number(right);
    if (isConstant(one) && isConstant(other)) {
      Expr result = one.combine(other, (x, y) -> wrapped(evaluate(opcode, x.constant, y.constant)));
      return new Scalar(result, opcode < Opcodes.IAND || !result.isTruthValue());
    } else if (opcode == Opcodes.IMUL && isSmallAndFixed(one) && isSmallAndFixed(other)) {
      if (isConstant(one) || isConstant(other)) {
        return new Scalar(
            one.combine(
                other,
                (x, y) -> x.isConstant() ? of(y).times(x.constant) : of(x).times(y.constant)),
            true);
      }
    }
    return machine.opaque(
        opcode < Opcodes.ISHL
            ? "the protocol depends on a product, a quotient or a remainder. Only add and compare;"
                + " to break a tie, compare the stamps and then the ids."
            : "the protocol depends on the bits of a number, and a number has too few bits for"
                + " every process. Use a boolean[] or a BitSet.");
  }

  /** A cast to a type that is narrower than int, or from long to int. */
  Symbolic narrow(int opcode, Symbolic value) {
    if (value instanceof Opaque) {
      return value;
    }
    Expr number = machine.number(value);
    if (opcode != Opcodes.L2I && !isConstant(number)) {
      return machine.opaque(
          "the protocol depends on a byte, a short or a char, which soon overflows. Use a long.");
    }
    Expr narrowed =
        number.mapLeaves(
            sum ->
                !sum.isConstant()
                    ? of(sum)
                    : machine.table.of(
                        switch (opcode) {
                          case Opcodes.I2B -> (byte) sum.constant;
                          case Opcodes.I2S -> (short) sum.constant;
                          case Opcodes.I2C -> (char) sum.constant;
                          default -> (int) sum.constant;
                        }));
    return new Scalar(narrowed, value instanceof Scalar scalar && scalar.isComputed());
  }

  /** The condition that a number is a constant near the limits of an int, or beyond them. */
  public Expr isHuge(Expr number) {
    return number.mapLeaves(sum -> machine.table.truth(ValueLayout.isHuge(sum)));
  }

  private Symbolic sum(Symbolic left, int sign, Symbolic right) {
    if (left instanceof Opaque || right instanceof Opaque) {
      return left instanceof Opaque ? left : right;
    }
    Expr one = machine.number(left);
    Expr other = machine.number(right);
    machine.exclude(
        one.combine(other, (x, y) -> machine.table.truth(mayOverflow(x, y))), Uncovered.HUGE_SUM);
    Expr total =
        one.combine(
            other,
            (x, y) ->
                x.isConstant() && y.isConstant()
                    ? wrapped(x.constant + sign * y.constant)
                    : mayOverflow(x, y) ? machine.table.of(0) : of(x.plus(sign, y)));
    return total.leaves().stream().allMatch(Arithmetic::growsSlowly)
        ? new Scalar(total, true)
        : machine.opaque(
            "the protocol depends on a sum that can grow fast, and so overflow. Add only a constant"
                + " up to 1,000 to a stamp.");
  }

  private static boolean mayOverflow(Linear one, Linear other) {
    return !(one.isConstant() && other.isConstant())
        && (ValueLayout.isHuge(one) || ValueLayout.isHuge(other));
  }

  private static boolean growsSlowly(Linear sum) {
    long added = 0;
    long subtracted = 0;
    for (Map.Entry<Atom, Long> part : sum.coefficients.entrySet()) {
      if (part.getKey() instanceof Read
          || (part.getKey() instanceof Symbol name && name.slot() < 0 && !name.isProcess())) {
        added += Math.max(0, part.getValue());
        subtracted -= Math.min(0, part.getValue());
      } else if (Math.abs(part.getValue()) > LARGEST_STEP) {
        return false;
      }
    }
    return sum.isConstant()
        || (added <= 1 && subtracted <= 1 && Math.abs(sum.constant) <= LARGEST_STEP);
  }

  private long evaluate(int opcode, long left, long right) {
    int distance = (int) right & (isLong ? 63 : 31);
    return switch (opcode) {
      case Opcodes.IMUL -> left * right;
      case Opcodes.IDIV -> right == 0 ? 0 : left / right;
      case Opcodes.IREM -> right == 0 ? 0 : left % right;
      case Opcodes.ISHL -> left << distance;
      case Opcodes.ISHR -> left >> distance;
      case Opcodes.IUSHR -> (isLong ? left : left & 0xFFFF_FFFFL) >>> distance;
      case Opcodes.IAND -> left & right;
      case Opcodes.IOR -> left | right;
      case Opcodes.IXOR -> left ^ right;
      default -> throw new IllegalArgumentException("no operator has the opcode " + opcode);
    };
  }

  private static boolean isConstant(Expr number) {
    return number.leaves().stream().allMatch(Linear::isConstant);
  }

  private static boolean isSmallAndFixed(Expr number) {
    return number.leaves().stream()
        .allMatch(
            sum ->
                sum.isFixed()
                    && sum.constant >= -16
                    && sum.constant <= 16
                    && sum.coefficients.values().stream()
                        .allMatch(factor -> Math.abs(factor) == 1));
  }

  /** 1 for the largest number of the type, -1 for the smallest, and 0 for any other. */
  private int limitOf(Linear sum) {
    long largest = isLong ? Long.MAX_VALUE : Integer.MAX_VALUE;
    return !sum.isConstant() ? 0 : sum.constant == largest ? 1 : sum.constant == ~largest ? -1 : 0;
  }

  private Expr wrapped(long constant) {
    return machine.table.of(isLong ? constant : (int) constant);
  }

  private Expr of(Linear sum) {
    return machine.table.of(sum);
  }
}
