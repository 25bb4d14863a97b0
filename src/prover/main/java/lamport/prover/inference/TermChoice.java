package lamport.prover.inference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.prover.protocol.KindTest;
import lamport.prover.protocol.KindTest.AnyOfKinds;
import lamport.prover.protocol.KindTest.KindPair;
import lamport.prover.protocol.PairTerm;
import lamport.prover.protocol.PairTerm.FollowedBy;
import lamport.prover.protocol.PairTerm.IdOrder;
import lamport.prover.protocol.PairTerm.InFlight;
import lamport.prover.protocol.PairTerm.IsKind;
import lamport.prover.protocol.PairTerm.MessagePart;
import lamport.prover.protocol.PairTerm.Numeral;
import lamport.prover.protocol.PairTerm.OwnState;
import lamport.prover.protocol.PairTerm.TwiceInFlight;
import lamport.prover.protocol.ProofSetting;
import lamport.translator.expr.Atom;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Expr.Decision;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.Linear;
import lamport.translator.expr.Quantifiers;
import lamport.translator.expr.StateVariable;
import lamport.translator.system.MutexSystem;
import lamport.translator.system.Transition;
import lamport.translator.system.Trigger;

/** Picks the terms that lemmas may mention, from what a protocol's steps depend on. */
final class TermChoice {
  /** A larger constant that no step stores would only mislead, since no sample reaches it. */
  private static final long LARGEST_NUMERAL = 2;

  private final MutexSystem system;
  private final ExprTable table;
  private final Set<StateVariable> relevant;

  /** Every expression that can influence a run. */
  private final List<Expr> expressions = new ArrayList<>();

  TermChoice(MutexSystem system, boolean withClock) {
    this.system = system;
    table = system.table();
    relevant = system.relevant(withClock);
    for (Transition step : system.transitions()) {
      expressions.addAll(step.conditions());
    }
    for (StateVariable variable : relevant) {
      expressions.addAll(system.valuesOf(variable));
    }
  }

  List<PairTerm> terms(boolean isReordering) {
    List<Integer> ofProtocol = ProofSetting.protocolKinds(system).kinds();
    Set<KindTest> tests = new LinkedHashSet<>();
    ofProtocol.forEach(kind -> tests.add(new AnyOfKinds(List.of(kind))));
    tests.add(new AnyOfKinds(ofProtocol));
    if (!isReordering) {
      tests.addAll(alternatingKinds());
    }
    List<PairTerm> terms = new ArrayList<>(List.of(new IdOrder()));
    IntStream.range(0, system.kinds().size()).forEach(kind -> terms.add(new IsKind(0, kind)));
    Map<Expr, Boolean> ownState = ownState();
    for (int side = 0; side < 2; side++) {
      for (Map.Entry<Expr, Boolean> value : ownState.entrySet()) {
        terms.add(new OwnState(side, value.getKey(), value.getValue()));
      }
    }
    for (int side = 0; side < 2; side++) {
      for (KindTest test : tests) {
        terms.add(new InFlight(side, test));
      }
      for (int kind : isReordering ? ofProtocol : List.<Integer>of()) {
        terms.add(new TwiceInFlight(side, kind));
      }
    }
    if (!isReordering) {
      tests.forEach(test -> terms.add(new FollowedBy(test)));
    }
    List<StateVariable> numbers =
        system.parts().stream()
            .filter(part -> relevant.contains(part) && !part.isFinite())
            .toList();
    numbers.forEach(part -> terms.add(new MessagePart(0, part)));
    if (!isReordering) {
      IntStream.range(0, system.kinds().size()).forEach(kind -> terms.add(new IsKind(1, kind)));
      numbers.forEach(part -> terms.add(new MessagePart(1, part)));
    }
    numerals().forEach(value -> terms.add(new Numeral(value)));
    return terms;
  }

  /**
   * If one kind of message needs a cell to be empty and another empties it, their order matters.
   */
  private List<KindPair> alternatingKinds() {
    List<KindPair> pairs = new ArrayList<>();
    for (Transition first : system.on(Trigger.RECEIVE)) {
      Set<StateVariable> needed = new HashSet<>();
      first
          .sideConditions()
          .forEach(side -> readsOf(side.isBroken()).forEach(read -> needed.add(read.variable())));
      needed.removeIf(
          variable ->
              !variable.isPerProcess()
                  || !variable.isFinite()
                  || !first.next().containsKey(variable));
      for (Transition second : system.on(Trigger.RECEIVE)) {
        if (first.received() != second.received()
            && !Collections.disjoint(needed, second.next().keySet())) {
          pairs.add(new KindPair(first.received(), second.received()));
        }
      }
    }
    return pairs;
  }

