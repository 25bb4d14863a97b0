package lamport.translator.library;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import lamport.translator.bytecode.CellSet;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.LoopSummary;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.ObjectAccess;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.CellObjects;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.ObjectType.ShortLived;
import lamport.translator.heap.ObjectType.StandIn;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.StateTree;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A collection, a map or a bit set, or a view of a map. It has a cell for each process, which is
 * null or holds that process's entry.
 */
record ProcessTable(Machine machine, HeapObject owner, Projection projection) {
  static final String INTEGER = "java/lang/Integer";
  static final String LISTS = "ArrayList|LinkedList|Vector|CopyOnWriteArrayList";
  static final String ENTRY = "java/util/Map$Entry";

  /** The variant of a list that only a library method sees, while it sorts. */
  static final String TEMPORARY = "temporary";

  private static final String MAP = "#map";
  private static final String ENTRY_KEY = "#key";
  private static final String ENTRY_VALUE = "#value";

  /** What counts as the element of a cell. */
  enum Projection implements ShortLived {
    CONTENT,
    KEY,
    KEY_AND_CONTENT
  }

  /** The variant of an entry's type. */
  private record EntryOf(HeapObject map) implements ShortLived {}

  static boolean covers(String className) {
    return className.matches(
        "java/util/(ArrayList|LinkedList|ArrayDeque|Vector|PriorityQueue|BitSet"
            + "|(Hash|LinkedHash|Tree)(Set|Map)"
            + "|concurrent/(ConcurrentHashMap|ConcurrentSkipList(Set|Map)|ConcurrentLinked(Queue|Deque)"
            + "|CopyOnWriteArray(List|Set)|PriorityBlockingQueue))");
  }

  static ProcessTable of(Machine machine, Referent collection) {
    if (collection.type().variant() instanceof EntryOf entry) {
      return of(machine, entry.map);
    } else if (collection.type().variant() instanceof Projection projection) {
      Reference map = (Reference) ((HeapObject) collection).slot(MAP).value;
      return new ProcessTable(
          machine, (HeapObject) map.cases().values().iterator().next().referent(), projection);
    } else if (collection instanceof HeapObject object && covers(object.type().name())) {
      return new ProcessTable(machine, object, Projection.CONTENT);
    }
    throw machine.heap.refusal(
        "a "
            + collection.type().simpleName()
            + " is used as a collection. Use an ArrayList or a HashSet.");
  }

  /** An empty one, without an order. */
  static ProcessTable create(Machine machine, ObjectType type) {
    ProcessTable table = of(machine, machine.heap.newObject(type));
    table.initialize(machine.nothing());
    return table;
  }

  static ProcessTable temporary(Machine machine) {
    return create(machine, new ObjectType("java/util/ArrayList", TEMPORARY));
  }

  void initialize(Symbolic order) {
    machine.heap.addField(owner, Referent.CELLS, machine.nothing());
    machine.heap.addField(owner, StateTree.VERSION, machine.scalar(0));
    machine.heap.addField(owner, ElementOrder.FIELD, machine.copies.frozen(order));
    if (is(LISTS)) {
      new InsertionOrder(this).initialize();
    }
  }

  Symbolic reference() {
    return machine.reference(owner);
  }

  HeapObject view(Projection shown, String type) {
    HeapObject view = machine.heap.newObject(new ObjectType(type, shown));
    machine.heap.addField(view, MAP, reference());
    return view;
  }

  CellSet members() {
    return new CellSet(machine, owner.slot(Referent.CELLS));
  }

  boolean is(String classNamePattern) {
    return owner.type().simpleName().matches(classNamePattern);
  }

  Symbolic key(Expr process) {
    return machine.objects().box(INTEGER, new Scalar(process));
  }

  /** The element of a process that has one. */
  Symbolic element(Expr process) {
    Symbolic content = members().at(process).given(members().has(process));
    return switch (projection) {
      case CONTENT -> content;
      case KEY -> key(process);
      case KEY_AND_CONTENT -> {
        Map<String, Symbolic> fields = new LinkedHashMap<>();
        fields.put(ENTRY_KEY, new Scalar(process));
        fields.put(ENTRY_VALUE, content);
        fields.put(StateTree.VERSION, new Scalar(version()));
        yield machine.reference(
            new ValueObject(new ObjectType(ENTRY, new EntryOf(owner)), fields, false));
      }
    };
  }

