package lamport.checker.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.engine.Cost;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Limits;
import lamport.checker.engine.LivenessDoubt;
import lamport.checker.engine.Query;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.semantics.Bound;
import lamport.semantics.Contracts;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/** Runs the stages of a plan in order, and turns what they find into verdicts. */
public final class Checker {
  private final Subject subject;
  private final Plan plan;
  private final Observer observer;
  private final long start = RunningTime.nanos();

  /**
   * Whether an earlier stage was cut short. The check can then no longer pass, so later required
   * stages get only a tenth of their limits.
   */
  private boolean hasHitALimit;

  /** Whether the protocol has thrown in an earlier stage. Only the first exception is reported. */
  private boolean hasThrown;

  public Checker(Subject subject, Plan plan, Observer observer) {
    this.subject = subject;
    this.plan = plan;
    this.observer = observer;
  }

  /**
   * Runs the whole plan. The given engine only labels the result, since each stage has its own
   * explorer.
   */
  public CheckResult check(Engine engine) {
    List<StageResult> results = new ArrayList<>();
    List<Requirement> standing = new ArrayList<>(plan.requirements());
    List<Stage> stages = new ArrayList<>(plan.stages());
    LookAhead lookAhead = new LookAhead(plan, stages, this::judgeFromTheStart);
    while (results.size() < stages.size()) {
      Stage stage = stages.get(results.size());
      if (stage.isRedundant(results, stages)) {
        stages.remove(results.size());
        continue;
      }
      observer.started(stage);
      List<StageResult> early = lookAhead.after(results, standing);
      if (!early.isEmpty()) {
        // They take the place of no stage, so all the remaining ones count as skipped.
        stages.addAll(results.size(), early.stream().map(StageResult::stage).toList());
        results.addAll(early);
        break;
      }
      StageResult result = lookAhead.resultOf(stage, standing);
      results.add(result);
      result.counterexamples().forEach(observer::found);
      hasHitALimit |= wasCutShort(stage, result.exploration());
      hasThrown |= result.findings().containsKey(Requirement.NO_EXCEPTION);
      result.runs().forEach(found -> standing.remove(found.requirement()));
      boolean isDecided = !result.runs().isEmpty() && applicable(standing).isEmpty();
      if (isDecided
          || plan.isEndedBy(result)
          || result.exploration().limit() == Limit.INTERRUPT
          || secondsLeft() <= 0) {
        break;
      }
    }
    SideSearch searches = new SideSearch(plan.threads(), this::secondsLeft, observer);
    Vacuity vacuity = Vacuity.of(subject, results, searches);
    if (vacuity.isUndecided()) {
      int last = results.size() - 1;
      results.set(last, results.get(last).withoutPasses(Reason.Plain.VACUITY_UNDECIDED));
    }
    Plan followed = plan.withStages(stages);
    CheckResult result =
        new CheckResult(subject, engine, followed, results, vacuity.cause(), List.of(), Map.of());
    if (result.verdict() != Verdict.HOLDS) {
      return result;
    }
    List<Cost> costs =
        result.vacuity() == null && plan.measuresCosts()
            ? Costs.of(subject, results, searches)
            : List.of();
    return new CheckResult(
        subject,
        engine,
        followed,
        results,
        vacuity.cause(),
        costs,
        MissedGoals.of(result, searches));
  }

  private StageResult judgeFromTheStart(Stage stage, List<Requirement> standing) {
    List<Requirement> asked =
        standing.stream().filter(one -> stage.judges(one, subject.problem())).toList();
    return judge(stage, asked, Run.empty(stage.scope()));
  }

