package lamport.translator.library;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.translator.bytecode.ClassRepository;
import lamport.translator.bytecode.ClassRepository.MethodCode;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.LoopSummary;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Linear;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.ObjectType.StandIn;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.library.ProcessTable.Projection;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Lists, queues and sets of ids, or of objects that each name a process. */
record CollectionModel(ProcessTable table) {
  private static final String SORTED_SET = "TreeSet|ConcurrentSkipListSet";
  private static final String SORTED = SORTED_SET + "|Priority.*";
  private static final String TEST = "test(Ljava/lang/Object;)Z";

  /** The static methods of {@code Collections}, {@code List} and {@code Set}. */
  static @Nullable Symbolic staticCall(Machine machine, ModelledCall call) {
    String method = ObjectType.of(call.owner()).simpleName() + "." + call.signature();
    if (method.matches("Collections\\.reverseOrder/.")) {
      MethodCode code = machine.classes.resolve(call.owner(), call.name(), call.descriptor());
      return machine.calls().run(Objects.requireNonNull(code), call.arguments());
    } else if (method.equals("Objects.equals/2")) {
      return new LanguageModel(machine).areEqual(call.argument(0), call.argument(1));
    } else if (method.equals("ConcurrentHashMap.newKeySet/0")) {
      return ProcessTable.create(
              machine, new ObjectType("java/util/HashSet", new StandIn("java/util/Set", false)))
          .reference();
    } else if (method.matches("(List|Set)\\.copyOf/1")) {
      String type = method.startsWith("List") ? "java/util/ArrayList" : "java/util/HashSet";
      return collect(machine, type, true, copy -> copy.addAll(call.argument(0)));
    } else if (!method.matches("Collections\\.(sort|min)/.")) {
      return null;
    }
    Symbolic order = call.arguments().size() > 1 ? call.argument(1) : machine.nothing();
    return machine.dereference(
        call.argument(0),
        one -> {
          ProcessTable table = ProcessTable.of(machine, one);
          if (call.name().equals("sort")) {
            new ElementOrder(table).sort(order);
            return Symbolic.NONE;
          }
          machine.throwIf(table.members().hasAny().not(), "NoSuchElementException");
          return least(machine, order, copy -> table.forEach(p -> copy.set(p, table.element(p))));
        });
  }

  /** A new collection, which the action fills. */
  static Symbolic collect(
      Machine machine, String type, boolean isReadOnly, Consumer<CollectionModel> filler) {
    ProcessTable filled = ProcessTable.create(machine, ObjectType.of(type));
    filler.accept(new CollectionModel(filled));
    if (!isReadOnly) {
      return filled.reference();
    }
    ProcessTable fixed =
        ProcessTable.create(
            machine,
            new ObjectType(
                type,
                new StandIn(type.endsWith("Set") ? "java/util/Set" : "java/util/List", true)));
    machine.heap.write(fixed.members().cells(), filled.allCells());
    new InsertionOrder(fixed).forget();
    return fixed.reference();
  }

  /** The least of the elements that the action puts into a table, or null if there is none. */
  static Symbolic least(Machine machine, Symbolic comparator, Consumer<ProcessTable> filler) {
    ProcessTable sorted = ProcessTable.temporary(machine);
    filler.accept(sorted);
    ElementOrder ordering = new ElementOrder(sorted);
    ordering.sort(comparator);
    return machine.either(
        sorted.members().hasAny(), () -> sorted.element(ordering.first()), machine::nothing);
  }

