package lamport.checker.proof;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import lamport.checker.heap.Reflect;
import lamport.translator.bytecode.ArrayAccess;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Valuation;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Guarded;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Compares a translated value with a real object, field by field. */
record HeapComparison(Valuation values) {
  /** The path of the first field that differs, or null. What has no expression is not compared. */
  @Nullable String difference(Symbolic translated, @Nullable Object real) {
    if (translated instanceof Scalar scalar) {
      return real != null && values.of(scalar.expr()) == numberOf(real) ? null : "";
    } else if (translated instanceof Opaque) {
      return null;
    }
    Referent referent = referentOf(translated);
    if (referent == null || referent.equals(Referent.NULL) != (real == null)) {
      return "";
    } else if (real == null) {
      return null;
    } else if (referent instanceof ValueObject object) {
      return difference(object, real);
    } else if (real instanceof Enum<?> constant && referent instanceof HeapObject object) {
      return constant.name().equals(object.label) ? null : "";
    }
    boolean isLiteral =
        referent instanceof Constant text
            && text.content() instanceof String
            && text.type().name().equals("java/lang/String");
    return isLiteral && !((Constant) referent).content().equals(real) ? "" : null;
  }

  private @Nullable String difference(ValueObject object, Object real) {
    ObjectType type = object.type();
    Symbolic cells = object.fields().get(Referent.CELLS);
    if (cells != null) {
      return hasSameCells(cells, real) ? null : "[]";
    } else if (type.isTemplate()) {
      String text = type.variant().toString();
      for (Symbolic number : object.fields().values()) {
        if (!(number instanceof Scalar scalar)) {
          return null;
        }
        text = text.replaceFirst(ObjectType.NUMBER_MARK, String.valueOf(values.of(scalar.expr())));
      }
      return text.equals(real) ? null : "";
    } else if (type.isFromJdk() || real.getClass().isHidden() || real.getClass().isSynthetic()) {
      Symbolic value = object.fields().get("value");
      return value != null
              && (real instanceof Number
                  || real instanceof Boolean
                  || real instanceof AtomicBoolean)
          ? difference(value, real)
          : null;
    } else if (!real.getClass().getName().replace('.', '/').equals(type.name())) {
      return "";
    }
    for (Map.Entry<String, Symbolic> field : object.fields().entrySet()) {
      String name = field.getKey();
      String inside =
          name.startsWith("#") || name.startsWith("this$")
              ? null
              : difference(field.getValue(), fieldOf(real, name));
      if (inside != null) {
        return "." + name + inside;
      }
    }
    return null;
  }

  private boolean hasSameCells(Symbolic cells, Object real) {
    List<@Nullable Object> elements = new ArrayList<>();
    if (real instanceof BitSet bits) {
      bits.stream().forEach(elements::add);
    } else if (real instanceof Collection<?> collection) {
      collection.forEach(elements::add);
    }
    int present = 0;
    for (int process = 0; process < values.processes; process++) {
      values.set(Symbol.INDEX, process);
      if (real.getClass().isArray() || real instanceof Map) {
        Object cell = real instanceof Map<?, ?> map ? map.get(process) : Array.get(real, process);
        present += cell == null ? 0 : 1;
        if (difference(cells, cell) != null) {
          return false;
        }
      } else if (!Objects.equals(referentOf(cells), Referent.NULL)) {
        int at =
            IntStream.range(0, elements.size())
                .filter(one -> difference(cells, elements.get(one)) == null)
                .findFirst()
                .orElse(-1);
        if (at < 0) {
          return false;
        }
        elements.remove(at);
      }
    }
    return cells instanceof Opaque
        || (elements.isEmpty() && !(real instanceof Map<?, ?> map && map.size() != present));
  }

  private @Nullable Referent referentOf(Symbolic value) {
    Collection<Guarded> cases =
        value instanceof Reference reference ? reference.cases().values() : List.of();
    return cases.stream()
        .filter(one -> values.holds(one.guard()))
        .findFirst()
        .map(Guarded::referent)
        .orElse(null);
  }

  private static @Nullable Object fieldOf(Object real, String name) {
    if (real.getClass().isArray()) {
      return name.equals(ArrayAccess.LENGTH)
          ? (Object) Array.getLength(real)
          : Array.get(real, Integer.parseInt(name));
    }
    for (Class<?> owner = real.getClass(); owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.getName().equals(name) && field.trySetAccessible()) {
          return Reflect.get(field, real);
        }
      }
    }
    return null;
  }

  private static long numberOf(Object real) {
    if (real instanceof Boolean || real instanceof AtomicBoolean) {
      return real.toString().equals("true") ? 1 : 0;
    }
    return real instanceof Character letter ? letter : ((Number) real).longValue();
  }
}
