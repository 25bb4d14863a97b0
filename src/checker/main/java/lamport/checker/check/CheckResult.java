package lamport.checker.check;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.check.StageResult.Coverage;
import lamport.checker.engine.Cost;
import lamport.checker.engine.Engine;
import lamport.checker.guard.SourceLine;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.semantics.Contracts;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The result of a whole check.
 *
 * @param stages the results of the stages that ran, in the plan's order
 * @param vacuity why a pass is vacuous, such as that no request is ever granted; otherwise null
 * @param costs measured only if the check holds, and the plan asks for them
 * @param missedGoals for a goal that is reached, the numbers of processes at which it never is
 */
public record CheckResult(
    Subject subject,
    Engine engine,
    Plan plan,
    List<StageResult> stages,
    @Nullable String vacuity,
    List<Cost> costs,
    Map<Requirement, List<Integer>> missedGoals) {
  public Verdict verdict() {
    Map<Requirement, Finding> deciding = findings();
    plan.declared().informative().forEach(deciding::remove);
    return plan.requirements().isEmpty() && deciding.isEmpty()
        ? Verdict.NOT_APPLICABLE
        : Verdict.gravest(deciding.values().stream().map(Finding::verdict).toList());
  }

  /** Returns the number of stages that did not run because the check ended early. */
  public int skipped() {
    return plan.stages().size() - stages.size();
  }

  /** Each requirement's verdict over the whole check. */
  public Map<Requirement, Finding> findings() {
    Map<Requirement, Finding> overall = new TreeMap<>(subject.reportOrder());
    for (StageResult scope : stages) {
      scope
          .findings()
          .forEach((requirement, own) -> overall.merge(requirement, own, CheckResult::join));
    }
    overall.replaceAll(this::concluded);
    return overall;
  }

  public List<Counterexample> counterexamples() {
    return stages.stream().flatMap(scope -> scope.counterexamples().stream()).toList();
  }

  /**
   * Returns the runs to show: first counterexamples, then runs that reach a goal, then runs that
   * violate a property which does not count towards the verdict. The last group is left out if the
   * verdict is "violated", because it would distract from the real violation.
   */
  public List<Counterexample> runs() {
    return stages.stream()
        .flatMap(scope -> scope.runs().stream())
        .filter(run -> decides(run.requirement()) || verdict() != Verdict.VIOLATED)
        .sorted(
            Comparator.comparing(run -> !decides(run.requirement()) ? 2 : run.isWitness() ? 1 : 0))
        .toList();
  }

  /** Whether a requirement counts towards the verdict. */
  public boolean decides(Requirement requirement) {
    return !plan.declared().informative().contains(requirement);
  }

  /**
   * Returns the source lines of the protocol that no run reached, or null unless the verdict is
   * "holds" and every required stage was completed. This also works with JPF, because the embedded
   * engine searches the same scopes first and records the lines.
   */
  public @Nullable List<SourceLine> unreachedLines() {
    boolean isFinished =
        skipped() == 0
            && stages.stream()
                .filter(scope -> scope.stage().kind() == StageKind.REQUIRED)
                .allMatch(scope -> scope.coverage() == Coverage.COMPLETE);
    return verdict() == Verdict.HOLDS && isFinished ? subject.protocol().unreachedLines() : null;
  }

  /**
   * Returns the JML clauses that were never evaluated. The list is empty if the check ended early
   * or a clause was violated.
   */
  public List<String> clausesThatNeverRan() {
    Finding own = findings().get(Contracts.INSTANCE);
    return own == null || own.counterexample() != null || skipped() > 0
        ? List.of()
        : subject.specification().jml().neverRan();
  }

  /**
   * Turns the joined finding of all stages into the final one. For example, a pass becomes unknown
   * if stages were skipped, and a goal that no stage reached becomes violated or unknown.
   */
  private Finding concluded(Requirement requirement, Finding joint) {
    List<Integer> missed = missedGoals.get(requirement);
    if (missed != null) {
      return new Finding(joint.verdict(), new Reason.MissedAt(missed), joint.counterexample());
    }
    boolean isUnreached = joint.verdict() == Verdict.NOT_REACHED;
    if (skipped() > 0 && joint.counterexample() == null) {
      Finding open =
          Finding.unknown(
              plan.isEndedBy(stages.get(stages.size() - 1))
                  ? Reason.Plain.UNFINISHED
                  : new Reason.SkippedStages(skipped()));
      if (isUnreached
          || joint.verdict().isPass()
          || (open.isUnfinished()
              && joint.verdict() == Verdict.UNKNOWN
              && (threw() || joint.reason() == Reason.Plain.SAMPLING_STOPPED))) {
        return open;
      }
    }
    if (requirement.equals(Contracts.INSTANCE)
        && joint.verdict().isPass()
        && subject.specification().jml().noneRan()) {
      return Finding.of(Verdict.NOT_APPLICABLE, Reason.Plain.NO_CLAUSE_RAN);
    } else if (!isUnreached) {
      return joint;
    }
    return stages.stream().anyMatch(scope -> scope.coverage() == Coverage.COMPLETE)
        ? Finding.of(Verdict.VIOLATED, Reason.Plain.GOAL_NEVER_TRUE)
        : Finding.unknown(Reason.Plain.GOAL_NOT_FOUND);
  }

  private boolean threw() {
    return stages.get(stages.size() - 1).findings().containsKey(Requirement.NO_EXCEPTION);
  }

  /**
   * Combines the findings of two stages. A finding with a run wins, and otherwise the graver one.
   * But "holds" from a complete search is not weakened by "no violation" from an incomplete one.
   */
  private static Finding join(Finding earlier, Finding later) {
    if (later.counterexample() != null && earlier.counterexample() == null) {
      return later;
    } else if (earlier.verdict().isPass() && later.verdict().isPass()) {
      return earlier.verdict() == Verdict.HOLDS
          ? earlier
          : Finding.of(later.verdict(), Reason.Plain.NONE);
    }
    return later.verdict().compareTo(earlier.verdict()) > 0 ? later : earlier;
  }
}