  @Nullable Symbolic call(ModelledCall call) {
    Machine machine = table.machine();
    boolean isView = table.is(".*Map");
    boolean byPosition = call.descriptor().startsWith("(I");
    if (call.name().matches("add.*|remove.*|retainAll|clear|sort|set|replaceAll")) {
      table.requireChangeable();
    }
    return switch (call.signature()) {
      case "<init>/0", "<init>/1", "<init>/2" -> construct(call);
      case "add/1", "offer/1", "addLast/1", "addFirst/1", "offerLast/1", "offerFirst/1", "push/1" ->
          isView ? null : new Scalar(add(call.argument(0)));
      case "add/2" -> insert(machine.number(call.argument(0)), call.argument(1));
      case "addAll/1" -> isView ? null : addAll(call.argument(0));
      case "contains/1" -> new Scalar(find(call.argument(0), process -> {}));
      case "remove/1" ->
          byPosition ? at(call.argument(0), true) : new Scalar(remove(call.argument(0)));
      case "get/1" -> at(call.argument(0), false);
      case "poll/0", "pollFirst/0" -> first(true, "");
      case "peek/0", "peekFirst/0" -> first(false, "");
      case "remove/0", "removeFirst/0", "pop/0" -> first(true, "NoSuchElementException");
      case "element/0", "first/0", "getFirst/0" -> first(false, "NoSuchElementException");
      case "removeIf/1" ->
          table.removeIf(
              p -> machine.isTrue(machine.calls().on(call.argument(0), TEST, table.element(p))));
      case "removeAll/1", "retainAll/1" ->
          machine.dereference(
              call.argument(0), ids -> removeIds(ids, call.name().equals("removeAll")));
      case "containsAll/1" -> machine.dereference(call.argument(0), this::containsAll);
      case "forEach/1" -> {
        table.forEach(
            p ->
                machine
                    .calls()
                    .on(call.argument(0), "accept(Ljava/lang/Object;)V", table.element(p)));
        yield Symbolic.NONE;
      }
      case "sort/1" -> {
        new ElementOrder(table).sort(call.argument(0));
        yield Symbolic.NONE;
      }
      case "iterator/0" -> IteratorModel.over(table, machine.reference(call.receiver()));
      case "stream/0" -> new StreamModel(machine).of(call, table);
      default -> table.call(call);
    };
  }

  /** Returns whether the element was added. */
  Expr add(Symbolic value) {
    Machine machine = table.machine();
    boolean staysChangeable =
        !table.is(".*Set|Priority.*") && machine.objects().cellObject(value) != null;
    Symbolic element = staysChangeable ? value : machine.copies.frozen(value);
    machine.exclude(machine.isNull(element), Uncovered.NULL_ELEMENT);
    Expr process = machine.number(machine.forEachCase(element, this::processOf));
    if (!machine.isProbing()
        && !table.is(".*Set")
        && process.leaves().stream().allMatch(Linear::isConstant)) {
      throw machine.heap.refusal(
          "a list is filled with values that are no ids. For a value per process, use an array.");
    }
    Expr isNew = table.is(".*Set") ? find(element, unused -> {}).not() : machine.table.of(1);
    if (table.is("Priority.*") && !isId(element)) {
      new ElementOrder(table).requireTotal(List.of(), machine.table.of(1), element);
    } else if (!table.is(SORTED) && !machine.isNull(order()).isTrue()) {
      machine.objects().put(table.owner(), ElementOrder.FIELD, machine.nothing());
    }
    machine.exclude(isNew.and(table.has(process)), Uncovered.SECOND_ELEMENT);
    if (table.is(".*Set") && isId(element)) {
      table.set(process, element);
    } else {
      machine.onlyIf(isNew, () -> table.set(process, element));
    }
    return isNew;
  }

  private Symbolic insert(Expr position, Symbolic value) {
    Machine machine = table.machine();
    Symbolic element = machine.copies.frozen(value);
    machine.exclude(machine.isNull(element), Uncovered.NULL_ELEMENT);
    Expr process = machine.number(machine.forEachCase(element, this::processOf));
    machine.exclude(table.has(process), Uncovered.SECOND_ELEMENT);
    new InsertionOrder(table).insert(process, position);
    table.setKeepingOrder(process, element);
    return Symbolic.NONE;
  }

  private Symbolic addAll(Symbolic source) {
    Machine machine = table.machine();
    machine.dereference(
        source,
        one -> {
          ProcessTable other = ProcessTable.of(machine, one);
          other.forEach(process -> add(other.element(process)));
          return Symbolic.NONE;
        });
    return machine.opaque("the protocol depends on the result of addAll. Ask contains first.");
  }

