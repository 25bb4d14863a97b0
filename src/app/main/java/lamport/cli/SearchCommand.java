package lamport.cli;

import java.util.ArrayList;
import java.util.List;
import lamport.checker.check.Plan;
import lamport.checker.check.Stage;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.course.exercise.Exercise;
import lamport.io.BadInput;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that searches the runs of a protocol, within a scope and within limits. */
abstract class SearchCommand extends ProtocolCommand {
  private static final int MOST_THREADS = 1024;

  @Parameters(
      paramLabel = LABEL,
      description = DESCRIPTION + " By default: lamport, except for ui.")
  List<String> arguments = new ArrayList<>();

  @Mixin ScopeOptions scope = new ScopeOptions();

  @Option(names = "--threads", paramLabel = "T", description = "By default, one per core.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--time-limit", paramLabel = "SECONDS", description = "Give up after this long.")
  @Nullable Double seconds;

  final Subject load() {
    String named = scope.properties;
    Exercise exercise = exercise();
    List<String> asked =
        named != null
            ? Requirement.namesIn(named)
            : exercise != null && specs.isEmpty() ? exercise.propertyNames() : null;
    Subject subject = load(arguments, asked);
    if (!isHandedIn) { // A teacher's options are for a whole class, with and without timers.
      scope.requireApplying(subject.problem());
    }
    return subject;
  }

  /** What the exercise says, or else the protocol's annotations. */
  final ProtocolAnnotations declarations(Subject subject) {
    Exercise exercise = exercise();
    if (exercise == null) {
      return ProtocolAnnotations.of(subject);
    }
    ProtocolAnnotations imposed = exercise.declarationsFor(subject);
    // A specification that is named beside it is meant to be checked.
    return specs.isEmpty() ? imposed : imposed.alsoChecking(subject.specification().requirements());
  }

  final List<Requirement> requirements(Subject subject, ProtocolAnnotations declared) {
    String named = scope.properties;
    if (isHandedIn && named != null) {
      // A property that the student has not stated costs its own points, and no others.
      List<Requirement> asked =
          Requirement.namesIn(named).stream().map(Requirement::unresolved).toList();
      return subject.requirements().stream().filter(asked::contains).toList();
    }
    return scope.requirements(subject.requirements(), declared.requirements());
  }

  final Plan plan(
      List<Stage> stages, Subject subject, ProtocolAnnotations declared, boolean keepsGoing) {
    return new Plan(
        stages,
        requirements(subject, declared),
        scope.properties == null ? declared : declared.withAllDeciding(),
        secondsOr(Double.POSITIVE_INFINITY),
        threads(),
        keepsGoing,
        !isHandedIn);
  }

  final int threads() {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new BadInput("--threads takes a whole number from 1 to " + MOST_THREADS);
    }
    return threads;
  }

  final double secondsOr(double otherwise) {
    Double given = seconds;
    if (given != null && !(given > 0)) {
      throw new BadInput("--time-limit takes a number of seconds above 0");
    }
    return given == null ? otherwise : given;
  }
}
