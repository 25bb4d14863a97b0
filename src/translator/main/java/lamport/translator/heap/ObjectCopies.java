package lamport.translator.heap;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic.Guarded;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;

/** Turns heap objects into values, when they go into a collection or are sent. */
public final class ObjectCopies {
  static final int MOST_NESTING = 8;

  private final SymbolicHeap heap;

  public ObjectCopies(SymbolicHeap heap) {
    this.heap = heap;
  }

  /** A copy for a collection. It stays right because the original can no longer be changed. */
  public Symbolic frozen(Symbolic value) {
    return frozen(value, 0);
  }

  /** A copy as the receiver gets it. Its identity is 0, since the receiver gives it a new one. */
  public Symbolic sent(Symbolic message) {
    return sent(message, 0);
  }

  private Symbolic frozen(Symbolic value, int depth) {
    return replace(
        value,
        referent -> {
          if (!(referent instanceof HeapObject object) || object.isPermanent) {
            return referent;
          }
          Map<String, Symbolic> fields = fieldsOf(object, depth);
          object.isFrozen = true;
          fields.replaceAll((name, field) -> frozen(field, depth + 1));
          return new ValueObject(object.type(), fields, false);
        });
  }

  private Symbolic sent(Symbolic value, int depth) {
    return replace(
        value,
        referent -> {
          requireLasting(referent);
          Map<String, Symbolic> fields;
          if (referent instanceof ValueObject object) {
            fields = new LinkedHashMap<>(object.fields());
          } else if (referent instanceof HeapObject object && !isEnum(object)) {
            fields = fieldsOf(object, depth);
          } else {
            return referent;
          }
          // The checker's copy drops an inner class's link to the sender in the same way.
          fields.replaceAll(
              (name, field) ->
                  name.startsWith("this$")
                      ? Reference.to(Referent.NULL, heap.table)
                      : sent(field, depth + 1));
          boolean isNew =
              depth == 0
                  && fields.size() > 1
                  && !(referent instanceof HeapObject one && one.isPermanent);
          if (fields.containsKey(Referent.IDENTITY)) {
            fields.put(
                Referent.IDENTITY,
                isNew
                    ? new Scalar(heap.table.of(0))
                    : new Opaque(
                        heap.line,
                        "an object that is sent here is compared by identity, but the receiver gets a copy. Compare its fields."));
          }
          return new ValueObject(referent.type(), fields, false);
        });
  }

  /** Some values only say where something is during this step. */
  void requireLasting(Referent referent) {
    if (referent instanceof ValueObject
        && referent.type().variant() instanceof ObjectType.ShortLived) {
      throw heap.refusal(
          "a map's entry, or a changeable object for one process, is sent or kept in a second place. Keep its process's id instead.");
    }
  }

  private static boolean isEnum(HeapObject object) {
    return object.isPermanent && object.slots.containsKey("#ordinal");
  }

  private Map<String, Symbolic> fieldsOf(HeapObject object, int depth) {
    if (object.slots.containsKey(Referent.CELLS)
        || object.type().variant() instanceof ObjectType.ShortLived) {
      throw heap.refusal(
          "a collection, or an array with a cell per process, is sent, shared or put in another. Give each one field of its own, and send only numbers, flags and enums.");
    } else if (object.type().name().startsWith("java/lang/StringB")) {
      throw heap.refusal("a StringBuilder is sent, or put into a collection. Use its toString.");
    } else if (depth > MOST_NESTING) {
      throw heap.refusal(
          "objects refer to each other in a chain or a ring. Use an array with a cell per process.");
    }
    Map<String, Symbolic> fields = new LinkedHashMap<>();
    object.slots.forEach((name, slot) -> fields.put(name, heap.read(slot)));
    return fields;
  }

  /** Replaces each referent of a reference, and merges those that become alike. */
  static Symbolic replace(Symbolic value, Function<Referent, Referent> replacement) {
    if (!(value instanceof Reference reference)) {
      return value;
    }
    Symbolic result = Symbolic.NONE;
    for (Guarded one : reference.cases().values()) {
      Reference replaced = Reference.to(replacement.apply(one.referent()), one.guard().table);
      result =
          result.equals(Symbolic.NONE) ? replaced : Symbolic.choose(one.guard(), replaced, result);
    }
    return result;
  }
}
