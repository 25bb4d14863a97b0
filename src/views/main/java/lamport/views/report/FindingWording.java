package lamport.views.report;

import java.util.stream.Collectors;
import lamport.checker.check.Finding;
import lamport.checker.check.Reason;
import lamport.checker.check.Verdict;
import lamport.checker.engine.LivenessDoubt;
import lamport.checker.replay.Counterexample;
import lamport.io.Text;
import lamport.semantics.Requirement;

/** Puts a property's verdict, and the reason for it, into words. */
public final class FindingWording {
  private FindingWording() {}

  /** The verdict in a few words, without its reason. */
  public static String outcome(Finding finding) {
    Counterexample found = finding.counterexample();
    if (found == null && finding.verdict() == Verdict.VIOLATED) {
      return "violated: not reached in this check";
    } else if (found == null) {
      return finding.isUnfinished() ? "unfinished" : finding.verdict().toString().replace('-', ' ');
    }
    int steps = found.length();
    int leadIn = found.run().loopStart();
    return found.run().loops()
        ? "violated by a loop of " + Text.count(steps - leadIn, "step") + ", after " + leadIn
        : (found.isWitness() ? "reached in " : "violated in ")
            + Text.count(steps, "step")
            + (finding.reason() instanceof Reason.MissedAt missed
                ? ", but not with " + sizes(missed)
                : "");
  }

  private static String sizes(Reason.MissedAt missed) {
    return missed.sizes().stream().map(String::valueOf).collect(Collectors.joining(" or "))
        + " processes";
  }

  /** Returns the verdict followed by its reason, unless it is a violation or has a run. */
  public static String outcomeAndReason(Requirement property, Finding finding) {
    String reason = reason(property, finding);
    boolean needsNone =
        finding.verdict() == Verdict.VIOLATED
            || finding.counterexample() != null
            || reason.isEmpty();
    return outcome(finding) + (needsNone ? "" : ", as " + reason);
  }

  /** Returns the reason for a verdict, or an empty string if it needs none. */
  public static String reason(Requirement property, Finding finding) {
    Counterexample run = finding.counterexample();
    Reason reason = finding.reason();
    if (run != null) {
      return run.sentence()
          + (reason instanceof Reason.MissedAt missed
              ? " But it is true in no state of the scopes with "
                  + sizes(missed)
                  + " that were searched in full."
              : "");
    } else if (reason instanceof Reason.SkippedStages skipped) {
      return Text.count(skipped.count(), "stage") + " went unsearched";
    } else if (reason instanceof Reason.UncheckedClauses unchecked) {
      return Text.count(unchecked.count(), "clause") + " cannot be checked";
    } else if (reason instanceof Reason.LimitReached reached) {
      String checked =
          "; all runs of up to " + Text.number(reached.depth()) + " steps were checked";
      return cause(reached) + (reached.depth() > 0 ? checked : "");
    } else if (reason instanceof Reason.OpenLiveness open) {
      return cause(open.doubt());
    } else if (reason instanceof Reason.Exempt exempt) {
      return exempt.why();
    }
    return switch ((Reason.Plain) reason) {
      case NONE -> "";
      case UNFINISHED -> "it is unfinished: the check ended at another violation";
      case SAMPLING_STOPPED -> "the runs stop at the first violation";
      case EXCEPTION -> "what would follow the exception cannot be searched";
      case VACUITY_UNDECIDED ->
          "time or memory ran out, or an interrupt came, before it was known that anything happens";
      case NO_CLAUSE_RAN -> "none of its clauses ever ran";
      case GOAL_NEVER_TRUE ->
          property + " is true in no state that this check reached. A larger run may reach it.";
      case GOAL_NOT_FOUND -> "no run reached it, but no scope was searched in full";
      case RUN_CUT_SHORT -> "the run was not played to its end";
      case ONE_RUN -> "this one run does not break it";
    };
  }

  private static String cause(LivenessDoubt doubt) {
    if (doubt instanceof LivenessDoubt.StalledRuns stalled) {
      return Text.count(stalled.count(), "run")
          + " ended at a bound, or went on and on, while a process waited";
    }
    return switch ((LivenessDoubt.OfSearch) doubt) {
      case FAIR_STEP_CUT -> "a bound on clocks or steps cut a run short while a process waited";
      case CYCLES_UNFINISHED ->
          "time or memory ran out, or an interrupt came, in the search for cycles";
    };
  }

  private static String cause(Reason.LimitReached reached) {
    return switch (reached.limit()) {
      case STATES -> "there are over " + Text.count(reached.most(), "state") + " (--max-states)";
      case LOCAL_STEPS ->
          "single processes take over "
              + Text.count(reached.most(), "different step")
              + " (a scope that you name has no such limit)";
      case TIME -> "time ran out (--time-limit)";
      case MEMORY -> "memory ran out";
      case ID_SPACE -> "there are more different messages or states than the engine can number";
      case DEPTH -> "runs go on without end, or are very long (bound them with --max-steps)";
      case INTERRUPT -> "the search was interrupted";
      case VIOLATION -> "the check ended at another violation";
    };
  }
}
