package lamport.semantics.runtime;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.model.Network;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The fields and elements of all objects that some roots reach. They can be put back in place, so
 * any expression can be evaluated in the earlier state, on the very same objects.
 */
public final class HeapSnapshot {
  /**
   * A field of an object, or all elements of an array. It holds whichever of the earlier and the
   * present value is not in the heap at the moment.
   */
  static final class Location {
    final Object owner;
    final @Nullable Field field;
    final String name;
    private @Nullable Object other;

    private Location(Object owner, @Nullable Field field, String name, @Nullable Object value) {
      this.owner = owner;
      this.field = field;
      this.name = name;
      other = value;
    }

    @SuppressWarnings("nullness:argument") // A field may be null, and an array's copy is not.
    void swap() {
      Object present = field == null ? Containers.copyOfArray(owner) : read(field, owner);
      try {
        if (field == null) {
          System.arraycopy(other, 0, owner, 0, Array.getLength(owner));
        } else {
          field.set(owner, other);
        }
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
      other = present;
    }

    private boolean differs() {
      Field own = field;
      if (own == null) {
        return !Containers.haveSameElements(owner, Objects.requireNonNull(other));
      }
      Object present = read(own, owner);
      return own.getType().isPrimitive() ? !Objects.equals(present, other) : present != other;
    }

    /** Whether one element of the array has changed. */
    boolean differsAt(int index) {
      Object present = Array.get(owner, index);
      Object earlier = Array.get(Objects.requireNonNull(other), index);
      return owner instanceof Object[] ? present != earlier : !Objects.equals(present, earlier);
    }

    /**
     * Whether this is JDK bookkeeping that mere reading changes: a map caches its views, and a lock
     * counts its readers.
     */
    boolean isLibraryCache() {
      Field own = field;
      String declaring = own == null ? "" : own.getDeclaringClass().getName();
      if (own == null || !declaring.startsWith("java.")) {
        return false;
      }
      Object present = read(own, owner);
      boolean isView = other == null && (present instanceof Collection || present instanceof Map);
      return declaring.contains(".locks.") || (isView && VIEWS.contains(own.getName()));
    }
  }

  private static final String VIEWS =
      "keySet values entrySet navigableKeySet descendingMapView entrySetView navigableKeySetView";

  /**
   * The objects reached, each with the name of the user's field through which it was first reached.
   */
  private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();

  private final List<Object> objects = new ArrayList<>();
  private final List<Location> locations = new ArrayList<>();

  private final List<String> skippedFields;

  public HeapSnapshot(@Nullable Object... roots) {
    this(List.of(), roots);
  }

  @SuppressWarnings("method.invocation") // All fields are set.
  HeapSnapshot(List<String> skippedFields, @Nullable Object[] roots) {
    this.skippedFields = skippedFields;
    add(roots);
  }

  void add(@Nullable Object[] roots) {
    int next = objects.size();
    for (Object root : roots) {
      reach(root, "an object that it was given");
    }
    for (; next < objects.size(); next++) {
      Object object = objects.get(next);
      String name = String.valueOf(names.get(object));
      if (object.getClass().isArray()) {
        addElements(object, name);
      } else if (!(object instanceof Network)) {
        addFields(object, name);
      }
    }
  }

  /** Returns the objects reached, in a deterministic order with the roots first. */
  List<Object> objects() {
    return objects;
  }

  boolean contains(Object object) {
    return names.containsKey(object);
  }

  /**
   * Returns the locations that have changed. Swapping all of them restores the earlier state, and
   * swapping them again returns to the present one.
   */
  List<Location> changes() {
    List<Location> changes = new ArrayList<>();
    for (int i = 0; i < locations.size(); i++) {
      if (locations.get(i).differs()) {
        changes.add(locations.get(i));
      }
    }
    return changes;
  }

  /** Names something that has changed, if anything has. */
  @Nullable String firstChange() {
    return firstOf(changes());
  }

  /** Undoes all changes, and names one as {@link #firstChange} does. */
  public @Nullable String restore() {
    List<Location> changes = changes();
    String first = firstOf(changes);
    for (Location change : changes) {
      change.swap();
    }
    return first;
  }

  private static @Nullable String firstOf(List<Location> changes) {
    for (Location change : changes) {
      if (!change.isLibraryCache()) {
        return change.name;
      }
    }
    return null;
  }

  private void reach(@Nullable Object object, String name) {
    if (object != null && !names.containsKey(object)) {
      names.put(object, name);
      objects.add(object);
    }
  }

  private void addElements(Object array, String name) {
    locations.add(new Location(array, null, name, Containers.copyOfArray(array)));
    if (array instanceof Object[]) {
      for (Object element : (Object[]) array) {
        reach(element, name);
      }
    }
  }

  private void addFields(Object object, String name) {
    for (Field field : StateFields.of(object.getClass())) {
      if (!skippedFields.isEmpty() && skippedFields.contains(field.getName())) {
        continue;
      }
      Object value = read(field, object);
      String shown =
          field.getDeclaringClass().getName().startsWith("java.") ? name : field.getName();
      if (!Modifier.isFinal(field.getModifiers())) {
        locations.add(new Location(object, field, shown, value));
      }
      reach(field.getType().isPrimitive() ? null : value, shown);
    }
  }

  static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
