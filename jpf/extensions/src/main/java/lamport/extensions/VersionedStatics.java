package lamport.extensions;

import gov.nasa.jpf.Config;
import gov.nasa.jpf.vm.ClassInfo;
import gov.nasa.jpf.vm.ElementInfo;
import gov.nasa.jpf.vm.Memento;
import gov.nasa.jpf.vm.MementoFactory;
import gov.nasa.jpf.vm.OVStatics;
import gov.nasa.jpf.vm.StaticElementInfo;
import gov.nasa.jpf.vm.Statics;
import gov.nasa.jpf.vm.ThreadInfo;
import java.util.Iterator;
import java.util.stream.Collectors;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The static fields of all classes, on a {@link VersionedTable}. */
@SuppressWarnings("nullness") // JPF has no annotations, and has null for a class not yet loaded.
public final class VersionedStatics extends OVStatics {
  final VersionedTable table = new VersionedTable();

  public VersionedStatics(Config config) {
    super(config);
  }

  @Override
  public StaticElementInfo newClass(
      ClassInfo type, ThreadInfo thread, @Nullable ElementInfo classObject) {
    int id = computeId(type);
    StaticElementInfo statics = createStaticElementInfo(id, type, thread, classObject);
    table.set(id, statics);
    return statics;
  }

  @Override
  public StaticElementInfo newStartupClass(ClassInfo type, ThreadInfo thread) {
    return newClass(type, thread, null);
  }

  @Override
  public @Nullable StaticElementInfo get(int id) {
    return (StaticElementInfo) table.get(id);
  }

  @Override
  public @Nullable StaticElementInfo getModifiable(int id) {
    return (StaticElementInfo) table.modifiable(id);
  }

  @Override
  public Iterator<ElementInfo> iterator() {
    return table.all().iterator();
  }

  @Override
  public Iterable<StaticElementInfo> liveStatics() {
    return table.all().stream().map(StaticElementInfo.class::cast).collect(Collectors.toList());
  }

  @Override
  public int size() {
    return nextId;
  }

  @Override
  public Memento<Statics> getMemento(MementoFactory factory) {
    return getMemento();
  }

  @Override
  public Memento<Statics> getMemento() {
    VersionedTable.Version version = table.save();
    return statics -> {
      table.restore(version);
      return statics;
    };
  }
}
