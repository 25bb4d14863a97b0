package lamport.translator.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import lamport.translator.bytecode.ClassRepository.MethodCode;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.heap.CodeLine;
import lamport.translator.heap.ObjectCopies;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Guarded;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.SymbolicHeap;
import lamport.translator.heap.SymbolicHeap.SlotAccess;
import lamport.translator.heap.Untranslatable;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The state of a symbolic execution, and the ways to branch in it. */
public final class Machine {
  private static final int MOST_INSTRUCTIONS = 300_000;

  public final ClassRepository classes;
  public final ExprTable table;
  public final SymbolicHeap heap;
  public final ObjectCopies copies;
  final LibraryModel library;

  public StepEffects effects = new StepEffects();

  /** Picks the element of the present turn of the innermost loop. */
  public LoopDriver driver = LoopDriver.none();

  /** The latest loop that went through a list by position. */
  public @Nullable PositionSearch latestSearch;

  /** How many objects earlier steps have made. Null where new objects get no number. */
  public @Nullable Expr earlierObjects;

  /** How many objects this step has made, on all its branches together. */
  public int newObjects;

  /** Whether the constructor or {@code start} is running. */
  boolean isStarting = true;

  /** The objects that the present turn of a loop has made have at least this serial number. */
  int firstOfTurn = Integer.MAX_VALUE;

  /** How many loops are trying their first turn, only to see how they move on. */
  int probes;

  /** The static fields of each class whose initializer has started. */
  final Map<String, Map<String, Symbolic>> statics = new HashMap<>();

  /** The methods that are running, from the innermost on. */
  final Deque<MethodCode> callStack = new ArrayDeque<>();

  private int instructions;

  public Machine(ClassRepository classes, LibraryModel library) {
    this.classes = classes;
    this.library = library;
    table = new ExprTable();
    heap = new SymbolicHeap(table);
    copies = new ObjectCopies(heap);
  }

  /** Forgets the step before. */
  public void beginStep() {
    isStarting = false;
    effects = new StepEffects();
    heap.accesses = new ArrayList<>();
    heap.newSlots.clear();
    heap.guard = table.of(1);
    newObjects = 0;
    instructions = 0;
  }

  /**
   * Whether all that runs now will be undone. A loop's counter is then a constant, and not an id.
   */
  public boolean isProbing() {
    return probes > 0;
  }

  public MethodCalls calls() {
    return new MethodCalls(this);
  }

  public ObjectAccess objects() {
    return new ObjectAccess(this);
  }

  public ArrayAccess arrays() {
    return new ArrayAccess(this);
  }

  public Scalar scalar(long constant) {
    return new Scalar(table.of(constant));
  }

  public Reference reference(Referent referent) {
    return Reference.to(referent, table);
  }

  public Reference nothing() {
    return reference(Referent.NULL);
  }

  /** The expression of a number that the code depends on. */
  public Expr number(Symbolic value) {
    if (value instanceof Opaque unknown) {
      throw unknown.refusal();
    }
    return value instanceof Scalar scalar ? scalar.expr().given(heap.guard) : table.of(0);
  }

  /** The condition that a boolean is true. */
  public Expr isTrue(Symbolic value) {
    return number(value).equalTo(0).not();
  }

  /** The condition that a reference points to something that passes a test. */
  public Expr is(Symbolic value, Predicate<Referent> test) {
    return cases(value).is(test, table).given(heap.guard);
  }

  public Expr isNull(Symbolic value) {
    return is(value, Referent.NULL::equals);
  }

  /** Runs code only where a condition is true. The result counts only there. */
  public Symbolic when(Expr condition, Supplier<Symbolic> code) {
    Expr outer = heap.guard;
    CodeLine line = heap.line;
    heap.guard = outer.and(condition);
    try {
      return heap.guard.isFalse() ? Symbolic.NONE : code.get();
    } finally {
      heap.guard = outer;
      heap.line = line;
    }
  }

  public void onlyIf(Expr condition, Runnable code) {
    when(
        condition,
        () -> {
          code.run();
          return Symbolic.NONE;
        });
  }

  public Symbolic either(Expr condition, Supplier<Symbolic> then, Supplier<Symbolic> otherwise) {
    return Symbolic.choose(condition, when(condition, then), when(condition.not(), otherwise));
  }

  /** Runs code for each thing that a reference can point to, null included. */
  public Symbolic forEachCase(Symbolic value, Function<Referent, Symbolic> code) {
    Symbolic result = Symbolic.NONE;
    for (Guarded one : cases(value).cases().values()) {
      Symbolic part = when(one.guard(), () -> code.apply(one.referent()));
      if (!part.equals(Symbolic.NONE)) {
        result = result.equals(Symbolic.NONE) ? part : Symbolic.choose(one.guard(), part, result);
      }
    }
    return result;
  }

  /** As {@link #forEachCase}, but null throws. */
  public Symbolic dereference(Symbolic value, Function<Referent, Symbolic> code) {
    throwIf(isNull(value), "NullPointerException");
    return forEachCase(value, one -> one.equals(Referent.NULL) ? Symbolic.NONE : code.apply(one));
  }

  /** Runs code that must change nothing and send nothing. {@code what} names it in the refusal. */
  public Symbolic query(String what, Supplier<Symbolic> code) {
    try (Speculation trial = new Speculation(this)) {
      Symbolic result = code.get();
      SlotAccess change = trial.firstChange();
      if (change != null || !trial.effects.sends.isEmpty()) {
        throw new Untranslatable(
            change == null ? trial.effects.sends.get(0).line() : change.line(),
            what + " must change nothing. Move the change to the step that causes it.");
      }
      trial.keep();
      return result;
    }
  }

  /** Notes an exception. A proof must rule it out, so it does not matter who would catch it. */
  public void throwIf(Expr condition, String exception) {
    note(condition, "throws " + exception, "");
  }

  /** Notes a case that the translation does not cover, and that a proof must so rule out. */
  public void exclude(Expr condition, Uncovered what) {
    note(condition, what.text, what.wayOut);
  }

  /** The condition that a number is no process's id. */
  public Expr isNoProcess(Expr id) {
    return id.lessThan(table.of(0)).or(id.lessThan(table.of(Symbol.N)).not());
  }

  public Opaque opaque(String causeAndWayOut) {
    return new Opaque(heap.line, causeAndWayOut);
  }

  void countInstruction() {
    if (++instructions > MOST_INSTRUCTIONS) {
      throw heap.refusal("a step runs too much code. Take out what the protocol does not need.");
    }
  }

  private void note(Expr condition, String text, String wayOut) {
    Expr isBroken = heap.guard.and(condition);
    if (!isBroken.isFalse()) {
      effects.sideConditions.add(new SideCondition(isBroken, heap.line, text, wayOut));
    }
  }

  private static Reference cases(Symbolic value) {
    if (value instanceof Opaque unknown) {
      throw unknown.refusal();
    }
    return (Reference) value;
  }
}
