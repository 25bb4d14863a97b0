package lamport.checker.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import lamport.checker.engine.Exploration;
import lamport.checker.replay.Counterexample;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/**
 * The verdicts of one stage, and the search that they rest on.
 *
 * @param informative the requirements that nobody has promised, and that decide nothing
 */
public record ScopeResult(
    Stage stage,
    Map<Requirement, PropertyResult> findings,
    Exploration exploration,
    boolean hasGrants,
    List<Requirement> informative) {
  /** How much of the scope was tried. */
  public enum Coverage {
    COMPLETE,
    /** Every run up to some length. */
    PARTIAL,
    SAMPLED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Scope scope() {
    return stage.scope();
  }

  public Coverage coverage() {
    return exploration.isSampled()
        ? Coverage.SAMPLED
        : exploration.complete() ? Coverage.COMPLETE : Coverage.PARTIAL;
  }

  public Verdict verdict() {
    return Verdict.gravest(findings.values().stream().map(PropertyResult::verdict).toList());
  }

  /** The processes that request in no run, if all runs were searched. */
  public List<Integer> silent() {
    return IntStream.range(
            0,
            hasGrants
                    && coverage() == Coverage.COMPLETE
                    && !scope().limits(Bound.MAX_STEPS)
                    && !scope().limits(Bound.MAX_CLOCK)
                ? scope().processes()
                : 0)
        .filter(p -> !exploration.grants().requesters().contains(p))
        .boxed()
        .toList();
  }

  ScopeResult withFindings(Map<Requirement, PropertyResult> others) {
    return new ScopeResult(stage, others, exploration, hasGrants, informative);
  }

  /** The same with each pass made unknown, for a reason. */
  ScopeResult withoutPasses(String reason) {
    Map<Requirement, PropertyResult> open = new LinkedHashMap<>(findings);
    open.replaceAll(
        (requirement, own) ->
            own.verdict().isPass() && own.counterexample() == null
                ? PropertyResult.of(Verdict.UNKNOWN, reason)
                : own);
    return withFindings(open);
  }

  boolean endsTheCheck() {
    return counterexamples().stream().anyMatch(found -> !found.requirement().isOptional());
  }

  public List<Counterexample> counterexamples() {
    return runs().stream().filter(run -> !run.isWitness()).toList();
  }

  /** The counterexamples, and the runs that reach a goal. */
  public List<Counterexample> runs() {
    return findings.values().stream()
        .flatMap(one -> Optional.ofNullable(one.counterexample()).stream())
        .toList();
  }
}
