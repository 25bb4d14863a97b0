package lamport.translator.library;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.translator.bytecode.ClassRepository;
import lamport.translator.bytecode.ClassRepository.MethodCode;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Linear;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.library.ProcessTable.Projection;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Finds the cell of a collection that an element belongs in, or that holds an equal one. */
record ElementLookup(ProcessTable table) {
  private static final String SORTED_SET = "TreeSet|ConcurrentSkipListSet";
  static final String SORTED = SORTED_SET + "|Priority.*";

  /**
   * The process in whose cell an element goes. Any choice is exact, since lookups try all cells.
   */
  Symbolic processOf(Referent element) {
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

  /** Returns whether an element equals the value. If so, the action runs for its process. */
  Expr find(Symbolic value, Consumer<Expr> action) {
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
  boolean isId(Symbolic value) {
    Machine machine = table.machine();
    return machine.objects().isInstance(value, ProcessTable.INTEGER).isTrue()
        && !(table.is(".*Map") && table.projection() != Projection.KEY)
        && (!table.is(SORTED)
            || machine
                .is(
                    machine.objects().get(table.owner(), ElementOrder.FIELD),
                    ElementOrder.NATURAL::equals)
                .isTrue());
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
}
