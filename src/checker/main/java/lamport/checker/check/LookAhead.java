package lamport.checker.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Limits;
import lamport.checker.replay.Run;
import lamport.checker.search.Limit;
import lamport.checker.simulate.Sampler;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Plays sampled runs before their turn in the plan, so that a mistake which they show at once need
 * not wait for the large searches. It changes only how soon a violation ends the check. If it finds
 * none, each stage gives the result that it would have given anyway.
 *
 * <p>There are two looks. Once the searches stop being tiny, it plays the first few runs of every
 * sampled stage. After the required searches, it plays the plain random runs in full.
 *
 * <p>A mistake often makes even the smallest scope endless. So until the first look, each search is
 * tried with a small budget. It gets its full limits only if neither that nor the look ends the
 * check.
 */
final class LookAhead {
  private static final int STATES_OF_TINY_SEARCHES = 10_000;

  // The budget with which a search is tried until the first look.
  private static final int STATES_OF_A_TRY = 100_000;
  private static final int LOCAL_STEPS_OF_A_TRY = 20_000;

  /** The budget of each search for a shorter run, in a scope that resembles the sample. */
  private static final Limits NEAR = new Limits(200_000, 40_000, Double.POSITIVE_INFINITY, 200);

  /** No further one of those searches begins once they have stored this many states. */
  private static final int STATES_NEAR_A_SAMPLE = 100_000;

  private record Played(Stage stage, List<Requirement> standing, StageResult result) {}

  private final Plan plan;
  private final List<Stage> stages;
  private final BiFunction<Stage, List<Requirement>, StageResult> judge;
  private final List<Played> played = new ArrayList<>();
  private boolean hasPlayedFirstFew;
  private boolean hasPlayedRandomRuns;

  /** The function runs a stage on some requirements. */
  LookAhead(
      Plan plan, List<Stage> stages, BiFunction<Stage, List<Requirement>, StageResult> judge) {
    this.plan = plan;
    this.stages = stages;
    this.judge = judge;
  }

  /**
   * Takes the looks that are due after some stages. Returns no results, or those that end the
   * check.
   *
   * @param standing the requirements that no stage has violated yet
   */
  List<StageResult> after(List<StageResult> done, List<Requirement> standing) {
    if (Stream.concat(standing.stream(), Stream.of(Requirement.NO_EXCEPTION))
        .noneMatch(plan.decisive())) {
      return List.of();
    }
    List<Stage> remaining = stages.subList(done.size(), stages.size());
    boolean isPastRequired = !done.isEmpty() && remaining.get(0).kind() != StageKind.REQUIRED;
    long states = done.stream().mapToLong(result -> result.exploration().states()).sum();
    StageResult found = null;
    if (!hasPlayedFirstFew && (isPastRequired || states >= STATES_OF_TINY_SEARCHES)) {
      hasPlayedFirstFew = true;
      found = playFirstFew(remaining, standing);
    }
    if (found == null && !hasPlayedRandomRuns && isPastRequired) {
      hasPlayedRandomRuns = true;
      found = playRandomRuns(remaining, standing);
    }
    if (found != null) {
      return List.of(searchedNear(found, remaining, standing));
    }
    return hasPlayedFirstFew ? List.of() : tryNext(remaining, standing);
  }

  /** Runs a stage, unless it has been played already on the same requirements. */
  @SuppressWarnings("ReferenceEquality") // A record's first equals() is slow to link.
  StageResult resultOf(Stage stage, List<Requirement> standing) {
    return played.stream()
        .filter(one -> one.stage == stage && one.standing.equals(standing))
        .map(Played::result)
        .findFirst()
        .orElseGet(() -> judge.apply(stage, standing));
  }

