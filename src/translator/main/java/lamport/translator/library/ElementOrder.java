package lamport.translator.library;

import java.util.ArrayList;
import java.util.List;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Symbolic;

/** The order of a priority queue, a sorted set or a sorted list. */
record ElementOrder(ProcessTable collection) {
  /** The hidden field with the comparator. It is null while the collection has no known order. */
  static final String FIELD = "#order";

  static final Constant NATURAL = new Constant(ObjectType.of("java/util/Comparator"), "sorted");

  /**
   * The comparator that a constructor or {@code sort} is given, where null means the natural order.
   */
  static Symbolic orNatural(Machine machine, Symbolic comparator) {
    return Symbolic.choose(machine.isNull(comparator), machine.reference(NATURAL), comparator);
  }

  void sort(Symbolic comparator) {
    Machine machine = collection.machine();
    collection.setAll(collection.allCells());
    new InsertionOrder(collection).forget();
    machine
        .objects()
        .put(collection.owner(), FIELD, machine.copies.frozen(orNatural(machine, comparator)));
    Symbol third = machine.table.newSymbol(true);
    Expr process = machine.table.of(third);
    requireTotal(List.of(third), collection.members().has(process), collection.element(process));
  }

  /** The library sorts rightly only if the order is total on the elements and on a new value. */
  void requireTotal(List<Symbol> inValue, Expr valueExists, Symbolic value) {
    Machine machine = collection.machine();
    List<Symbol> free = new ArrayList<>(inValue);
    List<Symbolic> three = new ArrayList<>(List.of(value));
    Expr exist = valueExists;
    for (int more = 0; more < 2; more++) {
      Symbol symbol = machine.table.newSymbol(true);
      free.add(symbol);
      three.add(collection.element(machine.table.of(symbol)));
      exist = exist.and(collection.members().has(machine.table.of(symbol)));
    }
    Expr zero = machine.table.of(0);
    // A sorted set compares its first element with itself, which throws if it is not Comparable.
    Expr reflexive = compare(inValue, valueExists, value, value).equalTo(0);
    List<Expr> faults = new ArrayList<>();
    faults.add(
        compare(free, exist, value, three.get(1))
            .lessThan(zero)
            .equalTo(zero.lessThan(compare(free, exist, three.get(1), value)))
            .not());
    faults.add(
        compare(free, exist, three.get(1), value)
            .lessThan(zero)
            .equalTo(zero.lessThan(compare(free, exist, value, three.get(1))))
            .not());
    for (int first = 0; first < 3; first++) {
      // No three elements may form a ring in which each is at most the next, and one is less.
      Expr ring = machine.table.of(1);
      for (int at = 0; at < 3; at++) {
        Expr sign = compare(free, exist, three.get(at), three.get((at + 1) % 3));
        ring = ring.and(at == first ? sign.lessThan(zero) : zero.lessThan(sign).not());
      }
      faults.add(ring);
    }
    Expr isFaulty =
        exist.and(faults.stream().reduce(zero, Expr::or)).or(valueExists.and(reflexive.not()));
    machine.exclude(ElementTests.forSome(free, isFaulty), Uncovered.NO_TOTAL_ORDER);
  }

  /**
   * The process whose element is first in a collection that is not empty. If that is not the own
   * process, it is only known to be one that comes before it.
   */
  Expr first() {
    Machine machine = collection.machine();
    Expr isUnordered = machine.isNull(machine.objects().get(collection.owner(), FIELD));
    if (isUnordered.isTrue() && !collection.is(ProcessTable.LISTS)) {
      throw machine.heap.refusal(
          "the protocol depends on the order in which elements were added. Go through all of them in"
              + " a loop, or keep them in a PriorityQueue.");
    }
    Expr self = machine.table.of(Symbol.SELF);
    Symbol symbol = machine.table.newSymbol(true);
    Expr other = machine.table.of(symbol);
    Expr hasOwn = collection.members().has(self);
    Expr isOther = collection.members().has(other).and(other.equalTo(self).not());
    InsertionOrder byHand = new InsertionOrder(collection);
    if (byHand.isKnown()) {
      return firstOf(symbol, isOther.and(hasOwn.implies(byHand.isAhead(other))));
    }
    machine.exclude(isUnordered, Uncovered.UNSORTED_LIST);
    Expr sign =
        compare(
            List.of(symbol),
            hasOwn.and(isOther).and(isUnordered.not()),
            collection.element(self),
            collection.element(other));
    machine.exclude(
        hasOwn.and(Quantifiers.exists(symbol, isOther.and(sign.equalTo(0)))), Uncovered.TIE);
    return firstOf(symbol, isOther.and(hasOwn.implies(sign.lessThan(machine.table.of(0)).not())));
  }

  private static Expr firstOf(Symbol other, Expr isAhead) {
    return Quantifiers.exists(other, isAhead)
        .choose(Quantifiers.any(other, isAhead), isAhead.table.of(Symbol.SELF));
  }

  Expr compare(List<Symbol> free, Expr condition, Symbolic left, Symbolic right) {
    Machine machine = collection.machine();
    Symbolic order = machine.objects().get(collection.owner(), FIELD);
    return new ElementTests(
            machine, collection.owner().type().variant().equals(ProcessTable.TEMPORARY))
        .run(
            free,
            condition,
            () ->
                machine.dereference(
                    order,
                    comparator ->
                        comparator.equals(NATURAL)
                            ? naturally(left, right)
                            : machine
                                .calls()
                                .on(
                                    machine.reference(comparator),
                                    "compare(Ljava/lang/Object;Ljava/lang/Object;)I",
                                    left,
                                    right)));
  }

  private Symbolic naturally(Symbolic left, Symbolic right) {
    Machine machine = collection.machine();
    Expr isComparable = machine.objects().isInstance(left, "java/lang/Comparable");
    machine.throwIf(isComparable.not(), "ClassCastException");
    return machine.when(
        isComparable, () -> machine.calls().on(left, "compareTo(Ljava/lang/Object;)I", right));
  }
}
