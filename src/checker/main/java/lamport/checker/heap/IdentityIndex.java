package lamport.checker.heap;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Numbers objects by their identity, in the order in which they are added. */
final class IdentityIndex {
  static final int ABSENT = -1;

  /** Up to this many objects, a linear scan finds an object faster than a map does. */
  private static final int SCANNED = 96;

  private Object[] objects = new Object[8];
  private int size;
  private @Nullable IdentityHashMap<Object, Integer> beyondScanned;

  IdentityIndex copy() {
    IdentityIndex copy = new IdentityIndex();
    for (int index = 0; index < size; index++) {
      copy.add(objects[index]);
    }
    return copy;
  }

  @SuppressWarnings("nullness:assignment") // The spare places are never read.
  void clear() {
    while (size > 0) {
      objects[--size] = null;
    }
    beyondScanned = null;
  }

  int size() {
    return size;
  }

  Object get(int index) {
    return objects[index];
  }

  @SuppressWarnings("ReferenceEquality") // A protocol's equals may be missing or wrong.
  int indexOf(Object object) {
    for (int index = Math.min(size, SCANNED) - 1; index >= 0; index--) {
      if (objects[index] == object) {
        return index;
      }
    }
    return beyondScanned == null ? ABSENT : beyondScanned.getOrDefault(object, ABSENT);
  }

  @SuppressWarnings("nullness:assignment") // The spare places are never read.
  void add(Object object) {
    if (size >= SCANNED) {
      IdentityHashMap<Object, Integer> map =
          beyondScanned == null ? new IdentityHashMap<>() : beyondScanned;
      map.put(object, size);
      beyondScanned = map;
    }
    if (size == objects.length) {
      objects = Arrays.copyOf(objects, 4 * size);
    }
    objects[size++] = object;
  }
}
