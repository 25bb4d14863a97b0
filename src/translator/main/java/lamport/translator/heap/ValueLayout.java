package lamport.translator.heap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.Linear;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic.Guarded;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The cases that a field or a message can have, and the variables that stand for it. One variable
 * says which case it is, if there are several. A layout starts empty, and widens until it has every
 * value that a step can store.
 */
public final class ValueLayout {
  /**
   * A constant from this size on stays a case of its own, as {@code Long.MAX_VALUE} for "none"
   * does. Arithmetic on it is then exact, so an overflow that it causes is not missed.
   */
  private static final long HUGE = 1L << 30;

  private static final int MOST_CONSTANTS = 12;

  /** A referent, and the layouts of its fields if it is a value. */
  private record ReferenceCase(Referent referent, Map<String, ValueLayout> fields) {}

  private final String name;
  private final int depth;
  private final boolean isBoolean;
  private final BiPredicate<ObjectType, String> isBooleanField;

  /** The numbers that depend only on ids and on N, such as 0 or N - 1. */
  private final List<Linear> fixed = new ArrayList<>();

  /** Whether it can also be any other number. */
  private boolean isUnbounded;

  private final Map<Object, ReferenceCase> references = new LinkedHashMap<>();
  private @Nullable Opaque opaque;

  public ValueLayout(BiPredicate<ObjectType, String> isBooleanField) {
    this("", 0, false, isBooleanField);
  }

  private ValueLayout(
      String name, int depth, boolean isBoolean, BiPredicate<ObjectType, String> isBooleanField) {
    this.name = name;
    this.depth = depth;
    this.isBoolean = isBoolean;
    this.isBooleanField = isBooleanField;
  }

  public static boolean isHuge(Linear sum) {
    return sum.constant >= HUGE || sum.constant <= -HUGE;
  }

  /** Whether it has two variables. To store such a sum could double a number in each step. */
  public static boolean isDifference(Linear sum) {
    return sum.coefficients.keySet().stream().filter(atom -> atom instanceof Read).count() > 1;
  }

  public boolean isEmpty() {
    return opaque == null && fixed.isEmpty() && !isUnbounded && references.isEmpty();
  }

  /**
   * Makes room for a value, and returns whether that changed anything.
   *
   * @param isInitial whether it is a first value, whose sums do not suggest a counter
   */
  public boolean widen(Symbolic value, boolean isInitial, CodeLine line) {
    if (opaque != null) {
      return false;
    } else if (depth > 2 * ObjectCopies.MOST_NESTING) {
      throw new Untranslatable(
          line,
          "objects are linked in a chain that can grow. Use an array with a cell per process.");
    } else if (value instanceof Opaque unknown) {
      opaque = unknown;
      return true;
    } else if (value instanceof Scalar scalar) {
      return widen(scalar.expr(), scalar.isComputed() && !isInitial, line);
    }
    boolean isWider = false;
    for (Guarded one : ((Reference) value).cases().values()) {
      Referent referent = one.referent();
      isWider |= !references.containsKey(referent.key());
      ReferenceCase known =
          references.computeIfAbsent(
              referent.key(), key -> new ReferenceCase(referent, new LinkedHashMap<>()));
      if (referent instanceof ValueObject object) {
        for (Map.Entry<String, Symbolic> field : object.fields().entrySet()) {
          isWider |=
              known
                  .fields
                  .computeIfAbsent(field.getKey(), key -> partOf(object.type(), key))
                  .widen(field.getValue().given(one.guard()), isInitial, line);
        }
      }
    }
    return isWider;
  }

  private boolean widen(Expr number, boolean isComputed, CodeLine line) {
    List<Object> before = List.of(List.copyOf(fixed), isUnbounded);
    for (Linear sum : number.leaves()) {
      if (isDifference(sum)) {
        opaque =
            new Opaque(
                line,
                name.replace("%", "p")
                    + " stores the difference of two numbers. Compare the numbers themselves.");
        return true;
      }
      isUnbounded |= !sum.isFixed() || isComputed;
      if (sum.isFixed() && !fixed.contains(sum)) {
        fixed.add(sum);
      }
    }
    isUnbounded |= fixed.size() > MOST_CONSTANTS;
    fixed.removeIf(sum -> isUnbounded && !isHuge(sum));
    fixed.sort(Comparator.comparingLong(sum -> sum.constant));
    if (fixed.size() > MOST_CONSTANTS) {
      throw new Untranslatable(
          line,
          name.replace("%", "p") + " counts from a number beyond 2^30. Start it nearer to 0.");
    }
    return !before.equals(List.of(fixed, isUnbounded));
  }

  private ValueLayout partOf(ObjectType owner, String field) {
    String path;
    if (field.equals(Referent.CELLS)) {
      path = name + "[%]";
    } else if (owner.isBox()) {
      path = name;
    } else {
      path =
          owner.isArray() && !field.startsWith("#") && !field.equals("length")
              ? name + "[" + field + "]"
              : name + "." + field;
    }
    return new ValueLayout(path, depth + 1, isBooleanField.test(owner, field), isBooleanField);
  }

