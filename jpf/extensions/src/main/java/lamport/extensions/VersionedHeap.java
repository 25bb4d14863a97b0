package lamport.extensions;

import gov.nasa.jpf.Config;
import gov.nasa.jpf.util.IntTable;
import gov.nasa.jpf.util.IntVector;
import gov.nasa.jpf.vm.AllocationContext;
import gov.nasa.jpf.vm.ClassInfo;
import gov.nasa.jpf.vm.ElementInfo;
import gov.nasa.jpf.vm.GenericHeap;
import gov.nasa.jpf.vm.Heap;
import gov.nasa.jpf.vm.KernelState;
import gov.nasa.jpf.vm.Memento;
import gov.nasa.jpf.vm.MementoFactory;
import gov.nasa.jpf.vm.ThreadInfo;
import java.util.Iterator;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A heap on a {@link VersionedTable}, for {@code vm.gc=false}: backtracking drops the garbage.
 *
 * <p>It needs {@link DeltaSerializer}. JPF's own serializer leaves marks in the objects, which only
 * JPF's own heap wipes. On this heap it would lose states, and report no error.
 */
public final class VersionedHeap extends GenericHeap {
  /** Objects are numbered in turn, and not by where they are made. */
  private static final AllocationContext ANYWHERE =
      new AllocationContext() {
        @Override
        public AllocationContext extend(ClassInfo type, int anchor) {
          return this;
        }
      };

  final VersionedTable table = new VersionedTable();
  private int allocated;

  public VersionedHeap(Config config, KernelState state) {
    super(config, state);
  }

  @Override
  protected AllocationContext getSUTAllocationContext(ClassInfo type, ThreadInfo thread) {
    return ANYWHERE;
  }

  @Override
  protected AllocationContext getSystemAllocationContext(
      ClassInfo type, ThreadInfo thread, int anchor) {
    return ANYWHERE;
  }

  @Override
  protected int getNewElementInfoIndex(AllocationContext context) {
    return ++allocated; // 0 is null.
  }

  @Override
  protected void set(int reference, ElementInfo object) {
    table.set(reference, object);
  }

  @Override
  protected void remove(int reference) {
    table.set(reference, null);
  }

  @Override
  @SuppressWarnings("nullness:override.return") // JPF has no annotations; its heaps return null.
  public @Nullable ElementInfo get(int reference) {
    return table.get(reference);
  }

  @Override
  @SuppressWarnings("nullness:override.return") // As above.
  public @Nullable ElementInfo getModifiable(int reference) {
    return table.modifiable(reference);
  }

  @Override
  public int size() {
    return allocated;
  }

  @Override
  public Iterator<ElementInfo> iterator() {
    return table.all().iterator();
  }

  @Override
  public Iterable<ElementInfo> liveObjects() {
    return table.all();
  }

  @Override
  public void resetVolatiles() {}

  @Override
  public void restoreVolatiles() {}

  @Override
  public Memento<Heap> getMemento(MementoFactory factory) {
    return getMemento();
  }

  @Override
  public Memento<Heap> getMemento() {
    setStored();
    VersionedTable.Version version = table.save();
    int count = allocated;
    IntVector pinned = pinDownList;
    Map<Integer, IntTable<String>> interned = internStringsMap;
    int flags = attributes;
    return heap -> {
      table.restore(version);
      allocated = count;
      pinDownList = pinned;
      internStringsMap = interned;
      attributes = flags;
      return heap;
    };
  }
}