  /**
   * The methods of a map's entry. Maps differ in what an entry shows after a change, so none may
   * happen.
   */
  @Nullable Symbolic callOnEntry(ModelledCall call) {
    ObjectAccess objects = machine.objects();
    Expr process = machine.number(objects.get(call.receiver(), ENTRY_KEY));
    Expr version = machine.number(objects.get(call.receiver(), StateTree.VERSION));
    machine.exclude(version().equalTo(version).not(), Uncovered.REMOVED_ENTRY);
    if (!call.signature().equals("getValue/0")) {
      return call.signature().equals("getKey/0") ? key(process) : null;
    }
    Expr isThere = members().has(process);
    Symbolic value = objects.get(call.receiver(), ENTRY_VALUE);
    if (!value.given(isThere).equals(element(process))) {
      throw machine.heap.refusal(
          "a map's entry is read after its value was replaced. Read it first, or ask the map.");
    }
    return value;
  }

  void requireChangeable() {
    machine.objects().changeable(owner);
    boolean isReadOnly = owner.type().variant() instanceof StandIn standIn && standIn.isReadOnly();
    machine.throwIf(machine.table.truth(isReadOnly), "UnsupportedOperationException");
  }

  /** Whether an id, which may be any number, has an entry. */
  Expr has(Expr id) {
    return machine.isNoProcess(id).not().and(members().has(id));
  }

  /** Sets a cell. Null empties it. */
  void set(Expr process, Symbolic content) {
    forgetOrderUnlessEmptied(content);
    setKeepingOrder(process, content);
  }

  void setKeepingOrder(Expr process, Symbolic content) {
    requireChangeable();
    machine.exclude(machine.isNoProcess(process), Uncovered.CELL_OF_NO_PROCESS);
    machine.onlyIf(members().has(process).equalTo(machine.isNull(content)), this::countChange);
    machine.objects().store(members().cells(), process, content);
  }

  /** Gives all cells a new content, in terms of {@link Symbol#INDEX}. */
  void setAll(Symbolic content) {
    requireChangeable();
    new CellObjects(machine.heap).requireNoneIn(members().cells());
    forgetOrderUnlessEmptied(content);
    countChange();
    machine.heap.write(members().cells(), content);
  }

  Symbolic allCells() {
    return machine.heap.read(members().cells());
  }

  Expr version() {
    return machine.number(machine.objects().get(owner, StateTree.VERSION));
  }

  /** A collection's behaviour is not defined if it changes while something goes through it. */
  void requireUnchangedSince(Expr version) {
    machine.exclude(version().equalTo(version).not(), Uncovered.CHANGED_WHILE_ITERATING);
  }

  /** Runs an action for each process that has an entry. The action must not add or remove any. */
  void forEach(Consumer<Expr> action) {
    Expr version = version();
    LoopSummary.over(
        machine,
        members()::has,
        process -> {
          action.accept(process);
          return machine.table.of(0);
        });
    requireUnchangedSince(version);
  }

  /** Empties the cells of the processes that pass a test, and returns whether there were any. */
  Symbolic removeIf(UnaryOperator<Expr> test) {
    HeapSlot hasRemoved = machine.heap.newSlot("whether it has removed any", machine.scalar(0));
    LoopSummary.over(
        machine,
        members()::has,
        process -> {
          Expr passes =
              machine.isTrue(machine.query("A condition", () -> new Scalar(test.apply(process))));
          machine.onlyIf(
              passes,
              () -> {
                set(process, machine.nothing());
                machine.heap.write(hasRemoved, machine.scalar(1));
              });
          return machine.table.of(0);
        });
    return hasRemoved.value;
  }

  /** The methods that collections, maps and bit sets have in common. */
  @Nullable Symbolic call(ModelledCall call) {
    boolean isDraining = machine.driver.isDraining(members());
    return switch (call.signature()) {
      case "isEmpty/0" -> new Scalar(isDraining ? machine.table.of(0) : members().hasAny().not());
      case "size/0" -> new Scalar(isDraining ? anyPositiveSize() : members().size());
      case "clear/0" -> {
        setAll(machine.nothing());
        yield Symbolic.NONE;
      }
      case "clone/0" -> {
        ProcessTable copy = of(machine, machine.heap.newObject(owner.type()));
        new CellObjects(machine.heap).requireNoneIn(members().cells());
        copy.initialize(machine.objects().get(owner, ElementOrder.FIELD));
        copy.setAll(allCells());
        yield copy.reference();
      }
      case "toString/0" -> {
        TextModel text = new TextModel(machine);
        forEach(process -> text.print("Ljava/lang/Object;", members().at(process)));
        yield text.unknownText();
      }
      default -> null;
    };
  }

  private void forgetOrderUnlessEmptied(Symbolic content) {
    if (!content.equals(machine.nothing())) {
      new InsertionOrder(this).forget();
    }
  }

  /**
   * A loop that drains a collection only asks whether it has more, so any size from 1 to N will do.
   */
  private Expr anyPositiveSize() {
    Expr one = machine.table.of(1);
    return Quantifiers.any(machine.table.newSymbol(true), one).plus(one);
  }

  private void countChange() {
    machine
        .objects()
        .put(owner, StateTree.VERSION, new Scalar(version().plus(machine.table.of(1))));
  }
}
