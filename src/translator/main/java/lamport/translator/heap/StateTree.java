package lamport.translator.heap;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic.Guarded;
import lamport.translator.heap.Symbolic.Reference;

/**
 * Writes a process's objects as a tree of values at the end of a step, and makes objects of such a
 * tree before the next. An object that two fields share is written once, and then named by its
 * path.
 */
public final class StateTree {
  /** A hidden field that counts a collection's changes during one step, for its iterators. */
  public static final String VERSION = "#version";

  /** A hidden field with the text of a {@code StringBuilder}, which is not kept after the step. */
  public static final String TEXT = "#text";

  public static final String NETWORK = "lamport/model/Network";

  /** The network of the present call, and that of an earlier one. */
  public static final Constant OPEN_NETWORK = new Constant(ObjectType.of(NETWORK), "open");

  private static final Constant CLOSED_NETWORK = new Constant(ObjectType.of(NETWORK), "closed");

  /** The type of a constant whose content is the path of a shared object. */
  public static final ObjectType ALIAS = ObjectType.of("#alias");

  private final SymbolicHeap heap;

  /** For each object, whether the first path to it leads there in every state. */
  private final Map<HeapObject, Boolean> isAlwaysThere = new HashMap<>();

  private final Map<HeapObject, String> firstPaths = new HashMap<>();

  private final Map<String, Symbolic> restored = new HashMap<>();

  private StateTree(SymbolicHeap heap) {
    this.heap = heap;
  }

  public static Symbolic of(HeapObject process, SymbolicHeap heap) {
    StateTree writer = new StateTree(heap);
    writer.freezeShared(process, true);
    return Reference.to(writer.tree(process, ""), heap.table);
  }

  /** Gives the process's object the fields of a tree. */
  public static void restore(Symbolic tree, HeapObject process, SymbolicHeap heap) {
    Referent root = ((Reference) tree).cases().values().iterator().next().referent();
    new StateTree(heap).fill(process, (ValueObject) root, "");
  }

  /** An object that is shared in only some states has no one path, so it must be a value. */
  private void freezeShared(HeapObject object, boolean isCertain) {
    Boolean first = isAlwaysThere.putIfAbsent(object, isCertain);
    if (first != null && !first) {
      new ObjectCopies(heap).frozen(Reference.to(object, heap.table));
    } else if (first == null) {
      object.slots.forEach(
          (name, slot) -> {
            if (slot.value instanceof Reference reference) {
              for (Guarded one : reference.cases().values()) {
                if (one.referent() instanceof HeapObject part && !part.isPermanent) {
                  freezeShared(part, isCertain && one.guard().isTrue());
                }
              }
            }
          });
    }
  }

  private Referent tree(HeapObject object, String path) {
    String first = object.isFrozen ? null : firstPaths.putIfAbsent(object, path);
    if (first != null) {
      return new Constant(ALIAS, first);
    } else if (object.type().variant() instanceof ObjectType.ShortLived) {
      throw heap.refusal(
          "a field keeps an iterator, a stream or a view of a map. Keep that in a local variable.");
    }
    Map<String, Symbolic> fields = new LinkedHashMap<>();
    object.slots.forEach(
        (name, slot) -> {
          if (!name.equals(VERSION) && !name.equals(TEXT)) {
            fields.put(name, tree(slot.value, pathOf(path, object, name)));
          }
        });
    return new ValueObject(object.type(), fields, !object.isFrozen);
  }

  private Symbolic tree(Symbolic value, String path) {
    return ObjectCopies.replace(
        value,
        referent -> {
          new ObjectCopies(heap).requireLasting(referent);
          if (referent instanceof ValueObject object) {
            Map<String, Symbolic> fields = new LinkedHashMap<>(object.fields());
            fields.replaceAll((name, field) -> tree(field, path));
            return new ValueObject(object.type(), fields, false);
          }
          return referent instanceof HeapObject part && !part.isPermanent
              ? tree(part, path)
              : referent.equals(OPEN_NETWORK) ? CLOSED_NETWORK : referent;
        });
  }

  private void fill(HeapObject object, ValueObject tree, String path) {
    object.slots.clear();
    tree.fields()
        .forEach(
            (name, value) -> heap.addField(object, name, restore(value, pathOf(path, tree, name))));
    if (tree.fields().containsKey(Referent.CELLS)) {
      heap.addField(object, VERSION, new Symbolic.Scalar(heap.table.of(0)));
    }
  }

  private Symbolic restore(Symbolic value, String path) {
    Map<HeapObject, ValueObject> unfilled = new LinkedHashMap<>();
    Symbolic made =
        ObjectCopies.replace(
            value,
            referent -> {
              if (referent instanceof ValueObject tree && tree.isMutable()) {
                HeapObject object = heap.newObject(tree.type());
                unfilled.put(object, tree);
                return object;
              }
              return referent;
            });
    if (made instanceof Reference reference) {
      for (Guarded one : reference.cases().values()) {
        if (one.referent() instanceof Constant alias && alias.type().equals(ALIAS)) {
          Symbolic target = restored.get(alias.content().toString());
          if (target == null) {
            throw heap.refusal("two fields share an object. Keep it in one field only.");
          }
          made = Symbolic.choose(one.guard(), target, made);
        }
      }
    }
    // This comes before the fields, which may point back to the object.
    restored.put(path, made);
    unfilled.forEach((object, tree) -> fill(object, tree, path));
    return made;
  }

  private static String pathOf(String owner, Referent object, String field) {
    return owner + "/" + object.type() + "." + field;
  }
}