  /** The value in terms of variables. A cell's index is {@link Symbol#INDEX}. */
  public Symbolic read(VariableSet variables, ExprTable table) {
    if (opaque != null) {
      return opaque;
    }
    List<Symbolic> cases = new ArrayList<>();
    StateVariable selector = selector(variables);
    fixed.forEach(sum -> cases.add(new Scalar(table.of(sum))));
    if (isUnbounded) {
      cases.add(new Scalar(table.read(variables.named(name), Symbol.INDEX)));
    }
    for (ReferenceCase one : orderedReferences()) {
      Referent referent = one.referent;
      if (referent instanceof ValueObject object) {
        Map<String, Symbolic> fields = new LinkedHashMap<>();
        one.fields.forEach((field, layout) -> fields.put(field, layout.read(variables, table)));
        referent = new ValueObject(object.type(), fields, object.isMutable());
      }
      cases.add(Reference.to(referent, table));
    }
    Symbolic value = cases.isEmpty() ? Symbolic.NONE : cases.get(cases.size() - 1);
    for (int at = cases.size() - 2; selector != null && at >= 0; at--) {
      value = Symbolic.choose(table.read(selector, Symbol.INDEX).equalTo(at), cases.get(at), value);
    }
    return value;
  }

  /**
   * Sets the variables so that {@link #read} would give a value, which the layout must have room
   * for. The variables of cases that do not apply are 0, or are left out.
   */
  public void write(
      Symbolic value, Expr guard, VariableSet variables, Map<StateVariable, Expr> out) {
    if (opaque != null) {
      return;
    }
    ExprTable table = guard.table;
    Expr which = table.of(0);
    if (value instanceof Scalar scalar) {
      Expr number = scalar.expr();
      which =
          number.mapLeaves(
              sum -> table.of(fixed.contains(sum) ? fixed.indexOf(sum) : fixed.size()));
      if (isUnbounded) {
        Expr rest = number.mapLeaves(sum -> fixed.contains(sum) ? table.of(0) : table.of(sum));
        set(variables.named(name), guard, rest, out);
      }
    } else {
      List<Object> keys = orderedReferences().stream().map(one -> one.referent.key()).toList();
      for (Guarded one : ((Reference) value).cases().values()) {
        Object key = one.referent().key();
        which = one.guard().choose(table.of(keys.indexOf(key)), which);
        if (one.referent() instanceof ValueObject object) {
          Objects.requireNonNull(references.get(key))
              .fields
              .forEach(
                  (field, layout) ->
                      layout.write(
                          object.fields().getOrDefault(field, Symbolic.NONE).given(one.guard()),
                          guard.and(one.guard()),
                          variables,
                          out));
        }
      }
    }
    StateVariable selector = selector(variables);
    if (selector != null) {
      set(selector, guard, which, out);
    }
  }

  /** Cases that exclude each other share a variable if their fields have the same name. */
  private static void set(
      StateVariable variable, Expr guard, Expr value, Map<StateVariable, Expr> out) {
    out.put(variable, guard.choose(value, out.getOrDefault(variable, guard.table.of(0))));
  }

  private List<ReferenceCase> orderedReferences() {
    List<ReferenceCase> ordered = new ArrayList<>(references.values());
    ordered.sort(Comparator.comparing(one -> !one.referent.equals(Referent.NULL)));
    return ordered;
  }

  private @Nullable StateVariable selector(VariableSet variables) {
    List<String> labels = new ArrayList<>();
    fixed.forEach(sum -> labels.add(isBoolean ? String.valueOf(sum.constant != 0) : labelOf(sum)));
    if (isUnbounded) {
      labels.add("another number");
    }
    orderedReferences().forEach(one -> labels.add(labelOf(one.referent)));
    return labels.size() < 2 ? null : variables.named(name, labels);
  }

  private static String labelOf(Linear sum) {
    StringBuilder label = new StringBuilder();
    sum.coefficients.forEach(
        (atom, factor) ->
            label
                .append(factor < 0 ? "-" : "+")
                .append(Math.abs(factor) == 1 ? "" : Math.abs(factor) + "*")
                .append(atom.equals(Symbol.N) ? "N" : atom.equals(Symbol.SELF) ? "self" : "peer"));
    label
        .append(sum.constant > 0 ? "+" : "")
        .append(sum.constant == 0 && !sum.isConstant() ? "" : sum.constant);
    return label.toString().replaceFirst("^\\+", "");
  }

  private static String labelOf(Referent referent) {
    if (referent.type().isTemplate()) {
      return '"' + referent.type().variant().toString().replace(ObjectType.NUMBER_MARK, "#") + '"';
    } else if (referent instanceof Constant constant && constant.content() instanceof String text) {
      return referent.type().name().equals("java/lang/String") ? '"' + text + '"' : text;
    }
    return referent instanceof HeapObject object && !object.label.isEmpty()
        ? object.label
        : referent.type().simpleName();
  }
}
