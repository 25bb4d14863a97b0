package lamport.checker.heap;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Collects the integers in some objects, and estimates how large the objects are. It reads only the
 * first few elements of each collection, so it is cheap whatever their size. It runs none of the
 * user's code.
 */
public final class Census {
  private static final int FIRST_ELEMENTS = 8;

  /** The walk stops after this many objects, and counts the rest as one long list. */
  private static final int MOST_OBJECTS = 2000;

  private static final int LONG_LIST = 20_000;

  /** Primitives are copied and compared in bulk, so this many cost about as much as one object. */
  private static final int PRIMITIVES_PER_ELEMENT = 16;

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Long> numbers = new HashSet<>();
  private double listed;
  private double indexed;

  public void add(@Nullable Object root) {
    visit(root, 1);
  }

  /** The absolute values of the integers found, including the sizes of collections. */
  public Set<Long> numbers() {
    return numbers;
  }

  /**
   * The estimated number of elements in lists, queues, arrays and strings. A single library call
   * may have to scan all of these.
   */
  public double listed() {
    return listed + (seen.size() > MOST_OBJECTS ? LONG_LIST : 0);
  }

  /** The estimated number of elements in sets and maps, which most calls do not scan. */
  public double indexed() {
    return indexed;
  }

  /** Visits an object that was sampled to represent {@code copies} similar ones. */
  private void visit(@Nullable Object object, double copies) {
    if (object == null || seen.size() > MOST_OBJECTS || !seen.add(object)) {
      return;
    }

    boolean isLibrary = Reflect.isLibrary(object.getClass());
    if (object.getClass().isArray()) {
      int length = Array.getLength(object);
      boolean isPrimitive = !(object instanceof Object[]);
      listed += copies * length / (isPrimitive ? PRIMITIVES_PER_ELEMENT : 1);
      int count = Math.min(length, FIRST_ELEMENTS);
      for (int at = 0; at < count; at++) {
        visit(Array.get(object, at), copies * length / count);
      }
    } else if (isLibrary && object instanceof Number number) {
      numbers.add(Math.abs(number.longValue()));
    } else if (isLibrary && object instanceof Character letter) {
      numbers.add((long) letter);
    } else if (isLibrary && object instanceof CharSequence text) {
      listed += copies * text.length() / PRIMITIVES_PER_ELEMENT;
    } else if (isLibrary && object instanceof Map<?, ?> map) {
      visitCollection(map.keySet(), copies);
      visitFirst(map.values().iterator(), map.size(), copies);
    } else if (isLibrary && object instanceof Collection<?> collection) {
      visitCollection(collection, copies);
    } else if (!(object instanceof Enum)) {
      for (LaidOutField part : ClassLayout.of(object).fields) {
        visit(Reflect.get(part.field, object), copies);
      }
    }
  }

  private void visitCollection(Collection<?> collection, double copies) {
    try {
      int size = collection.size();
      numbers.add((long) size);
      listed += collection instanceof Set ? 0 : copies * size;
      indexed += collection instanceof Set ? copies * size : 0;
      visitFirst(collection.iterator(), size, copies);
    } catch (ConcurrentModificationException viewOfAListThatHasChanged) {
      // The protocol cannot read it either.
    }
  }

  private void visitFirst(Iterator<?> elements, int size, double copies) {
    int count = Math.min(size, FIRST_ELEMENTS);
    for (int taken = 0; taken < count; taken++) {
      visit(elements.next(), copies * size / count);
    }
  }
}
