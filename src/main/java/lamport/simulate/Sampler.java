package lamport.simulate;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import lamport.engine.Exploration;
import lamport.engine.Explorer;
import lamport.guard.GuardedProtocol;
import lamport.io.Text;
import lamport.load.ProtocolSubject;
import lamport.load.Subject;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;
import lamport.specs.Step;

/** Looks for violations in seeded runs on the plain world. */
public final class Sampler implements Explorer {
  /** Which runs to make: at most so many, and no new one after so many steps in all. */
  public record Batch(long seed, long runs, long steps) {}

  /** Makes the workload for one pass. */
  private interface Source {
    Workload of(GuardedProtocol protocol, Scope scope, Set<Property> properties);
  }

  /** Whatever a protocol does, a run in the default plan counts as at least this many steps. */
  private static final int LEAST_STEPS = 10;

  private final Source source;
  private final Batch batch;
  private final IntPredicate supports;

  /** Whether it is a stage of the default plan, whose scope only names the faults. */
  private final boolean isStage;

  private Sampler(Source source, Batch batch, IntPredicate supports, boolean isStage) {
    this.source = source;
    this.batch = batch;
    this.supports = supports;
    this.isStage = isStage;
  }

  /** So many runs in the scope itself, up to the first violation. */
  public static Sampler inScope(long seed, long runs, Schedule schedule, IntPredicate supports) {
    return new Sampler(
        (protocol, scope, properties) -> Workloads.inScope(scope, schedule, !protocol.isTrusted()),
        new Batch(seed, runs, Long.MAX_VALUE),
        supports,
        false);
  }

  /** Short runs at each of the sizes. A failure is shrunk to any size that is supported. */
  public static Sampler anySize(List<Integer> sizes, IntPredicate supports, long steps) {
    return stage((protocol, scope, properties) -> Workloads.anySize(scope, sizes), supports, steps);
  }

  public static Sampler starvation(List<Integer> sizes, long steps) {
    return stage(
        (protocol, scope, properties) -> Workloads.starvation(scope, sizes),
        sizes::contains,
        steps);
  }

  public static Sampler manyRounds(List<Integer> sizes, long steps) {
    return stage(
        (protocol, scope, properties) -> Workloads.manyRounds(scope, sizes),
        sizes::contains,
        steps);
  }

  public static Sampler largeStamps(List<Integer> sizes, long steps) {
    return stage(
        (protocol, scope, properties) -> LargeStamps.of(protocol, scope, sizes, properties),
        sizes::contains,
        steps);
  }

  private static Sampler stage(Source source, IntPredicate supports, long steps) {
    return new Sampler(source, new Batch(1, steps / LEAST_STEPS, steps), supports, true);
  }

  /** A run ends at its first violation, so after each the trials are played again without it. */
  @Override
  public Exploration explore(
      Subject subject, Scope scope, Set<Property> properties, Control control) {
    GuardedProtocol protocol = ((ProtocolSubject) subject).protocol();
    Set<Property> standing = new HashSet<>(properties);
    Map<Property, Run> violations = new EnumMap<>(Property.class);
    boolean seeksLoop = Property.livenessIn(properties) == Property.III;
    while (true) {
      boolean stopsAtStall = seeksLoop && standing.contains(Property.III);
      Trials trials =
          new Trials(
              protocol,
              source.of(protocol, scope, standing),
              standing,
              batch,
              control,
              outcome ->
                  outcome.broken() == null
                      ? outcome.isStalled() && stopsAtStall
                      : !violations.containsKey(outcome.broken()));
      Exploration found = trials.playAll();
      Trials.Outcome failure = trials.failure();
      if (failure != null) {
        Property property = Objects.requireNonNullElse(failure.broken(), Property.III);
        Trial trial = trials.trial(failure.number());
        Run run = new FailedTrial(subject, trials, trial, supports, control).counterexample();
        seeksLoop &= !failure.isStalled();
        if (run == null) {
          continue;
        }
        violations.put(property, isStage ? tightened(run) : run);
        standing.remove(property);
        if (!isStage) {
          found.hints.add(origin(failure, trial, run));
        } else if (!standing.isEmpty() && property != Property.EXCEPTION) {
          continue;
        }
      }
      found.violations.putAll(violations);
      return found;
    }
  }

  private String origin(Trials.Outcome failure, Trial trial, Run run) {
    return "It was run "
        + (failure.number() + 1)
        + " of seed "
        + batch.seed
        + trial.note()
        + ". It is shown "
        + (run.loops() ? "as a loop, in " : "shrunk to ")
        + Text.count(run.steps().size(), "step")
        + " of "
        + Text.count(run.scope().processes(), "process")
        + ".";
  }

  /** The same run in a scope with no more rounds and application messages than it takes. */
  private static Run tightened(Run run) {
    int[] requests = new int[run.scope().processes()];
    int appMessages = 0;
    for (Step step : run.steps()) {
      requests[step.process] += step.kind == Step.Kind.REQUEST ? 1 : 0;
      appMessages += step.kind == Step.Kind.APP_SEND ? 1 : 0;
    }
    int rounds = Math.max(1, Arrays.stream(requests).max().orElse(0));
    return run.in(
        run.scope()
            .with(Bound.APP_MESSAGES, appMessages)
            .with(Bound.ROUNDS, run.loops() ? Scope.UNBOUNDED : rounds));
  }
}
