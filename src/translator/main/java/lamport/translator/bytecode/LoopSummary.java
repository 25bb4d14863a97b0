package lamport.translator.bytecode;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.bytecode.StepEffects.SymbolicSend;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.SymbolicHeap;
import lamport.translator.heap.SymbolicHeap.SlotAccess;
import lamport.translator.heap.Untranslatable;

/**
 * Gives the effect of a loop with one turn for each of some processes, from a single turn that
 * stands for any of them. That is exact if a turn changes only its own cells, sends only to its own
 * process, and otherwise only counts or sets flags. The order of the turns is left open.
 */
public final class LoopSummary {
  private final Machine machine;
  private final SymbolicHeap heap;
  private final Symbol turn;
  private final Expr isVisited;
  private final Expr known;
  private final int direction;
  private final Expr outer;
  private final MinimumSearch search;
  private final Map<HeapSlot, CarriedValue> carried = new LinkedHashMap<>();

  /** Once the loop has run, the condition that the turn leaves it. */
  Expr stops;

  /**
   * @param isVisited the condition that the loop has a turn for the process
   * @param known one comparison that is true in every turn, or the constant true
   * @param direction 1 or -1 if it counts up or down through the ids, and otherwise 0
   */
  LoopSummary(Machine machine, Symbol turn, Expr isVisited, Expr known, int direction) {
    this.direction = direction;
    this.machine = machine;
    this.turn = turn;
    this.isVisited = isVisited;
    this.known = known;
    heap = machine.heap;
    outer = heap.guard;
    search = new MinimumSearch(machine.table, turn);
    stops = machine.table.of(0);
  }

  /**
   * Runs a loop that a library method makes, and returns the condition that it stops early.
   *
   * @param body runs the turn of a process, and returns the condition under which it is the last
   */
  public static Expr over(
      Machine machine, UnaryOperator<Expr> isVisited, UnaryOperator<Expr> body) {
    Symbol symbol = machine.table.newSymbol(true);
    Expr process = machine.table.of(symbol);
    LoopDriver outerDriver = machine.driver;
    machine.driver = LoopDriver.none();
    try {
      return new LoopSummary(machine, symbol, isVisited.apply(process), machine.table.of(1), 0)
          .run(() -> body.apply(process));
    } finally {
      machine.driver = outerDriver;
    }
  }

  /** Tries the turn until it is known what it carries over, and then applies all the turns. */
  Expr run(Supplier<Expr> body) {
    Expr inTurn = outer.and(isVisited).and(known);
    if (inTurn.isFalse()) {
      return inTurn;
    }
    while (true) {
      int firstNewSlot = heap.newSlots.size();
      Map<HeapSlot, Symbolic> written = new LinkedHashMap<>();
      Expr earlierObjects = machine.earlierObjects;
      int firstOfOuterTurn = machine.firstOfTurn;
      Speculation trial = new Speculation(machine);
      Expr leaves;
      try (trial) {
        carried.forEach((slot, value) -> slot.value = value.atStartOfTurn());
        machine.earlierObjects = null;
        machine.firstOfTurn = heap.nextSerial();
        heap.guard = inTurn;
        leaves = inTurn.and(machine.table.forEachValueOf(List.of(turn), body));
        carried.keySet().forEach(slot -> written.put(slot, slot.value));
        for (SlotAccess access : trial.accessesToOlderSlots()) {
          if (access.overwritten() != null) {
            written.put(access.slot(), access.slot().value);
          }
        }
      } finally {
        carried.forEach((slot, value) -> slot.value = value.initial);
        machine.earlierObjects = earlierObjects;
        machine.firstOfTurn = firstOfOuterTurn;
      }
      Expr goesOn = inTurn.and(leaves.not());
      if (isSettled(trial, written, goesOn)) {
        stops = inTermsOfTurn(isVisited.and(leaves.given(inTurn)));
        if (search.isInUse()) {
          require(leaves.isFalse());
          machine.exclude(search.isInconsistent(isVisited, direction), Uncovered.NO_TOTAL_ORDER);
        }
        TurnResult result = new TurnResult(trial, leaves, goesOn);
        written.forEach(result::apply);
        result.applyEffects();
        for (HeapSlot slot : heap.newSlots.subList(firstNewSlot, heap.newSlots.size())) {
          slot.value = leaves.isFalse() ? slot.value : result.atExit(slot.value);
        }
        return result.stopsEarly;
      }
    }
  }

  private boolean isSettled(Speculation trial, Map<HeapSlot, Symbolic> written, Expr goesOn) {
    boolean isSettled = true;
    search.reset();
    Map<CarriedValue, Symbolic> ofSearch = new LinkedHashMap<>();
    List<Symbol> symbols = carried.values().stream().map(value -> value.symbol).toList();
    for (Map.Entry<HeapSlot, Symbolic> write : written.entrySet()) {
      HeapSlot slot = write.getKey();
      CarriedValue value = carried.get(slot);
      if (value != null) {
        if (value.isOfSearch()) {
          ofSearch.put(value, write.getValue());
        } else {
          isSettled &= value.fits(write.getValue(), goesOn, symbols);
        }
      } else if (!slot.hasCells() && isWritten(trial, slot, goesOn)) {
        carried.put(slot, new CarriedValue(machine, slot, turn, write.getValue(), goesOn, search));
        isSettled = false;
      }
    }
    // A search's variables depend on each other, so they can be judged only once all have joined
    // it.
    return isSettled
        && ofSearch.entrySet().stream()
            .allMatch(one -> one.getKey().fits(one.getValue(), goesOn, symbols));
  }

  private static boolean isWritten(Speculation trial, HeapSlot slot, Expr condition) {
    return trial.accesses.stream()
        .anyMatch(
            access ->
                access.slot().equals(slot)
                    && access.overwritten() != null
                    && !access.guard().and(condition).isFalse());
  }