  /** Runs one stage and returns its verdicts. The search starts at the end of {@code leadIn}. */
  public StageResult judge(Stage stage, List<Requirement> requirements, Run leadIn) {
    Scope scope = stage.scope();
    // A scope that bounds clocks or steps already limits its runs, so it needs no depth limit.
    boolean bounded =
        scope.limits(Bound.MAX_STEPS) || (scope.limits(Bound.MAX_CLOCK) && subject.isClocked());
    boolean isRequired = stage.kind() == StageKind.REQUIRED;
    Limits limits = hasHitALimit && isRequired ? stage.limits().aTenth() : stage.limits();
    Control control =
        new Control(
            plan.threads(),
            limits.states(),
            limits.localSteps(),
            bounded ? Integer.MAX_VALUE : limits.depth());
    Query query =
        new Query(
            subject,
            leadIn,
            applicable(requirements),
            isRequired && !hasHitALimit,
            plan.decisive());
    return Supervisor.run(
        () -> {
          Exploration found = stage.explorer().explore(query, control);
          Exploration followed = LivenessFollowUp.of(found, stage, query, control);
          // If the follow-up found a violation, such as a livelock with endless states, the hints
          // on how to reduce the number of states would mislead.
          boolean isExplained = followed.violations().size() > found.violations().size();
          return resultOf(
              stage,
              findings(stage, requirements, followed, query, control),
              isExplained ? found.withHints(List.of()) : found);
        },
        control,
        Math.min(limits.seconds(), secondsLeft()),
        observer,
        () -> {
          Exploration nothing =
              Exploration.unfinished(Engine.EMBEDDED, Map.of(), 0, control.reached());
          return resultOf(stage, findings(stage, requirements, nothing, query, control), nothing);
        });
  }

  private StageResult resultOf(Stage stage, Map<Requirement, Finding> findings, Exploration found) {
    return new StageResult(stage, findings, found, subject.problem().hasGrants());
  }

  private Map<Requirement, Finding> findings(
      Stage stage, List<Requirement> asked, Exploration found, Query query, Control control) {
    Map<Requirement, Finding> findings = new LinkedHashMap<>();
    List<Requirement> reported = new ArrayList<>(subject.requirements());
    reported.add(Requirement.NO_EXCEPTION);
    boolean mayReorder = query.leadIn().steps().isEmpty();
    for (Requirement one : reported) {
      Run run = found.violations().get(one);
      if (run != null && !(hasThrown && one.equals(Requirement.NO_EXCEPTION))) {
        findings.put(one, Finding.of(Counterexample.of(subject, run, one, mayReorder)));
      } else if (asked.contains(one)) {
        findings.put(one, withoutViolation(one, stage, found, control));
      }
    }
    return findings;
  }

  /** Returns the requirements that apply to this protocol. */
  public List<Requirement> applicable(List<Requirement> requirements) {
    return requirements.stream().filter(subject.protocol()::isSubjectTo).toList();
  }

  private Finding withoutViolation(
      Requirement requirement, Stage stage, Exploration found, Control control) {
    Limit limit = found.limit();
    LivenessDoubt doubt = found.livenessDoubt();
    Finding exempt = Finding.ifExempt(requirement, subject);
    int unchecked = subject.specification().jml().missed();
    if (requirement.equals(Contracts.INSTANCE) && unchecked > 0) {
      return Finding.unknown(new Reason.UncheckedClauses(unchecked));
    } else if (exempt != null) {
      return exempt;
    } else if (limit == Limit.VIOLATION) {
      return Finding.unknown(Reason.Plain.UNFINISHED);
    } else if (limit != null
        && wasCutShort(stage, found)
        && !(requirement.isGoal() && limit.isCounted())) {
      long most = limit == Limit.STATES ? control.maxStates : control.maxLocalSteps;
      int depth = found.effort() instanceof Exploration.Searched searched ? searched.depth() : 0;
      return Finding.unknown(new Reason.LimitReached(limit, most, depth));
    } else if (found.isSampled() && !found.complete()) {
      return Finding.unknown(Reason.Plain.SAMPLING_STOPPED);
    } else if (found.violations().containsKey(Requirement.NO_EXCEPTION)
        || (!found.complete() && limit == null)) {
      return Finding.unknown(Reason.Plain.EXCEPTION);
    } else if (requirement instanceof Liveness && doubt != null && doubt.concerns(requirement)) {
      return Finding.unknown(new Reason.OpenLiveness(doubt));
    } else if (requirement.isGoal()) {
      return Finding.NOT_REACHED;
    }
    return Finding.of(
        found.complete() && !found.isSampled() ? Verdict.HOLDS : Verdict.NO_VIOLATION,
        Reason.Plain.NONE);
  }

  /**
   * Returns whether a limit ended the stage unexpectedly. A budgeted stage is meant to end at its
   * budget of states or steps. Running out of time or memory depends on the machine, so it never
   * leads to a pass.
   */
  private static boolean wasCutShort(Stage stage, Exploration found) {
    Limit limit = found.limit();
    return !found.complete()
        && limit != null
        && !(stage.kind() == StageKind.BUDGETED && limit.isCounted());
  }

  private double secondsLeft() {
    return plan.seconds() - (RunningTime.nanos() - start) / 1e9;
  }
}
