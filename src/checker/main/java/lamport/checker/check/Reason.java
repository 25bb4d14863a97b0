package lamport.checker.check;

import java.util.List;
import lamport.checker.engine.LivenessDoubt;
import lamport.checker.search.Limit;

/** Why a property has its verdict, where no run shows that. The reports put it into words. */
public sealed interface Reason {
  /** The reasons that carry no data. */
  enum Plain implements Reason {
    NONE,
    /** The check ended at a violation of another property. */
    UNFINISHED,
    /** Sampling ended at a violation of another property. */
    SAMPLING_STOPPED,
    /** No run can go on after an exception. */
    EXCEPTION,
    /** The search that tells whether the protocol does anything at all was cut short. */
    VACUITY_UNDECIDED,
    NO_CLAUSE_RAN,
    /** A goal is true in no state of a check that searched some scope in full. */
    GOAL_NEVER_TRUE,
    /** A goal is true in no state of a check that searched no scope in full. */
    GOAL_NOT_FOUND,
    /** The protocol has changed, so that a saved run could not be replayed to its end. */
    RUN_CUT_SHORT,
    /** One replayed run does not violate the property, which says nothing about other runs. */
    ONE_RUN
  }

  record SkippedStages(int count) implements Reason {}

  /**
   * A goal is reached, but in no scope with these numbers of processes that was searched in full.
   */
  record MissedAt(List<Integer> sizes) implements Reason {}

  record UncheckedClauses(int count) implements Reason {}

  /**
   * A search ended early.
   *
   * @param most the limit's value, if it counts states or local steps
   * @param depth the length up to which all runs were checked
   */
  record LimitReached(Limit limit, long most, int depth) implements Reason {}

  record OpenLiveness(LivenessDoubt doubt) implements Reason {}

  /** The property does not apply. Its own class says why. */
  record Exempt(String why) implements Reason {}
}