  /** Searches the next scope with a small budget, and takes the first look if that runs out. */
  private List<StageResult> tryNext(List<Stage> remaining, List<Requirement> standing) {
    Stage next = remaining.get(0);
    Limits full = next.limits();
    if (next.kind() != StageKind.REQUIRED
        || full.states() <= STATES_OF_A_TRY
        || remaining.stream().noneMatch(later -> later.kind() == StageKind.SAMPLED)) {
      return List.of();
    }
    Limits small = new Limits(STATES_OF_A_TRY, LOCAL_STEPS_OF_A_TRY, full.seconds(), full.depth());
    StageResult tried = judge.apply(Stage.budgeted(next.scope(), next.explorer(), small), standing);
    Limit limit = tried.exploration().limit();
    if (limit == null || limit == Limit.TIME || limit == Limit.INTERRUPT) {
      // The full limits would have changed nothing.
      played.add(new Played(next, List.copyOf(standing), tried.withStage(next)));
      return List.of();
    } else if (plan.isEndedBy(tried)) {
      return List.of(tried);
    } else if (tried.findings().containsKey(Requirement.NO_EXCEPTION)) {
      return List.of(); // The sampled runs would report that exception a second time.
    }
    hasPlayedFirstFew = true;
    List<Requirement> open = new ArrayList<>(standing);
    tried.runs().forEach(run -> open.remove(run.requirement()));
    StageResult found = playFirstFew(remaining, open);
    return found == null
        ? List.of()
        : List.of(tried, searchedNear(found, remaining.subList(1, remaining.size()), open));
  }

  private @Nullable StageResult playFirstFew(List<Stage> remaining, List<Requirement> standing) {
    List<Requirement> decisive =
        standing.stream().filter(plan.decisive()).filter(one -> !one.isGoal()).toList();
    for (Stage stage : remaining) {
      if (stage.explorer() instanceof Sampler sampler && !decisive.isEmpty()) {
        StageResult result =
            judge.apply(stage.by(sampler.firstFew().until(plan.decisive())), decisive);
        if (plan.isEndedBy(result)) {
          return result;
        } else if (result.exploration().limit() != null) {
          break;
        }
      }
    }
    return null;
  }

  private @Nullable StageResult playRandomRuns(List<Stage> remaining, List<Requirement> standing) {
    for (Stage stage : remaining) {
      if (stage.explorer() instanceof Sampler sampler
          && (stage.dimension() == Dimension.ROUNDS || stage.dimension() == Dimension.PROCESSES)) {
        StageResult result = judge.apply(stage.by(sampler.until(plan.decisive())), standing);
        if (plan.isEndedBy(result)) {
          return result;
        } else if (!result.runs().isEmpty() || !result.exploration().complete()) {
          break; // The check goes on, and an earlier stage may have a shorter run to show.
        }
        played.add(new Played(stage, List.copyOf(standing), result));
      }
    }
    return null;
  }

  /**
   * A search gives a shortest run, so this tries the scopes that resemble the sample, and the other
   * required ones with a tenth of the budget. It returns the sample if they show nothing.
   */
  private StageResult searchedNear(
      StageResult sampled, List<Stage> remaining, List<Requirement> standing) {
    Run sample = sampled.counterexamples().get(0).run();
    long states = 0;
    for (Stage stage : remaining) {
      boolean isNear =
          stage.kind() != StageKind.SAMPLED
              && states < STATES_NEAR_A_SAMPLE
              && isNear(stage.scope(), sample);
      if (isNear || stage.kind() == StageKind.REQUIRED) {
        Stage brief =
            Stage.budgeted(stage.scope(), stage.explorer(), isNear ? NEAR : NEAR.aTenth());
        StageResult searched = judge.apply(brief, standing);
        if (plan.isEndedBy(searched)) {
          return searched;
        }
        Exploration search = searched.exploration();
        states += !isNear ? 0 : search.complete() ? search.states() : STATES_NEAR_A_SAMPLE;
      }
    }
    return sampled;
  }

  /**
   * Whether a scope contains the run, or also has several rounds and no more processes. No scope is
   * near a run with large counters, or with endless requests.
   */
  private static boolean isNear(Scope scope, Run run) {
    boolean keepsRequesting = run.loops() && requestsFrom(run.loopStart(), run) > 0;
    if (keepsRequesting || run.folded() > 0 || scope.processes() > run.scope().processes()) {
      return false;
    } else if (run.mostRounds() > 1 && scope.get(Bound.ROUNDS) > 1) {
      return true;
    }
    Scope needed =
        run.scope()
            .with(Bound.REQUESTS, Math.max(1, requestsFrom(0, run)))
            .with(Bound.ROUNDS, Math.max(1, run.mostRounds()));
    return Stream.of(Bound.values()).allMatch(bound -> needed.get(bound) <= scope.get(bound));
  }

  private static int requestsFrom(int first, Run run) {
    return (int) run.steps().stream().skip(first).filter(step -> step.action.startsRound).count();
  }
}
