package lamport.course.request;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lamport.checker.check.Plan;
import lamport.checker.check.Stage;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.course.exercise.Exercise;
import lamport.io.BadInput;
import lamport.io.Listener;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A protocol whose runs are to be searched, within a scope and within limits. */
public final class SearchRequest extends ProtocolRequest {
  private static final int MOST_THREADS = 1024;

  @Mixin public ScopeOptions scope = new ScopeOptions();

  @Option(names = "--threads", paramLabel = "T", description = "By default, one per core.")
  public int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--time-limit", paramLabel = "SECONDS", description = "Give up after this long.")
  public @Nullable Double seconds;

  @Parameters(
      paramLabel = LABEL,
      description = DESCRIPTION + " By default: lamport, except for ui.")
  void name(List<String> words) {
    arguments = words;
  }

  public Subject load(Listener listener) {
    String named = scope.properties;
    Exercise exercise = exercise();
    List<String> asked =
        named != null
            ? Requirement.namesIn(named)
            : exercise != null && specs.isEmpty() ? exercise.propertyNames() : null;
    Subject subject = load(asked, listener);
    scope.requireApplying(subject.problem());
    return subject;
  }

  /** A value that is equal for two requests if {@link #load} gives the same subject for both. */
  List<Object> identity() {
    return List.of(
        arguments,
        classPath,
        sourcePath,
        specs,
        Stream.of(className, kind, exerciseName, scope.properties).map(String::valueOf).toList());
  }

  /** Loads the protocol as it was written, without code that checks its JML. */
  Subject loadWithoutJml(Listener listener) {
    return load(List.of(), listener);
  }

  /**
   * Returns the properties and sizes to check, from the exercise or else from the protocol's
   * annotations.
   */
  public ProtocolAnnotations declarations(Subject subject) {
    Exercise exercise = exercise();
    if (exercise == null) {
      return ProtocolAnnotations.of(subject);
    }
    ProtocolAnnotations imposed = exercise.declarationsFor(subject);
    // The properties of a --spec file are checked in addition to the exercise's.
    return specs.isEmpty() ? imposed : imposed.alsoChecking(subject.specification().requirements());
  }

  public Plan plan(
      List<Stage> stages,
      Subject subject,
      ProtocolAnnotations declared,
      Predicate<Requirement> decisive,
      boolean measuresCosts) {
    return new Plan(
        stages,
        scope.requirements(subject.requirements(), declared.requirements()),
        scope.properties == null ? declared : declared.withAllDeciding(),
        secondsOr(Double.POSITIVE_INFINITY),
        threads(),
        decisive,
        measuresCosts);
  }

  int threads() {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new BadInput("--threads takes a whole number from 1 to " + MOST_THREADS);
    }
    return threads;
  }

  double secondsOr(double otherwise) {
    Double given = seconds;
    if (given != null && !(given > 0)) {
      throw new BadInput("--time-limit takes a number of seconds above 0");
    }
    return given == null ? otherwise : given;
  }
}
