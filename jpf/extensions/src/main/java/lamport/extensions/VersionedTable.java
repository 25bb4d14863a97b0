package lamport.extensions;

import gov.nasa.jpf.vm.ElementInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Objects by number, as a persistent array. Saving it costs only what has changed, where JPF's own
 * tables copy every entry. Going to another version undoes and redoes the changes between the two.
 */
final class VersionedTable {
  /** The table after one change to an earlier version. */
  static final class Version {
    private final @Nullable Version parent;
    private final int depth;
    private final int id;
    private final @Nullable ElementInfo before;
    private final @Nullable ElementInfo after;

    private Version(
        @Nullable Version parent,
        int id,
        @Nullable ElementInfo before,
        @Nullable ElementInfo after) {
      this.parent = parent;
      depth = parent == null ? 0 : parent.depth + 1;
      this.id = id;
      this.before = before;
      this.after = after;
    }
  }

  /**
   * The watched ids whose objects have been set in any version, since {@link #watch} was called.
   */
  final BitSet everSet = new BitSet();

  private IntPredicate isWatched = id -> false;
  private final List<Version> toRedo = new ArrayList<>();
  private @Nullable ElementInfo[] objects = new ElementInfo[1024];
  private Version current = new Version(null, 0, null, null);
  private Version saved = current;

  @Nullable ElementInfo get(int id) {
    return id >= 0 && id < objects.length ? objects[id] : null;
  }

  /** The object, or a copy that takes its place if a saved version shares it. */
  @Nullable ElementInfo modifiable(int id) {
    ElementInfo object = get(id);
    if (object != null && object.isFrozen()) {
      object = object.deepClone();
      set(id, object);
    }
    return object;
  }

  void set(int id, @Nullable ElementInfo object) {
    if (id >= objects.length) {
      objects = Arrays.copyOf(objects, 2 * id);
    }
    current = new Version(current, id, objects[id], object);
    objects[id] = object;
    if (isWatched.test(id)) {
      everSet.set(id);
    }
  }

  /** Freezes the objects as they are, so that any later change sets a copy. */
  void watch(IntPredicate ids) {
    save();
    isWatched = ids;
  }

  Version save() {
    for (Version at = current; at != null && at != saved; at = at.parent) {
      if (at.after != null) {
        at.after.freeze();
      }
    }
    saved = current;
    return current;
  }

  void restore(Version target) {
    Version from = current;
    Version to = target;
    while (from != null && to != null && from != to) {
      if (from.depth > to.depth) {
        objects[from.id] = from.before;
        from = from.parent;
      } else {
        toRedo.add(to);
        to = to.parent;
      }
    }
    while (!toRedo.isEmpty()) {
      Version change = toRedo.remove(toRedo.size() - 1);
      objects[change.id] = change.after;
    }
    current = target;
    saved = target;
  }

  List<ElementInfo> all() {
    List<ElementInfo> all = new ArrayList<>();
    for (ElementInfo object : objects) {
      if (object != null) {
        all.add(object);
      }
    }
    return all;
  }
}
