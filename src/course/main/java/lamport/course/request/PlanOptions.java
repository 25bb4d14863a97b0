package lamport.course.request;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import lamport.checker.check.DefaultPlan;
import lamport.checker.check.Plan;
import lamport.checker.check.Stage;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Limits;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ScopeSettings;
import lamport.io.BadInput;
import lamport.io.Listener;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.views.report.HintWording;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The options that say how far a check goes. They make its {@link Plan}. */
public final class PlanOptions {
  /** The limits on a scope that the user or an exercise chose. Only the depth is limited. */
  static final Limits OF_A_NAMED_SCOPE =
      new Limits(Long.MAX_VALUE, Long.MAX_VALUE, Double.POSITIVE_INFINITY, 2000);

  private static final int MOST_EFFORT = 1000;

  @Option(
      names = "--keep-going",
      description = "After any violation, go on with the other properties.")
  public boolean keepsGoing;

  @Option(
      names = "--ignore-annotations",
      description = "Take no notice of @Promises and @Processes, as grading does.")
  public boolean ignoresAnnotations;

  @Option(
      names = "--max-states",
      paramLabel = "S",
      description = "Give up on a scope with more states.")
  public @Nullable Long maxStates;

  @Option(
      names = "--effort",
      paramLabel = "K",
      description = "Give the default plan K times its budgets of states and steps.")
  public @Nullable Integer effort;

  @Option(
      names = "--no-reduce",
      description = "Visit every state, even of a large scope. It is slower, and finds the same.")
  public boolean visitsEveryState;

  Plan plan(
      SearchRequest search,
      Subject subject,
      boolean isForJpf,
      boolean measuresCosts,
      Listener listener) {
    Exercise exercise = search.exercise();
    ProtocolAnnotations declared =
        exercise == null && ignoresAnnotations
            ? ProtocolAnnotations.ignoredFor(subject)
            : search.declarations(subject);
    List<Stage> stages =
        exercise == null
            ? stages(search, subject, declared, isForJpf)
            : exercise.scopes().stagesFor(subject, declared, OF_A_NAMED_SCOPE);
    Plan plan = search.plan(stages, subject, declared, decisive(exercise), measuresCosts);
    boolean isUnlimited =
        maxStates == null && search.seconds == null && search.scope.settings().namesASize();
    if (isUnlimited && subject.isClocked() && stages.get(0).scope().isEndless()) {
      listener.note(HintWording.ENDLESS_SCOPE + " Ctrl-C shows how far it got.");
    }
    return visitsEveryState ? plan.ofEveryState() : plan;
  }

  Plan planIn(Scope scope, SearchRequest search, Subject subject) {
    Limits limits =
        OF_A_NAMED_SCOPE
            .withStates(Objects.requireNonNullElse(maxStates, OF_A_NAMED_SCOPE.states()))
            .withSeconds(search.secondsOr(OF_A_NAMED_SCOPE.seconds()));
    List<Stage> stages = List.of(Stage.required(scope, new EmbeddedEngine(), limits));
    return search.plan(
        stages, subject, search.declarations(subject), decisive(null), /* measuresCosts= */ true);
  }

  private Predicate<Requirement> decisive(@Nullable Exercise exercise) {
    return keepsGoing
        ? Plan.KEEP_GOING
        : exercise == null ? Plan.UNLESS_OPTIONAL : exercise::isNeededForAllPoints;
  }

  private List<Stage> stages(
      SearchRequest search, Subject subject, ProtocolAnnotations declared, boolean isForJpf) {
    ScopeSettings settings = search.scope.settings();
    Limits defaults = settings.namesASize() ? OF_A_NAMED_SCOPE : EmbeddedEngine.DEFAULT_LIMITS;
    long states = maxStates == null ? defaults.states() : maxStates;
    int times = effort == null ? 1 : effort;
    if (states < 1) {
      throw new BadInput("--max-states takes a whole number from 1 up");
    } else if (times < 1 || times > MOST_EFFORT) {
      throw new BadInput("--effort takes a whole number from 1 to " + MOST_EFFORT);
    } else if (times > 1 && settings.namesASize()) {
      throw new BadInput("--effort is for the default plan; a scope that you name has no budget");
    }
    Limits each = defaults.withStates(states).withSeconds(search.secondsOr(defaults.seconds()));
    Problem problem = subject.problem();
    Scope smallest = declared.nearestTo(problem.smallest());
    if (settings.namesASize()) {
      return List.of(
          Stage.required(search.scope.searchable(problem, smallest), new EmbeddedEngine(), each));
    }

    return new DefaultPlan(
            subject,
            declared,
            search.scope.scope(problem, smallest),
            Set.copyOf(settings.values().keySet()),
            each,
            times)
        .stages(isForJpf);
  }
}
