package lamport.translator.bytecode;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lamport.translator.expr.Expr;
import lamport.translator.heap.CodeLine;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.SymbolicHeap.SlotAccess;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Lets code run on trial. Closing it undoes the writes and the effects, unless they were kept. */
public final class Speculation implements AutoCloseable {
  public final List<SlotAccess> accesses = new ArrayList<>();
  public final StepEffects effects = new StepEffects();

  private final Machine machine;
  private final List<SlotAccess> outerAccesses;
  private final StepEffects outerEffects;
  private final Expr outerGuard;
  private final CodeLine outerLine;
  private final int firstSerial;
  private boolean isKept;

  public Speculation(Machine machine) {
    this.machine = machine;
    outerAccesses = machine.heap.accesses;
    outerEffects = machine.effects;
    outerGuard = machine.heap.guard;
    outerLine = machine.heap.line;
    firstSerial = machine.heap.nextSerial();
    machine.heap.accesses = accesses;
    machine.effects = effects;
  }

  public void keep() {
    isKept = true;
  }

  /** The uses of slots that were there before the trial. */
  public List<SlotAccess> accessesToOlderSlots() {
    return accesses.stream().filter(access -> access.slot().serial < firstSerial).toList();
  }

  /** The first write to an older slot whose value is now another, or null. */
  public @Nullable SlotAccess firstChange() {
    Set<HeapSlot> seen = new HashSet<>();
    for (SlotAccess access : accessesToOlderSlots()) {
      Symbolic before = access.overwritten();
      if (before != null && seen.add(access.slot()) && !before.equals(access.slot().value)) {
        return access;
      }
    }
    return null;
  }

  @Override
  public void close() {
    machine.heap.accesses = outerAccesses;
    machine.effects = outerEffects;
    machine.heap.guard = outerGuard;
    machine.heap.line = outerLine;
    if (isKept) {
      outerAccesses.addAll(accesses);
      outerEffects.addAll(effects);
      return;
    }
    List<SlotAccess> older = accessesToOlderSlots();
    for (int at = older.size() - 1; at >= 0; at--) {
      Symbolic before = older.get(at).overwritten();
      if (before != null) {
        older.get(at).slot().value = before;
      }
    }
  }
}
