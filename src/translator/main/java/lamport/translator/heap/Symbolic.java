package lamport.translator.heap;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.heap.Referent.ValueObject;

/** A Java value that depends on the state before the step. */
public sealed interface Symbolic {
  /** The result of a void method, or of code that cannot complete. */
  @SuppressWarnings("ClassInitializationDeadlock") // Only one thread translates.
  Reference NONE = new Reference(Map.of());

  /**
   * An int, a long or a boolean.
   *
   * @param isComputed whether it came out of a sum. A field that stores one is taken for a counter,
   *     and not for one of a few constants.
   */
  record Scalar(Expr expr, boolean isComputed) implements Symbolic {
    public Scalar(Expr expr) {
      this(expr, false);
    }
  }

  /** A case of a reference. */
  record Guarded(Expr guard, Referent referent) {}

  /** A reference, as cases that exclude each other, by {@link Referent#key}. */
  record Reference(Map<Object, Guarded> cases) implements Symbolic {
    public static Reference to(Referent referent, ExprTable table) {
      return new Reference(Map.of(referent.key(), new Guarded(table.of(1), referent)));
    }

    /** The condition under which it points to something that passes a test. */
    public Expr is(Predicate<Referent> test, ExprTable table) {
      Expr any = table.of(0);
      for (Guarded one : cases.values()) {
        any = test.test(one.referent) ? any.or(one.guard) : any;
      }
      return any;
    }
  }

  /**
   * A value that has no expression, such as a product. It may be stored or printed, but code that
   * depends on it is refused.
   */
  record Opaque(CodeLine line, String causeAndWayOut) implements Symbolic {
    public Untranslatable refusal() {
      return new Untranslatable(line, causeAndWayOut);
    }
  }

  /** The value {@code condition ? then : otherwise}. */
  static Symbolic choose(Expr condition, Symbolic then, Symbolic otherwise) {
    if (condition.isTrue() || condition.isFalse() || then.equals(otherwise)) {
      return condition.isFalse() ? otherwise : then;
    } else if (then instanceof Opaque || otherwise.equals(NONE)) {
      return then;
    } else if (otherwise instanceof Opaque || then.equals(NONE)) {
      return otherwise;
    } else if (then instanceof Scalar one && otherwise instanceof Scalar other) {
      return new Scalar(condition.choose(one.expr, other.expr), one.isComputed || other.isComputed);
    } else if (then instanceof Reference one && otherwise instanceof Reference other) {
      return choose(condition, one, other);
    }
    // The compiler reuses a local variable's place for one of another type. Neither is read again.
    return new Opaque(new CodeLine("", 0), "a variable is used after its scope has ended.");
  }

  private static Reference choose(Expr condition, Reference then, Reference otherwise) {
    Map<Object, Guarded> cases = new LinkedHashMap<>();
    for (boolean isThen : new boolean[] {false, true}) {
      Reference side = isThen ? then : otherwise;
      Expr taken = isThen ? condition : condition.not();
      side.cases.forEach(
          (key, one) -> {
            Expr guard = taken.and(one.guard);
            Guarded other = cases.get(key);
            if (!guard.isFalse() && other == null) {
              cases.put(key, new Guarded(guard, one.referent));
            } else if (!guard.isFalse() && other != null) {
              Expr either = guard.or(other.guard);
              cases.put(
                  key,
                  new Guarded(either, choose(guard.given(either), one.referent, other.referent)));
            }
          });
    }
    return new Reference(cases);
  }

  private static Referent choose(Expr condition, Referent then, Referent otherwise) {
    if (!(then instanceof ValueObject one && otherwise instanceof ValueObject other)) {
      return then;
    }
    Map<String, Symbolic> fields = new LinkedHashMap<>();
    one.fields()
        .forEach(
            (name, value) ->
                fields.put(
                    name, choose(condition, value, other.fields().getOrDefault(name, NONE))));
    return new ValueObject(one.type(), fields, one.isMutable());
  }

  /** Changes each guard and each number in it. It does not look into heap objects. */
  default Symbolic map(UnaryOperator<Expr> onGuards, UnaryOperator<Expr> onNumbers) {
    if (this instanceof Scalar scalar) {
      return new Scalar(onNumbers.apply(scalar.expr), scalar.isComputed);
    } else if (!(this instanceof Reference)) {
      return this;
    }
    Map<Object, Guarded> cases = new LinkedHashMap<>();
    ((Reference) this)
        .cases.forEach(
            (key, one) -> {
              Expr guard = onGuards.apply(one.guard);
              Referent referent = one.referent;
              if (!guard.isFalse() && referent instanceof ValueObject object) {
                Map<String, Symbolic> fields = new LinkedHashMap<>(object.fields());
                fields.replaceAll((name, value) -> value.map(onGuards, onNumbers));
                referent = new ValueObject(object.type(), fields, object.isMutable());
              }
              if (!guard.isFalse()) {
                cases.put(key, new Guarded(guard, referent));
              }
            });
    return new Reference(cases);
  }

  default Symbolic map(UnaryOperator<Expr> change) {
    return map(change, change);
  }

  /** See {@link Expr#given}. */
  default Symbolic given(Expr condition) {
    return condition.isTrue() ? this : map(value -> value.given(condition));
  }

  default Symbolic with(Symbol symbol, Expr value) {
    return map(expr -> expr.with(symbol, value));
  }

  /** Whether some expression in it passes the first test, or some referent the second. */
  default boolean contains(Predicate<Expr> onExprs, Predicate<Referent> onReferents) {
    if (!(this instanceof Reference reference)) {
      return this instanceof Scalar scalar && onExprs.test(scalar.expr);
    }
    return reference.cases.values().stream()
        .anyMatch(
            one ->
                onExprs.test(one.guard)
                    || onReferents.test(one.referent)
                    || (one.referent instanceof ValueObject object
                        && object.fields().values().stream()
                            .anyMatch(field -> field.contains(onExprs, onReferents))));
  }
}
