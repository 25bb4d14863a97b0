package lamport.translator.expr;

import org.checkerframework.checker.nullness.qual.Nullable;

/** An unknown integer in a sum. */
public sealed interface Atom {
  /**
   * A name for a number.
   *
   * @param slot where a {@link Valuation} keeps its value; negative if it has none
   * @param isProcess whether it is known to be a process id, from 0 to N - 1
   */
  record Symbol(int slot, boolean isProcess) implements Atom {
    /** The number of processes, which is at least 2. */
    public static final Symbol N = new Symbol(0, false);

    /** The process that takes the step. */
    public static final Symbol SELF = new Symbol(1, true);

    /** The sender of the message received, or the addressee of an application message. */
    public static final Symbol PEER = new Symbol(2, true);

    /** Any one process: the index of a cell, or the addressee of a send. */
    public static final Symbol INDEX = new Symbol(3, true);

    /** The symbols that aggregates bind have the slots from this one on. */
    static final int FIRST_BOUND = 4;
  }

  /** A variable's value before the step. The index is null unless it has a cell per process. */
  record Read(StateVariable variable, @Nullable Linear index) implements Atom {}

  /**
   * A number that depends on the processes for which a condition is true.
   *
   * @param at for {@link Reduction#EARLIER}, the process whose turn it is; otherwise 0
   * @param loop tells apart loops, since each may visit the processes in an order of its own
   * @param context tells apart the turns of the loops around it, for the same reason
   */
  record Aggregate(
      Reduction reduction, Symbol bound, Expr condition, Linear at, int loop, Linear context)
      implements Atom {}

  /** What an {@link Aggregate} makes of the processes that meet its condition. */
  enum Reduction {
    /** 1 if all processes meet it, and else 0. */
    ALL,
    /** How many meet it. */
    COUNT,
    /** How many of them a loop visits before a given process. */
    EARLIER,
    /** One that meets it. If none does, it is any process. */
    ANY
  }
}
