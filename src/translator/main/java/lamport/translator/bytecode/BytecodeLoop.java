package lamport.translator.bytecode;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.translator.bytecode.LoopDriver.LoopSource;
import lamport.translator.bytecode.LoopDriver.Traversal;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.CodeLine;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.Untranslatable;
import lamport.translator.heap.ValueLayout;

/**
 * Finds out how a loop in the bytecode goes through the processes, and has it summarized. A loop
 * with a few turns, such as one over an enum's constants, is run turn by turn.
 */
final class BytecodeLoop {
  private static final int MOST_UNROLLED = 10;

  private final Machine machine;
  private final ExprTable table;
  private final int start;
  private final ControlPath entry;
  private final CodeLine line;

  /** Runs one turn. The path that goes round again is returned under {@link #start}. */
  private final Function<ControlPath, Map<Integer, ControlPath>> body;

  BytecodeLoop(
      Machine machine,
      int start,
      ControlPath entry,
      Function<ControlPath, Map<Integer, ControlPath>> body) {
    this.machine = machine;
    this.start = start;
    this.entry = entry;
    this.body = body;
    table = machine.table;
    line = machine.heap.line;
  }

  /** Returns the paths that leave the loop, by where they go. */
  Map<Integer, ControlPath> run() {
    LoopDriver outer = machine.driver;
    List<Untranslatable> refusals = new ArrayList<>();
    try {
      for (Supplier<Map<Integer, ControlPath>> reading : readings()) {
        try (Speculation trial = new Speculation(machine)) {
          machine.driver = LoopDriver.none();
          Map<Integer, ControlPath> exits = reading.get();
          trial.keep();
          return exits;
        } catch (Untranslatable e) {
          refusals.add(e);
        } catch (ExprTable.TooManyCases e) {
          throw refusals.isEmpty() ? e : refusals.get(0);
        }
      }
      throw refusals.get(0);
    } finally {
      machine.driver = outer;
    }
  }

  /** The ways in which the loop may work, judging by its first turn. Each checks that it does. */
  private List<Supplier<Map<Integer, ControlPath>>> readings() {
    LoopDriver probe = LoopDriver.probe(machine);
    machine.driver = probe;
    ControlPath again;
    Speculation trial = new Speculation(machine);
    machine.probes++;
    try (trial) {
      again = body.apply(entry).get(start);
    } finally {
      machine.probes--;
    }
    List<Supplier<Map<Integer, ControlPath>>> readings = new ArrayList<>();
    if (again != null) {
      List<LoopSource> sources = new ArrayList<>(probe.proposed);
      sources.addAll(
          List.of(new LoopSource(Traversal.LATER_IDS, null), new LoopSource(Traversal.ID, null)));
      sources.sort(Comparator.comparing(LoopSource::traversal));
      for (LoopSource source : sources) {
        if (source.traversal() == Traversal.DRAIN) {
          readings.add(() -> summarized(source, -1, 0));
          continue;
        }
        for (int local = 0; local < entry.frame().getLocals(); local++) {
          int counter = local;
          Expr step = change(entry, again, local);
          boolean counts = step.is(1) || step.is(-1);
          boolean fits =
              switch (source.traversal()) {
                case NEXT_BIT -> !step.is(0);
                case LATER_IDS ->
                    step.is(1) && !machine.number(entry.frame().getLocal(local).value()).is(0);
                default -> counts;
              };
          if (fits) {
            readings.add(() -> summarized(source, counter, step.is(-1) ? -1 : 1));
          }
        }
      }
    }
    readings.add(this::unrolled);
    if (again == null) {
      // Only a summary can say which element the one turn gets.
      probe.proposed.stream()
          .filter(source -> source.traversal() == Traversal.DRAIN)
          .forEach(source -> readings.add(() -> summarized(source, -1, 0)));
    }
    return readings;
  }

  private Map<Integer, ControlPath> unrolled() {
    Map<Integer, ControlPath> exits = new TreeMap<>();
    ControlPath next = entry;
    for (int turn = 0; next != null; turn++) {
      require(turn <= MOST_UNROLLED);
      body.apply(next).forEach((target, path) -> exits.merge(target, path, ControlPath::merge));
      next = exits.remove(start);
    }
    return exits;
  }

