package lamport.translator.library;

import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.PositionSearch;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Scalar;

/**
 * The order of a list that is sorted by hand: a loop finds each new element's place, and {@code
 * add(place, element)} puts it there. All that is kept is which elements are ahead of the own one.
 */
record InsertionOrder(ProcessTable list) {
  /**
   * The hidden field with a flag for each process. It is opaque once the list is filled in another
   * way.
   */
  static final String FIELD = "#ahead";

  void initialize() {
    Machine machine = list.machine();
    HeapObject flags = machine.arrays().allocate("[Z", machine.table.of(Symbol.N));
    machine.heap.addField(list.owner(), FIELD, machine.reference(flags));
  }

  void forget() {
    if (isKnown()) {
      list.machine().objects().put(list.owner(), FIELD, refusal());
    }
  }

  boolean isKnown() {
    HeapSlot slot = list.owner().slots.get(FIELD);
    return slot != null && !(list.machine().heap.read(slot) instanceof Opaque);
  }

  /** Whether another process's element is ahead of the own one, if both are there. */
  Expr isAhead(Expr process) {
    Machine machine = list.machine();
    return machine.isTrue(
        machine.dereference(flags(), array -> machine.arrays().load(array, process)));
  }

  /** Notes where a process's element is about to go. */
  void insert(Expr process, Expr position) {
    Machine machine = list.machine();
    PositionSearch search = machine.latestSearch;
    HeapSlot cells = list.members().cells();
    if (position.equals(list.members().size())) {
      search =
          new PositionSearch(
              cells, 0, machine.table.newSymbol(true), machine.table.of(0), position);
    } else if (search == null
        || !search.cells().equals(cells)
        || search.writes() != cells.writeGuards.size()
        || !search.position().given(machine.heap.guard).equals(position)) {
      throw refusal().refusal();
    }
    Expr self = machine.table.of(Symbol.SELF);
    Expr other = machine.table.of(search.turn());
    Expr isOwn = process.equalTo(self);
    machine.exclude(
        isOwn.and(Quantifiers.exists(search.turn(), search.stops())), Uncovered.OWN_NOT_LAST);
    Expr stopsInTime =
        Quantifiers.exists(
            search.turn(), search.stops().and(other.equalTo(self).or(isAhead(other))));
    Expr goesAhead = list.members().has(self).implies(stopsInTime);
    machine.dereference(
        flags(),
        array -> {
          HeapSlot flags = ((HeapObject) array).slot(Referent.CELLS);
          machine.onlyIf(isOwn, () -> machine.heap.write(flags, machine.scalar(1)));
          machine.onlyIf(
              isOwn.not(), () -> machine.heap.writeCell(flags, process, new Scalar(goesAhead)));
          return Symbolic.NONE;
        });
  }

  private Symbolic flags() {
    if (!isKnown()) {
      throw refusal().refusal();
    }
    return list.machine().objects().get(list.owner(), FIELD);
  }

  private Opaque refusal() {
    return list.machine()
        .opaque(
            "a list is changed at a position. Add at the end and then sort, or use a PriorityQueue. For a value per process, use an array.");
  }
}
