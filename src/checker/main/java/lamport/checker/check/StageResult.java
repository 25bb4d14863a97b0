package lamport.checker.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.engine.Exploration;
import lamport.checker.replay.Counterexample;
import lamport.checker.search.Limit;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/** The verdicts of one stage, and the search that they rest on. */
public record StageResult(
    Stage stage, Map<Requirement, Finding> findings, Exploration exploration, boolean hasGrants) {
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

  /**
   * Returns the processes that make no request in any run. It is empty unless all runs were
   * searched.
   */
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

  StageResult withStage(Stage other) {
    return new StageResult(other, findings, exploration, hasGrants);
  }

  StageResult withFindings(Map<Requirement, Finding> others) {
    return new StageResult(stage, others, exploration, hasGrants);
  }

  /**
   * Returns a copy in which every pass is unknown for the given reason, except for reached goals.
   */
  StageResult withoutPasses(Reason reason) {
    Map<Requirement, Finding> open = new LinkedHashMap<>(findings);
    open.replaceAll(
        (requirement, own) ->
            own.verdict().isPass() && own.counterexample() == null ? Finding.unknown(reason) : own);
    return withFindings(open);
  }

  /** Returns whether memory ran out, or a required stage hit any limit. */
  public boolean reachedALimit() {
    Limit limit = exploration.limit();
    return limit == Limit.MEMORY
        || (limit != null && limit != Limit.VIOLATION && stage.kind() == StageKind.REQUIRED);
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
