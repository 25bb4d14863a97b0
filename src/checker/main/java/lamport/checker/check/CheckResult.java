package lamport.checker.check;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.checker.engine.Cost;
import lamport.checker.engine.Engine;
import lamport.checker.guard.SourceLine;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.io.Text;
import lamport.semantics.Contracts;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The result of a whole check.
 *
 * @param scopes one for each of the plan's first stages
 * @param vacuity why a pass says little, if it does
 * @param costs measured only if the check holds, and the plan asks for them
 */
public record CheckResult(
    Subject subject,
    Engine engine,
    Plan plan,
    List<ScopeResult> scopes,
    @Nullable String vacuity,
    List<Cost> costs) {
  public Verdict verdict() {
    Map<Requirement, PropertyResult> deciding = findings();
    plan.declared().informative().forEach(deciding::remove);
    return Verdict.gravest(deciding.values().stream().map(PropertyResult::verdict).toList());
  }

  /** How many stages the check ended before. */
  public int skipped() {
    return plan.stages().size() - scopes.size();
  }

  /** Each requirement's verdict over the whole check. */
  public Map<Requirement, PropertyResult> findings() {
    Map<Requirement, PropertyResult> overall = new TreeMap<>(subject.reportOrder());
    for (ScopeResult scope : scopes) {
      scope
          .findings()
          .forEach((requirement, own) -> overall.merge(requirement, own, CheckResult::join));
    }
    overall.replaceAll(this::concluded);
    return overall;
  }

  public List<Counterexample> counterexamples() {
    return scopes.stream().flatMap(scope -> scope.counterexamples().stream()).toList();
  }

  /** The counterexamples and the witnesses. Those that decide nothing come last. */
  public List<Counterexample> runs() {
    return scopes.stream()
        .flatMap(scope -> scope.runs().stream())
        .sorted(
            Comparator.comparing(run -> plan.declared().informative().contains(run.requirement())))
        .toList();
  }

  /** The runs that reach a goal. */
  public List<Counterexample> witnesses() {
    return scopes.stream()
        .flatMap(scope -> scope.runs().stream())
        .filter(Counterexample::isWitness)
        .toList();
  }

  /**
   * The lines of the user's protocol that no run reached. Null unless the check holds with nothing
   * cut short. What JPF searches the embedded engine has searched before, so its runs count too.
   */
  public @Nullable List<SourceLine> unreachedLines() {
    boolean isFinished =
        skipped() == 0
            && scopes.stream()
                .filter(scope -> scope.stage().kind() == Stage.StageKind.REQUIRED)
                .allMatch(scope -> scope.coverage() == ScopeResult.Coverage.COMPLETE);
    return verdict() == Verdict.HOLDS && isFinished ? subject.protocol().unreachedLines() : null;
  }

  /** The JML clauses that no run put to the test, unless the check ended early. */
  public List<String> clausesThatNeverRan() {
    PropertyResult own = findings().get(Contracts.INSTANCE);
    return own == null || own.counterexample() != null || skipped() > 0
        ? List.of()
        : subject.specification().jml().neverRan();
  }

  /** What the stages' joint verdict comes to, given how the check ended. */
  private PropertyResult concluded(Requirement requirement, PropertyResult joint) {
    boolean isUnreached = joint.verdict() == Verdict.NOT_REACHED;
    if (skipped() > 0 && joint.counterexample() == null) {
      PropertyResult open =
          plan.keepsGoing() || !scopes.get(scopes.size() - 1).endsTheCheck()
              ? PropertyResult.of(
                  Verdict.UNKNOWN, Text.count(skipped(), "stage") + " went unsearched")
              : PropertyResult.UNFINISHED;
      if (isUnreached
          || joint.verdict().isPass()
          || (open.isUnfinished() && joint.verdict() == Verdict.UNKNOWN && threw())) {
        return open;
      }
    }
    if (requirement.equals(Contracts.INSTANCE)
        && joint.verdict().isPass()
        && subject.specification().jml().noneRan()) {
      return PropertyResult.of(Verdict.NOT_APPLICABLE, "none of its clauses ever ran");
    } else if (!isUnreached) {
      return joint;
    }
    return scopes.stream().anyMatch(scope -> scope.coverage() == ScopeResult.Coverage.COMPLETE)
        ? PropertyResult.of(
            Verdict.VIOLATED,
            requirement
                + " is true in no state that this check reached. A larger run may reach it.")
        : PropertyResult.of(
            Verdict.UNKNOWN, "no run reached it, but no scope was searched in full");
  }

  private boolean threw() {
    return scopes.get(scopes.size() - 1).findings().containsKey(Requirement.NO_EXCEPTION);
  }

  /** A property that holds in a complete scope, and that nothing else refutes, holds. */
  private static PropertyResult join(PropertyResult earlier, PropertyResult later) {
    if (later.counterexample() != null && earlier.counterexample() == null) {
      return later;
    } else if (earlier.verdict().isPass() && later.verdict().isPass()) {
      return earlier.verdict() == Verdict.HOLDS ? earlier : PropertyResult.of(later.verdict(), "");
    }
    return later.verdict().compareTo(earlier.verdict()) > 0 ? later : earlier;
  }
}
