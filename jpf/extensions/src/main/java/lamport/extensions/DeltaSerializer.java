package lamport.extensions;

import gov.nasa.jpf.vm.ClassLoaderInfo;
import gov.nasa.jpf.vm.ElementInfo;
import gov.nasa.jpf.vm.FieldInfo;
import gov.nasa.jpf.vm.Heap;
import gov.nasa.jpf.vm.MJIEnv;
import gov.nasa.jpf.vm.StaticElementInfo;
import gov.nasa.jpf.vm.Statics;
import gov.nasa.jpf.vm.ThreadInfo;
import gov.nasa.jpf.vm.serialize.CFSerializer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * JPF's canonical form of a state, less what is still as it was in the first state.
 *
 * <p>Most of a JVM hangs on static fields and never changes. So the objects that those fields or
 * the thread reach in the first state, the globals, are written as bare references. Their contents,
 * and a class's static fields, are written only where they differ from what they were then.
 */
public final class DeltaSerializer extends CFSerializer {
  private static final int END_OF_LIST = -1;

  private final BitSet globals = new BitSet();
  private final Map<Integer, ElementInfo> firstObjects = new HashMap<>();
  private final Map<Statics, Map<Integer, ElementInfo>> firstClasses = new HashMap<>();

  /** For each reference: the last serialization that reached it, and its number in that one. */
  private long[] metIn = new long[1 << 12];

  private int[] places = new int[metIn.length];
  private long pass;
  private int met;

  @Override
  protected int[] computeStoringData() {
    if (globals.isEmpty()) {
      findGlobals();
    }
    return super.computeStoringData();
  }

  @Override
  protected void initReferenceQueue() {
    super.initReferenceQueue();
    pass++;
    met = 0;
  }

  @Override
  public void processReference(int reference) {
    if (reference == MJIEnv.NULL || globals.get(reference)) {
      buf.add(-reference);
      return;
    }
    if (reference >= metIn.length) {
      metIn = Arrays.copyOf(metIn, 2 * reference);
      places = Arrays.copyOf(places, 2 * reference);
    }
    if (metIn[reference] != pass) {
      metIn[reference] = pass;
      places[reference] = ++met;
      queueReference(ks.getHeap().get(reference));
    }
    buf.add(places[reference]);
  }

  @Override
  protected int getSerializedReferenceValue(ElementInfo object) {
    int reference = object.getObjectRef();
    return globals.get(reference) ? -reference : places[reference];
  }

  @Override
  protected void serializeClassLoaders() {
    super.serializeClassLoaders();
    VersionedTable table = tableOf(ks.getHeap());
    BitSet set = table.everSet;
    for (int id = set.nextSetBit(0); id >= 0; id = set.nextSetBit(id + 1)) {
      ElementInfo now = table.get(id);
      ElementInfo first = firstObjects.get(id);
      if (now != null && first != null && !now.getFields().equals(first.getFields())) {
        buf.add(id);
        process(now);
      }
    }
    buf.add(END_OF_LIST);
  }

  @Override
  protected void serializeStatics(Statics statics) {
    VersionedTable table = ((VersionedStatics) statics).table;
    Map<Integer, ElementInfo> firsts = firstClasses.get(statics);
    if (firsts == null) {
      super.serializeStatics(statics); // This class loader was created after the first state.
      return;
    }
    BitSet set = table.everSet;
    for (int id = set.nextSetBit(0); id >= 0; id = set.nextSetBit(id + 1)) {
      ElementInfo now = table.get(id);
      ElementInfo first = firsts.get(id);
      if (now != null
          && (first == null ? hasState(now) : !now.getFields().equals(first.getFields()))) {
        buf.add(id);
        serializeClass((StaticElementInfo) now);
      }
    }
    buf.add(END_OF_LIST);
  }

  /**
   * Whether a class's static fields hold more than constants. If not, it makes no difference to a
   * run whether the class has been loaded.
   */
  private boolean hasState(ElementInfo statics) {
    for (FieldInfo field : statics.getClassInfo().getDeclaredStaticFields()) {
      boolean isObject = field.isReference() && field.getConstantValue() == null;
      if (!field.isFinal() || (isObject && !globals.get(statics.getReferenceField(field)))) {
        return true;
      }
    }
    return false;
  }

  private void findGlobals() {
    initReferenceQueue();
    for (ThreadInfo thread : ks.getThreadList()) {
      processReference(thread.getThreadObjectRef());
    }
    for (ClassLoaderInfo loader : ks.classLoaders) {
      VersionedStatics statics = (VersionedStatics) loader.getStatics();
      Map<Integer, ElementInfo> classes = new HashMap<>();
      for (StaticElementInfo type : statics.liveStatics()) {
        serializeClass(type);
        classes.put(type.getObjectRef(), type);
      }
      firstClasses.put(statics, classes);
      statics.table.watch(id -> true);
    }
    List<ElementInfo> reached = new ArrayList<>();
    refQueue.process(
        object -> {
          reached.add(object);
          process(object);
        });
    for (ElementInfo object : reached) {
      globals.set(object.getObjectRef());
      firstObjects.put(object.getObjectRef(), object);
    }
    tableOf(ks.getHeap()).watch(globals::get);
  }

  private static VersionedTable tableOf(Heap heap) {
    return ((VersionedHeap) heap).table;
  }
}