  /** Puts in what each carried value is after the earlier turns. */
  private Expr inTermsOfTurn(Expr value) {
    require(!search.isMentionedIn(value));
    UnaryOperator<Expr> count = when -> Quantifiers.countEarlier(turn, isVisited.and(when));
    Expr result = value.given(known);
    for (CarriedValue one : carried.values()) {
      if (result.mentions(one.symbol)) {
        result =
            result.with(
                one.symbol, one.symbolAfter(count, when -> count.apply(when).equalTo(0).not()));
      }
    }
    return result;
  }

  private void require(boolean isOnlyASearch) {
    if (!isOnlyASearch) {
      throw heap.refusal(
          "a loop that keeps the least value so far also acts on it, or stops early. Do that after the loop.");
    }
  }

  /** What the turn does, and how that adds up over all the turns. */
  private final class TurnResult {
    private final Speculation trial;
    private final Expr leaves;
    private final Expr goesOn;
    private final Expr stopsEarly;
    private final Expr index = machine.table.of(Symbol.INDEX);

    TurnResult(Speculation trial, Expr leaves, Expr goesOn) {
      this.trial = trial;
      this.leaves = leaves;
      this.goesOn = goesOn;
      stopsEarly = Quantifiers.exists(turn, stops);
    }

    /** A value in the turn that leaves the loop. */
    Symbolic atExit(Symbolic value) {
      return value
          .given(leaves)
          .map(LoopSummary.this::inTermsOfTurn)
          .with(turn, Quantifiers.any(turn, stops));
    }

    void apply(HeapSlot slot, Symbolic afterTurn) {
      Symbolic total = slot.value;
      CarriedValue value = carried.get(slot);
      if (value != null) {
        total =
            value.atEnd(
                value.symbolAfter(
                    when -> Quantifiers.count(turn, isVisited.and(when)),
                    when -> Quantifiers.exists(turn, isVisited.and(when))),
                isVisited,
                direction);
      } else if (isWritten(trial, slot, goesOn)) {
        requireOwnCell(slot);
        Symbolic cell = afterTurn.given(outer).map(LoopSummary.this::inTermsOfTurn);
        heap.write(slot, Symbolic.choose(isReached(), cell, slot.value).with(turn, index));
        return;
      }
      heap.write(
          slot, leaves.isFalse() ? total : Symbolic.choose(stopsEarly, atExit(afterTurn), total));
    }

    void applyEffects() {
      UnaryOperator<Expr> inSomeTurn =
          guard ->
              outer.and(
                  Quantifiers.exists(
                      turn, inTermsOfTurn(search.inAnyTurn(guard.given(outer), isVisited))));
      for (SideCondition condition : trial.effects.sideConditions) {
        SideCondition inLoop = condition.map(inSomeTurn);
        if (!inLoop.isBroken().isFalse()) {
          machine.effects.sideConditions.add(inLoop);
        }
      }
      trial.effects.lines.forEach(
          (line, guard) -> machine.effects.lines.merge(line, inSomeTurn.apply(guard), Expr::or));
      trial.effects.sends.forEach(send -> machine.effects.sends.add(inLoop(send)));
      for (SlotAccess access : trial.accessesToOlderSlots()) {
        if (access.overwritten() == null) {
          heap.accesses.add(access);
        }
      }
    }

    /** The condition that no earlier turn has left the loop. */
    private Expr isReached() {
      if (direction == 0) {
        return stopsEarly.implies(Quantifiers.countEarlier(turn, stops).equalTo(0));
      }
      Symbol symbol = machine.table.newSymbol(true);
      Expr earlier = machine.table.of(symbol);
      Expr isEarlier = earlier.times(direction).lessThan(machine.table.of(turn).times(direction));
      return stopsEarly.implies(
          Quantifiers.exists(symbol, isEarlier.and(stops.with(turn, earlier))).not());
    }

    private SymbolicSend inLoop(SymbolicSend send) {
      boolean isToOwn = send.guard().implies(index.equalTo(machine.table.of(turn))).isTrue();
      // The turn that leaves comes last, so its message to another process would overtake that
      // one's own.
      boolean isAlone =
          trial.effects.sends.stream().allMatch(other -> other.guard().and(goesOn).isFalse());
      if (send.guard().and(goesOn).isFalse() && (isToOwn || isAlone)) {
        Expr guard = outer.and(stopsEarly).and(((Scalar) atExit(new Scalar(send.guard()))).expr());
        Expr time = ((Scalar) atExit(new Scalar(send.time()))).expr();
        return new SymbolicSend(guard, atExit(send.message()), time, send.line());
      } else if (!leaves.isFalse() && direction == 0) {
        throw new Untranslatable(
            send.line(),
            "a loop that sends may stop early. Go through the whole collection, and skip an element with an if.");
      } else if (!isToOwn) {
        throw new Untranslatable(
            send.line(),
            "a turn of a loop sends to another process than its own. Send to each in its own turn.");
      }
      UnaryOperator<Expr> toEach = value -> inTermsOfTurn(value).with(turn, index);
      return new SymbolicSend(
          toEach.apply(send.guard().and(isReached())),
          send.message().map(toEach),
          toEach.apply(send.time()),
          send.line());
    }

    private void requireOwnCell(HeapSlot slot) {
      for (SlotAccess access : trial.accesses) {
        if (access.slot().equals(slot) && !machine.table.of(turn).equals(access.index())) {
          throw new Untranslatable(
              access.line(),
              "a loop changes an array or a collection, and also uses another process's entry in"
                  + " it. Let each turn use only its own entry.");
        }
      }
    }
  }
}
