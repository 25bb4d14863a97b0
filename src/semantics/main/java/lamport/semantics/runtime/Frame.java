package lamport.semantics.runtime;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The locations that an {@code assignable} clause lets a call or a loop change. Objects that it
 * creates may always change.
 */
public final class Frame {
  private final HeapSnapshot before;

  /** The objects and arrays that may change as a whole. */
  private final IdentityHashMap<Object, Boolean> whole = new IdentityHashMap<>();

  /**
   * The parts of other objects that may change: field names, or for an array, ranges of indices.
   */
  private final IdentityHashMap<Object, List<Object>> parts = new IdentityHashMap<>();

  Frame(@Nullable Object[] roots) {
    before = new HeapSnapshot(roots);
  }

  /**
   * Allows {@code owner.name} to change. In an inner class, the name may be a field of the outer
   * object.
   */
  public void field(@Nullable Object owner, String name) {
    if (owner == null || isOfLibrary(owner)) {
      inside(owner);
      return;
    }
    Object outer = null;
    for (Field field : StateFields.of(owner.getClass())) {
      if (field.getName().equals(name)) {
        part(owner, name);
        inside(HeapSnapshot.read(field, owner));
        return;
      } else if (field.getName().startsWith("this$")) {
        outer = HeapSnapshot.read(field, owner);
      }
    }
    field(outer, name);
  }

  /** Allows {@code a[first..last]} or {@code a[i]} to change. */
  public void elements(@Nullable Object array, long first, long last) {
    if (array != null) {
      part(array, new long[] {first, last});
    }
  }

  /** Allows {@code o.*} or {@code a[*]} to change. */
  public void all(@Nullable Object object) {
    if (object != null && !whole.containsKey(object)) {
      whole.put(object, true);
      for (Field field : StateFields.of(object.getClass())) {
        Object value = HeapSnapshot.read(field, object);
        if (field.getDeclaringClass().getName().startsWith("java.")) {
          heldByLibrary(value);
        } else {
          inside(value);
        }
      }
    }
  }

  /** Names something that has changed and is not listed, if anything has. */
  @Nullable String firstUnlisted() {
    for (HeapSnapshot.Location change : before.changes()) {
      if (change.isLibraryCache() || whole.containsKey(change.owner)) {
        continue;
      }
      List<Object> listed = parts.getOrDefault(change.owner, List.of());
      Field field = change.field;
      if (field != null && !listed.contains(field.getName())) {
        return change.name;
      }
      for (int i = 0; field == null && i < Array.getLength(change.owner); i++) {
        if (change.differsAt(i) && !covers(listed, i)) {
          return "element " + i + " of " + change.name;
        }
      }
    }
    return null;
  }

  /**
   * Allows the contents of a JDK object, such as a list, to change. A clause cannot name its
   * private fields, so naming the object stands for them.
   */
  public void inside(@Nullable Object value) {
    if (value != null && isOfLibrary(value)) {
      all(value);
    }
  }

  private void heldByLibrary(@Nullable Object start) {
    List<@Nullable Object> open = new ArrayList<>();
    open.add(start);
    while (!open.isEmpty()) {
      Object next = open.remove(open.size() - 1);
      if (next != null
          && (isOfLibrary(next) || next.getClass().isArray())
          && whole.put(next, true) == null) {
        for (int i = 0; next instanceof Object[] && i < Array.getLength(next); i++) {
          open.add(Array.get(next, i));
        }
        for (Field field : StateFields.of(next.getClass())) {
          open.add(HeapSnapshot.read(field, next));
        }
      }
    }
  }

  private void part(Object owner, Object part) {
    List<Object> listed = new ArrayList<>(parts.getOrDefault(owner, List.of()));
    listed.add(part);
    parts.put(owner, listed);
  }

  private static boolean covers(List<Object> ranges, int index) {
    for (Object range : ranges) {
      if (range instanceof long[] && ((long[]) range)[0] <= index && index <= ((long[]) range)[1]) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOfLibrary(Object object) {
    return object.getClass().getName().startsWith("java.");
  }
}