  private @Nullable Symbolic construct(ModelledCall call) {
    Machine machine = table.machine();
    Type[] types = Type.getArgumentTypes(call.descriptor());
    List<String> kinds = Stream.of(types).map(Type::getClassName).toList();
    int comparator = kinds.indexOf("java.util.Comparator");
    table.initialize(
        !table.is(SORTED)
            ? machine.nothing()
            : ElementOrder.orNatural(
                machine, comparator < 0 ? machine.nothing() : call.argument(comparator)));
    for (int at = 0; at < kinds.size(); at++) {
      if (kinds.get(at).equals("int")) {
        Expr least = machine.table.of(table.is("Priority.*") ? 1 : 0);
        machine.throwIf(
            machine.number(call.argument(at)).lessThan(least), "IllegalArgumentException");
      } else if (kinds.get(at).equals("java.util.Collection") && !table.is("Priority.*")) {
        addAll(call.argument(at));
      } else if (at != comparator) {
        return null;
      }
    }
    return Symbolic.NONE;
  }

  /**
   * The process in whose cell an element goes. Any choice is exact, since lookups try all cells.
   */
  private Symbolic processOf(Referent element) {
    Machine machine = table.machine();
    if (element.equals(Referent.NULL)) {
      return Symbolic.NONE;
    } else if (element.type().name().equals(ProcessTable.INTEGER)) {
      return machine.objects().unbox(machine.reference(element));
    }
    return fieldsOf(element).stream()
        .filter(
            field ->
                field instanceof Scalar id
                    && id.expr().leaves().stream().allMatch(Linear::isProcess))
        .min(Comparator.comparing(id -> id.equals(new Scalar(machine.table.of(Symbol.SELF)))))
        .or(() -> Optional.of(machine.scalar(0)).filter(any -> machine.isProbing()))
        .orElseThrow(
            () ->
                machine.heap.refusal(
                    "a collection's element is not about one process. Store ids, or objects with an"
                        + " id in a field. For a value per process, use an array or a map."));
  }

  private Expr remove(Symbolic value) {
    return find(value, process -> table.set(process, table.machine().nothing()));
  }

  /** Returns whether an element equals the value. If so, the action runs for its process. */
  private Expr find(Symbolic value, Consumer<Expr> action) {
    Machine machine = table.machine();
    Symbolic wanted = machine.copies.frozen(value);
    machine.exclude(machine.isNull(wanted), Uncovered.NULL_ELEMENT);
    if (isId(wanted)) {
      Expr id = machine.number(machine.objects().unbox(wanted));
      Expr isFound =
          table.has(id).and(machine.objects().isInstance(table.element(id), ProcessTable.INTEGER));
      machine.onlyIf(isFound, () -> action.accept(id));
      return isFound;
    } else if (table.is(".*Map") && table.projection() != Projection.CONTENT) {
      throw machine.heap.refusal(
          "a map is searched for something else than an id. Use an int as the key.");
    }
    Symbol symbol = machine.table.newSymbol(true);
    Expr process = machine.table.of(symbol);
    Expr isMember = table.members().has(process);
    Symbolic element = table.element(process);
    Expr matches;
    if (table.is(SORTED_SET)) {
      ElementOrder ordering = new ElementOrder(table);
      ordering.requireTotal(List.of(), machine.table.of(1), wanted);
      matches =
          isMember.and(ordering.compare(List.of(symbol), isMember, wanted, element).equalTo(0));
    } else {
      requireConsistentHashCode(wanted);
      Supplier<Symbolic> equals = () -> machine.calls().on(wanted, LanguageModel.EQUALS, element);
      matches =
          isMember.and(
              new ElementTests(machine, /* mayReadFields= */ false)
                  .run(List.of(symbol), isMember, equals)
                  .equalTo(0)
                  .not());
    }
    Expr isFound = Quantifiers.exists(symbol, matches);
    Expr which = Quantifiers.any(symbol, matches);
    machine.onlyIf(isFound, () -> action.accept(which));
    return isFound;
  }

  /** Whether the value is an Integer, and the collection finds one by its value. */
  private boolean isId(Symbolic value) {
    Machine machine = table.machine();
    return machine.objects().isInstance(value, ProcessTable.INTEGER).isTrue()
        && !(table.is(".*Map") && table.projection() != Projection.KEY)
        && (!table.is(SORTED) || machine.is(order(), ElementOrder.NATURAL::equals).isTrue());
  }

  /**
   * A hash set finds an equal element only if the hash codes agree, and those have no expression.
   */
  private void requireConsistentHashCode(Symbolic value) {
    Machine machine = table.machine();
    if (table.is(".*HashSet") && !machine.is(value, this::hasOwnEquality).isFalse()) {
      throw machine.heap.refusal(
          "a hash set holds objects with their own equals or hashCode. Store ids, or a record of numbers.");
    }
  }

