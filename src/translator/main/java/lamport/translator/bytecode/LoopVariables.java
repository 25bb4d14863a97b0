package lamport.translator.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.translator.expr.Expr;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;

/**
 * Keeps a method's variables in heap slots during a loop, so that a summary treats them as fields.
 */
final class LoopVariables {
  /**
   * A place that the loop can leave for: a slot that says whether it did, and the variables there.
   */
  private record LoopExit(HeapSlot isTaken, List<HeapSlot> slots, List<Operand> sizes) {}

  private final Machine machine;
  private final ControlPath entry;
  private final List<HeapSlot> slots = new ArrayList<>();

  /** The exits of the latest trial of the turn. */
  private final Map<Integer, LoopExit> exits = new TreeMap<>();

  LoopVariables(Machine machine, ControlPath entry) {
    this.machine = machine;
    this.entry = entry;
    for (Operand operand : entry.operands()) {
      slots.add(machine.heap.newSlot("a local variable", operand.value()));
    }
  }

  /** The path at the start of a turn. The counter, unless it is -1, gets the given value. */
  ControlPath load(Expr guard, int counter, Expr count) {
    List<Operand> operands = entry.operands();
    for (int at = 0; at < operands.size(); at++) {
      Symbolic value = at == counter ? new Scalar(count) : slots.get(at).value.given(guard);
      operands.set(at, new Operand(value, operands.get(at).size()));
    }
    return entry.with(guard, operands);
  }

  /** Stores what a turn has changed, apart from the counter. */
  void store(ControlPath before, ControlPath after, int counter) {
    List<Operand> old = before.operands();
    List<Operand> changed = after.operands();
    for (int at = 0; at < slots.size(); at++) {
      // A variable that was unset before the loop is declared in its body, and ends with the turn.
      if (at != counter
          && !old.get(at).equals(Operand.UNSET)
          && !old.get(at).equals(changed.get(at))) {
        machine.heap.write(slots.get(at), changed.get(at).value());
      }
    }
  }

  /**
   * Keeps the paths that leave the loop in new slots, and returns the condition that one is taken.
   */
  Expr storeExits(Map<Integer, ControlPath> paths) {
    exits.clear();
    Expr leaves = machine.table.of(0);
    for (Map.Entry<Integer, ControlPath> exit : paths.entrySet()) {
      ControlPath path = exit.getValue();
      List<HeapSlot> values = new ArrayList<>();
      path.operands().forEach(one -> values.add(machine.heap.newSlot("", one.value())));
      HeapSlot isTaken = machine.heap.newSlot("", new Scalar(path.guard()));
      exits.put(exit.getKey(), new LoopExit(isTaken, values, path.operands()));
      leaves = leaves.or(path.guard());
    }
    return leaves;
  }

  /** The paths that leave early, once the summary has put in the turn in which they do. */
  Map<Integer, ControlPath> loadExits(Expr leavesEarly) {
    Map<Integer, ControlPath> paths = new TreeMap<>();
    exits.forEach(
        (target, exit) -> {
          List<Operand> operands = new ArrayList<>();
          for (int at = 0; at < exit.slots.size(); at++) {
            operands.add(new Operand(exit.slots.get(at).value, exit.sizes.get(at).size()));
          }
          Expr isTaken = leavesEarly.and(((Scalar) exit.isTaken.value).expr());
          paths.put(target, entry.with(isTaken, operands));
        });
    return paths;
  }
}
