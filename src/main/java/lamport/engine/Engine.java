package lamport.engine;

import lamport.semantics.Scope;

/** Tries every interleaving within a scope. */
public interface Engine extends Explorer {
  /** What a user should know of an {@linkplain Scope#isEndless endless} scope. */
  String ENDLESS =
      "With unbounded rounds a rising clock makes the states endless, so a search can find a"
          + " violation, but never pass. Bound it with --rounds or --max-clock.";

  String name();

  /** The limits on each default scope that must be searched in full. */
  Limits defaultLimits();
}