  private boolean hasOwnEquality(Referent element) {
    if (element instanceof Constant || element.type().isArray() || element.type().isBox()) {
      return false;
    }
    for (String method : List.of(LanguageModel.EQUALS, "hashCode()I")) {
      int split = method.indexOf('(');
      MethodCode code =
          table
              .machine()
              .classes
              .resolve(element.type().name(), method.substring(0, split), method.substring(split));
      if (code != null
          && !ClassRepository.isFromJdk(code.owner().name)
          && Stream.of(code.method().instructions.toArray())
              .noneMatch(
                  one ->
                      one instanceof InvokeDynamicInsnNode site
                          && site.bsm.getOwner().endsWith("ObjectMethods"))) {
        return true;
      }
    }
    boolean isRecord = table.machine().classes.isSubtype(element.type().name(), "java/lang/Record");
    return (isRecord || element.type().isFromJdk())
        && fieldsOf(element).stream()
            .anyMatch(field -> field.contains(any -> false, this::hasOwnEquality));
  }

  private List<Symbolic> fieldsOf(Referent element) {
    if (element instanceof HeapObject object) {
      return object.slots.values().stream()
          .map(slot -> slot.value.given(table.machine().heap.guard))
          .toList();
    }
    return element instanceof ValueObject object
        ? List.copyOf(object.fields().values())
        : List.of();
  }

  /** With other elements than ids it would matter which of the two collections does the lookups. */
  private Symbolic removeIds(Referent ids, boolean removesThose) {
    CollectionModel other = new CollectionModel(ProcessTable.of(table.machine(), ids));
    return table.removeIf(
        process -> {
          Symbolic element = table.element(process);
          if (!isId(element) || !other.isId(element)) {
            throw table
                .machine()
                .heap
                .refusal("removeAll and retainAll are covered only for ids. Use removeIf.");
          }
          return other.find(element, unused -> {}).equalTo(removesThose ? 1 : 0);
        });
  }

  private Symbolic containsAll(Referent wanted) {
    ProcessTable other = ProcessTable.of(table.machine(), wanted);
    Expr lacksOne =
        LoopSummary.over(
            table.machine(), other.members()::has, p -> find(other.element(p), unused -> {}).not());
    return new Scalar(lacksOne.not());
  }

  /** A list's element, in a loop that counts through it, or else its first one. */
  private Symbolic at(Symbolic position, boolean removes) {
    Machine machine = table.machine();
    Expr process = removes ? null : machine.driver.at(table.members(), machine.number(position));
    if (process != null) {
      return table.element(process);
    } else if (!machine.number(position).is(0)) {
      throw machine.heap.refusal(
          "a list is used by position. Go through it with for (x : list). To remove an id, pass"
              + " Integer.valueOf(id). For a value per process, use an array.");
    }
    return first(removes, "IndexOutOfBoundsException");
  }

  /**
   * The first element. If there is none, it throws the exception, or gives null if that is empty.
   */
  private Symbolic first(boolean removes, String exception) {
    Machine machine = table.machine();
    Expr ofTurn = machine.driver.head(table.members());
    Expr hasAny = ofTurn != null ? machine.table.of(1) : table.members().hasAny();
    if (!exception.isEmpty()) {
      machine.throwIf(hasAny.not(), exception);
    }
    Supplier<Symbolic> take =
        () -> {
          Expr process = ofTurn != null ? ofTurn : new ElementOrder(table).first();
          Symbolic element =
              machine.forEachCase(
                  table.element(process),
                  one -> one.equals(Referent.NULL) ? Symbolic.NONE : machine.reference(one));
          if (removes && ofTurn == null) {
            Expr self = machine.table.of(Symbol.SELF);
            machine.exclude(process.equalTo(self).not(), Uncovered.REMOVES_OTHERS_HEAD);
            table.set(self, machine.nothing());
          } else if (removes) {
            table.set(process, machine.nothing());
          }
          return element;
        };
    return machine.either(
        hasAny, take, exception.isEmpty() ? machine::nothing : () -> Symbolic.NONE);
  }

  private Symbolic order() {
    return table.machine().objects().get(table.owner(), ElementOrder.FIELD);
  }
}