  /** The counter is the local variable that moves the loop on, or -1. */
  private Map<Integer, ControlPath> summarized(LoopSource source, int counter, int step) {
    Symbol symbol = table.newSymbol(true);
    Expr turn = table.of(symbol);
    HeapSlot cells = source.cells();
    CellSet set = cells == null ? null : new CellSet(machine, cells);
    Expr isVisited = set == null ? table.of(1) : set.has(turn);
    Expr first = counter < 0 ? turn : machine.number(entry.frame().getLocal(counter).value());

    // The counter's value in the turn, after it, and after the last turn.
    Expr present = first.plus(step > 0 ? turn : turn.plus(table.of(1)).minus(table.of(Symbol.N)));
    Expr next = present.plus(table.of(step));
    Expr last = first.plus(table.of(Symbol.N).times(step));
    Expr known = table.of(1);
    if (set != null && source.traversal() == Traversal.POSITION) {
      require(first.is(0) && step > 0);
      present = Quantifiers.countEarlier(symbol, isVisited);
      next = present.plus(table.of(1));
      last = set.size();
      known = present.lessThan(last);
    } else if (set != null && source.traversal() == Traversal.NEXT_BIT) {
      require(first.equals(set.next(table.of(0)).given(entry.guard())));
      present = turn;
      next = set.next(turn.plus(table.of(1)));
      last = table.of(-1);
    } else if (source.traversal() == Traversal.LATER_IDS) {
      require(
          first.lessThan(table.of(0)).isFalse() && table.of(Symbol.N).lessThan(first).isFalse());
      isVisited = turn.lessThan(first).not();
      present = turn;
      next = turn.plus(table.of(1));
      last = table.of(Symbol.N);
    }

    LoopVariables variables = new LoopVariables(machine, entry);
    Expr inTurn = present;
    Expr afterTurn = next;
    Supplier<Expr> oneTurn =
        () -> {
          LoopDriver driver =
              LoopDriver.ofTurn(
                  source, turn, source.traversal() == Traversal.POSITION ? inTurn : afterTurn);
          machine.driver = driver;
          ControlPath before = variables.load(machine.heap.guard, counter, inTurn);
          Map<Integer, ControlPath> paths = new TreeMap<>(body.apply(before));
          ControlPath again = paths.remove(start);
          if (again != null) {
            machine.heap.guard = again.guard();
            if (set != null && source.traversal() == Traversal.DRAIN) {
              require(set.has(turn).isFalse());
            } else {
              require(
                  change(before, again, counter)
                      .equals(afterTurn.minus(inTurn).given(again.guard())));
              require(
                  source.traversal() != Traversal.POSITION
                      || set == null
                      || driver.isWritten(set).and(again.guard()).isFalse());
            }
            variables.store(before, again, counter);
          }
          return variables.storeExits(paths);
        };
    LoopSummary summary =
        new LoopSummary(machine, symbol, isVisited, known, set == null ? step : 0);
    Expr leavesEarly = summary.run(oneTurn);
    if (cells != null && source.traversal() == Traversal.POSITION) {
      Expr position =
          leavesEarly.choose(present.with(symbol, Quantifiers.any(symbol, summary.stops)), last);
      machine.latestSearch =
          new PositionSearch(cells, cells.writeGuards.size(), symbol, summary.stops, position);
    }

    Map<Integer, ControlPath> exits = variables.loadExits(entry.guard().and(leavesEarly));
    Expr isComplete = entry.guard().and(leavesEarly.not());
    if (!isComplete.isFalse()) {
      machine.driver = LoopDriver.none();
      body.apply(variables.load(isComplete, counter, last))
          .forEach((target, path) -> exits.merge(target, path, ControlPath::merge));
    }
    require(!exits.containsKey(start));
    return exits;
  }

  /** By how much a turn changes a local variable; 0 if that is no number. */
  private Expr change(ControlPath before, ControlPath after, int local) {
    return before.frame().getLocal(local).value() instanceof Scalar old
            && after.frame().getLocal(local).value() instanceof Scalar changed
            && Stream.concat(old.expr().leaves().stream(), changed.expr().leaves().stream())
                .noneMatch(ValueLayout::isHuge)
        ? changed.expr().minus(old.expr()).given(after.guard())
        : table.of(0);
  }

  private void require(boolean condition) {
    if (!condition) {
      throw new Untranslatable(
          line,
          "this loop does not simply go through the processes. Count from 0 to the number of"
              + " processes, or loop over a collection, and skip a process with an if.");
    }
  }
}
