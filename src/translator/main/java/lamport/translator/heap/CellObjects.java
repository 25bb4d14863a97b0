package lamport.translator.heap;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import lamport.translator.expr.Expr;
import lamport.translator.heap.ObjectType.ShortLived;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;

/**
 * Objects that a constructor makes, one for each process, and keeps in an array or a map. Their
 * fields may change. That is exact because each stays in its cell, and nothing else keeps it.
 */
public record CellObjects(SymbolicHeap heap) {
  /** The variant of such an object's type while it is in its cell. */
  private static final String IN_CELL = "in its cell";

  private static final String INDEX = "#index";

  /** The variant of a reference to one, which only says where it is. */
  record CellAddress(HeapSlot cells) implements ShortLived {}

  public static boolean isAddress(Referent referent) {
    return referent.type().variant() instanceof CellAddress;
  }

  /** The content for an object's cell. The object itself can no longer be used. */
  public Symbolic moveIn(HeapObject object) {
    Map<String, Symbolic> fields = new LinkedHashMap<>();
    object.slots.forEach(
        (name, slot) -> fields.put(name, new ObjectCopies(heap).frozen(heap.read(slot))));
    object.isFrozen = true;
    Opaque gone =
        new Opaque(
            heap.line,
            "an object is used after it was put into an array or a map. Get it from there.");
    object.slots.values().forEach(slot -> slot.value = gone);
    return Reference.to(
        new ValueObject(new ObjectType(object.type().name(), IN_CELL), fields, false), heap.table);
  }

  /** Throws if cells with such objects are about to be overwritten or copied. */
  public void requireNoneIn(HeapSlot cells) {
    if (cells.value.contains(any -> false, referent -> referent.type().variant().equals(IN_CELL))) {
      throw heap.refusal(
          "an array or a map with a changeable object for each process is itself changed or copied. Change only the objects' fields.");
    }
  }

  public Symbolic get(ValueObject address, String field) {
    Symbolic value = contentOf(address).fields().get(field);
    return Objects.requireNonNull(value).given(heap.guard);
  }

  public void put(ValueObject address, String field, Symbolic value) {
    ValueObject content = contentOf(address);
    Map<String, Symbolic> fields = new LinkedHashMap<>(content.fields());
    fields.put(field, new ObjectCopies(heap).frozen(value));
    heap.writeCell(
        cellsOf(address),
        indexOf(address),
        Reference.to(new ValueObject(content.type(), fields, false), heap.table));
  }

  /** What was read from a cell, with an address in place of such an object. */
  Symbolic addressed(Symbolic content, HeapSlot cells, Expr index) {
    if (!content.contains(any -> false, referent -> referent.type().variant().equals(IN_CELL))) {
      return content;
    }
    return ObjectCopies.replace(
        content,
        referent ->
            referent.type().variant().equals(IN_CELL)
                ? new ValueObject(
                    new ObjectType(referent.type().name(), new CellAddress(cells)),
                    Map.of(INDEX, new Scalar(index)),
                    false)
                : referent);
  }

  private ValueObject contentOf(ValueObject address) {
    Reference cell = (Reference) heap.contentOf(cellsOf(address), indexOf(address));
    ObjectType type = new ObjectType(address.type().name(), IN_CELL);
    return cell.cases().values().stream()
        .filter(one -> one.referent().type().equals(type))
        .map(one -> (ValueObject) one.referent())
        .findFirst()
        .orElseThrow(
            () ->
                heap.refusal(
                    "an object for one process is used where it may not exist. Test for null first."));
  }

  private static HeapSlot cellsOf(ValueObject address) {
    return ((CellAddress) address.type().variant()).cells;
  }

  private Expr indexOf(ValueObject address) {
    return ((Scalar) Objects.requireNonNull(address.fields().get(INDEX))).expr();
  }
}
