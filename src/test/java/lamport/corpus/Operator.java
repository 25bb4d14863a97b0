package lamport.corpus;

/** The kinds of mistake that a mutant makes. */
enum Operator {
  DELETE,
  NEGATE,
  RELATION,
  ARITHMETIC,
  LOGIC,
  DROP_OPERAND,
  CONSTANT,
  /** Max for min, first for last, or all for any. */
  OPPOSITE,
  /** One argument of a max in its place, or an if in place of a while. */
  SHORTCUT,
  /** The process's own id for the sender's, or the other way round. */
  WRONG_PROCESS,

  // The rest do no harm in a run that is small enough, or large enough.
  TO_BYTE,
  TO_SHORT,
  ONLY_FEW_PROCESSES,
  ONLY_MANY_PROCESSES,
  ONLY_AT_FIRST,
  /** A loop stops after a fixed number of turns. */
  CAP_LOOP
}
