package lamport.translator.library;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.LoopSummary;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Linear;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Type;

/** Lists, queues and sets of ids, or of objects that each name a process. */
record CollectionModel(ProcessTable table) {
  private static final String TEST = "test(Ljava/lang/Object;)Z";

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
      case "contains/1" -> new Scalar(lookup().find(call.argument(0), process -> {}));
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
    Expr process = machine.number(machine.forEachCase(element, lookup()::processOf));
    if (!machine.isProbing()
        && !table.is(".*Set")
        && process.leaves().stream().allMatch(Linear::isConstant)) {
      throw machine.heap.refusal(
          "a list is filled with values that are no ids. For a value per process, use an array.");
    }
    Expr isNew =
        table.is(".*Set") ? lookup().find(element, unused -> {}).not() : machine.table.of(1);
    if (table.is("Priority.*") && !lookup().isId(element)) {
      new ElementOrder(table).requireTotal(List.of(), machine.table.of(1), element);
    } else if (!table.is(ElementLookup.SORTED) && !machine.isNull(order()).isTrue()) {
      machine.objects().put(table.owner(), ElementOrder.FIELD, machine.nothing());
    }
    machine.exclude(isNew.and(table.has(process)), Uncovered.SECOND_ELEMENT);
    if (table.is(".*Set") && lookup().isId(element)) {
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
    Expr process = machine.number(machine.forEachCase(element, lookup()::processOf));
    machine.exclude(table.has(process), Uncovered.SECOND_ELEMENT);
    new InsertionOrder(table).insert(process, position);
    table.setKeepingOrder(process, element);
    return Symbolic.NONE;
  }

  Symbolic addAll(Symbolic source) {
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
        !table.is(ElementLookup.SORTED)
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

  private Expr remove(Symbolic value) {
    return lookup().find(value, process -> table.set(process, table.machine().nothing()));
  }

  /** With other elements than ids it would matter which of the two collections does the lookups. */
  private Symbolic removeIds(Referent ids, boolean removesThose) {
    ElementLookup other = new ElementLookup(ProcessTable.of(table.machine(), ids));
    return table.removeIf(
        process -> {
          Symbolic element = table.element(process);
          if (!lookup().isId(element) || !other.isId(element)) {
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
            table.machine(),
            other.members()::has,
            p -> lookup().find(other.element(p), unused -> {}).not());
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

  private ElementLookup lookup() {
    return new ElementLookup(table);
  }

  private Symbolic order() {
    return table.machine().objects().get(table.owner(), ElementOrder.FIELD);
  }
}