  /** The terms of one process, each with whether it is a truth value. */
  private Map<Expr, Boolean> ownState() {
    Map<Expr, Boolean> values = new LinkedHashMap<>();
    for (StateVariable variable : system.variables()) {
      if (!relevant.contains(variable)) {
        continue;
      }
      boolean hasOwnCell = variable.isPerProcess() && readsOwnCell(variable);
      for (Symbol index : hasOwnCell ? List.of(Symbol.INDEX, Symbol.SELF) : List.of(Symbol.INDEX)) {
        Expr value = table.read(variable, index);
        int cases = variable.values().size();
        if (cases == 0) {
          values.put(value, false);
        }
        for (int one = cases == 2 ? 1 : 0; one < cases; one++) {
          values.put(value.equalTo(one), true);
        }
      }
    }
    wholeSets().forEach(value -> values.put(value, true));
    return values;
  }

  /**
   * Where a step stores what it found out about all processes, lemmas must be able to say it too.
   */
  private List<Expr> wholeSets() {
    Set<StateVariable> summarized = new LinkedHashSet<>();
    for (StateVariable variable : relevant) {
      for (Expr value :
          variable.isFinite() && !variable.isPerProcess()
              ? system.valuesOf(variable)
              : List.<Expr>of()) {
        for (Atom atom : value.atoms()) {
          if (atom instanceof Aggregate aggregate) {
            readsOf(aggregate.condition())
                .filter(read -> read.variable().isFinite() && read.variable().isPerProcess())
                .forEach(read -> summarized.add(read.variable()));
          }
        }
      }
    }
    List<Expr> sets = new ArrayList<>();
    for (StateVariable variable : summarized) {
      for (int value = 0; value < variable.values().size(); value++) {
        Symbol other = table.newSymbol(true);
        Expr isSelf = table.of(other).equalTo(table.of(Symbol.SELF));
        sets.add(Quantifiers.forAll(other, isSelf.or(table.read(variable, other).equalTo(value))));
      }
    }
    return sets;
  }

  private boolean readsOwnCell(StateVariable variable) {
    Read own = new Read(variable, Linear.of(Symbol.SELF));
    for (Expr value : expressions) {
      for (Atom atom : value.atoms()) {
        if (atom.equals(own)
            || (atom instanceof Aggregate aggregate
                && aggregate
                    .condition()
                    .with(aggregate.bound(), table.of(Symbol.SELF))
                    .mentions(own))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The constants with which a number is compared, such as the one for "no request". */
  private Set<Long> numerals() {
    Set<Long> equalTo = new TreeSet<>();
    Set<Long> lessThan = new TreeSet<>();
    for (Expr value : expressions) {
      List<Decision> decisions = new ArrayList<>(value.decisions());
      value
          .atoms()
          .forEach(
              atom ->
                  decisions.addAll(
                      atom instanceof Aggregate inner ? inner.condition().decisions() : Set.of()));
      for (Decision decision : decisions) {
        Linear sum = decision.sum();
        if (sum.coefficients.size() == 1
            && sum.coefficients.keySet().iterator().next() instanceof Read read
            && !read.variable().isFinite()) {
          (decision.isEquality() ? equalTo : lessThan).add(-sum.constant);
        }
      }
    }
    Set<Long> stored = new TreeSet<>();
    for (StateVariable variable : relevant) {
      for (Expr value :
          variable.isFinite() || variable.name().contains("#")
              ? List.<Expr>of()
              : system.valuesOf(variable)) {
        value.leaves().stream().filter(Linear::isConstant).forEach(sum -> stored.add(sum.constant));
      }
    }
    // The stored ones are where the clock starts, and what an absent entry's number is taken to be.
    Set<Long> found = new TreeSet<>(equalTo);
    found.addAll(stored);
    lessThan.stream().filter(bound -> !found.contains(bound - 1)).toList().forEach(found::add);
    found.removeIf(
        value -> !stored.contains(value) && (value > LARGEST_NUMERAL || value < -LARGEST_NUMERAL));
    return found;
  }

  private static Stream<Read> readsOf(Expr value) {
    return value.atoms().stream().filter(Read.class::isInstance).map(atom -> (Read) atom);
  }
}
