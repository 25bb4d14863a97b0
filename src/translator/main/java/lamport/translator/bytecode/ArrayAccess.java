package lamport.translator.bytecode;

import java.util.List;
import java.util.stream.LongStream;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Expr.Leaf;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.SymbolicHeap;

/** An array has either a cell for each process, or a few cells that count as its fields. */
public record ArrayAccess(Machine machine) {
  public static final String LENGTH = "length";

  private static final int LONGEST_FIXED = 24;
  private static final String OUT_OF_BOUNDS = "ArrayIndexOutOfBoundsException";

  /** Makes an array of a type such as {@code [J}. */
  public HeapObject allocate(String type, Expr length) {
    SymbolicHeap heap = machine.heap;
    Symbolic empty = machine.objects().defaultOf(type.substring(1));
    boolean isFixed = length instanceof Leaf leaf && leaf.sum.isConstant();
    long cells = isFixed ? ((Leaf) length).sum.constant : 0;
    if (isFixed
        ? cells < 0 || cells > LONGEST_FIXED
        : !length.lessThan(machine.table.of(Symbol.N)).isFalse()) {
      throw heap.refusal(
          "an array's length is not the number of processes. Give it one cell for each process.");
    }
    HeapObject array = heap.newObject(new ObjectType(type, isFixed ? cells : ObjectType.PLAIN));
    heap.addField(array, LENGTH, new Scalar(length));
    for (int at = 0; at < cells; at++) {
      heap.addField(array, String.valueOf(at), empty);
    }
    if (!isFixed) {
      heap.addField(array, Referent.CELLS, empty);
    }
    return array;
  }

  public static boolean isPerProcess(Referent array) {
    return !(array.type().variant() instanceof Long);
  }

  /** The elements of an array of fixed length. */
  public List<Symbolic> elements(Referent array) {
    if (isPerProcess(array)) {
      throw machine.heap.refusal(
          "an array with a cell per process is a format's arguments. Use Arrays.toString.");
    }
    return LongStream.range(0, (Long) array.type().variant())
        .mapToObj(at -> machine.objects().get(array, String.valueOf(at)))
        .toList();
  }

  public Symbolic load(Referent array, Expr index) {
    checkIndex(array, index);
    if (isPerProcess(array)) {
      return machine.heap.readCell(((HeapObject) array).slot(Referent.CELLS), index);
    }
    Symbolic value = Symbolic.NONE;
    List<Symbolic> elements = elements(array);
    for (int at = 0; at < elements.size(); at++) {
      value =
          at == 0 ? elements.get(0) : Symbolic.choose(index.equalTo(at), elements.get(at), value);
    }
    return value;
  }

  public Symbolic store(Referent array, Expr index, Symbolic value) {
    checkIndex(array, index);
    checkType(array, value);
    HeapObject object = machine.objects().changeable(array);
    if (isPerProcess(array)) {
      machine.objects().store(object.slot(Referent.CELLS), index, value);
      return Symbolic.NONE;
    }
    for (int at = 0; at < (Long) array.type().variant(); at++) {
      HeapSlot cell = object.slot(String.valueOf(at));
      machine.onlyIf(index.equalTo(at), () -> machine.heap.write(cell, value));
    }
    return Symbolic.NONE;
  }

  public Expr length(Referent array) {
    return machine.number(machine.objects().get(array, LENGTH));
  }

  private void checkType(Referent array, Symbolic value) {
    String type = array.type().name();
    if (type.length() > 2 && !type.equals("[Ljava/lang/Object;")) {
      Expr fits = machine.objects().isInstance(value, ClassRepository.elementOf(type));
      machine.throwIf(fits.or(machine.isNull(value)).not(), "ArrayStoreException");
    }
  }

  private void checkIndex(Referent array, Expr index) {
    Expr isOutside = index.lessThan(machine.table.of(0)).or(index.lessThan(length(array)).not());
    machine.throwIf(isOutside, OUT_OF_BOUNDS);
    if (isPerProcess(array)) {
      machine.exclude(
          machine.isNoProcess(index).and(isOutside.not()), Uncovered.CELL_OF_NO_PROCESS);
    }
  }
}
