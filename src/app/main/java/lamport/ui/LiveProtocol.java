package lamport.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.replay.Run;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ScopeSettings;
import lamport.course.request.SearchRequest;
import lamport.course.request.SteppingRequest;
import lamport.io.Locations;
import lamport.io.TextFiles;
import lamport.io.child.Child;
import lamport.io.child.JvmSettings;
import lamport.semantics.Bound;
import lamport.semantics.Requesters;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A protocol whose files may change, with the options that the user gave. */
public final class LiveProtocol {
  final SteppingRequest request;
  final CheckJvms checkJvms = new CheckJvms();

  /** The run that a new tab starts with, if a file has given one. */
  final @Nullable Run saved;

  /** The exercise's file, and the file with its predicates. */
  private volatile List<Path> exerciseFiles;

  /** The exercise's title and task; empty without an exercise. */
  volatile String task = "";

  /** What the page has chosen to check. It holds for all tabs, and outlasts a save. */
  volatile CheckChoice choice;

  public LiveProtocol(SteppingRequest request, @Nullable Run saved) {
    this.request = request;
    this.saved = saved;
    exerciseFiles = filesOf(request.search.exercise());
    ScopeSettings given = request.search.scope.settings();
    boolean isWholePlan =
        request.search.exerciseName == null ? !given.namesASize() : given.values().isEmpty();
    choice = new CheckChoice(null, isWholePlan, false);
    if (saved != null && request.search.exerciseName == null) {
      request.search.scope.implied = faultsOf(saved.scope());
    }
  }

  /** Every file and folder that loading reads. */
  List<Path> paths() {
    SearchRequest search = request.search;
    List<Path> paths = new ArrayList<>(search.specs);
    paths.addAll(exerciseFiles);
    Stream.of(search.classPath, search.sourcePath)
        .flatMap(Locations::split)
        .map(TextFiles::path)
        .forEach(paths::add);
    if (search.builtIn().isEmpty()) {
      search.arguments.stream().map(TextFiles::path).forEach(paths::add);
    }
    return paths;
  }

  /**
   * Updates the watched files, since an edited exercise may name a different specification file.
   */
  void rereadExercise() {
    String name = request.search.exerciseName;
    Exercise exercise = name == null ? null : Exercise.named(name);
    exerciseFiles = filesOf(exercise);
    task = exercise == null ? "" : exercise.title() + "\n" + exercise.task().strip();
  }

  /**
   * Starts a child JVM with this JVM's heap and tuning options, but not its debugger or profiler.
   */
  static Child startChild(Class<?> main) {
    List<String> options =
        JvmSettings.ofThisJvm().stream()
            .filter(option -> option.matches("-X(X:(?!StartFlight)|m[nsx]|share).*"))
            .toList();
    return Child.start(main, options, Path.of(""));
  }

  /**
   * Returns the fault settings of a saved run's scope. The check needs them too, or it could pass a
   * protocol that the run shows to be wrong.
   */
  private static Map<String, String> faultsOf(Scope scope) {
    Map<String, String> faults = new LinkedHashMap<>();
    for (Bound bound : Bound.values()) {
      // One early timeout is the default. Setting it explicitly would stop the plan from trying
      // more.
      int usual = bound == Bound.TIMEOUTS ? 1 : 0;
      if (bound.isFault() && scope.limits(bound) && scope.get(bound) > usual) {
        // The plan begins with two processes, and no more than those can crash.
        int most = bound == Bound.CRASHES ? 2 : Integer.MAX_VALUE;
        faults.put(bound.label, Integer.toString(Math.min(scope.get(bound), most)));
      }
    }
    if (scope.reorders()) {
      faults.put(ScopeSettings.NETWORK, "reorder");
    }
    if (!scope.requesters().equals(Requesters.NONE)) {
      faults.put(ScopeSettings.REQUESTERS, scope.requesters().toString());
    }
    return faults;
  }

  private static List<Path> filesOf(@Nullable Exercise exercise) {
    Path file = exercise == null ? null : exercise.file().path();
    if (exercise == null || file == null) {
      return List.of();
    }
    Stream<Path> invariants = exercise.spec().sources().keySet().stream().map(TextFiles::path);
    return Stream.concat(Stream.of(file), invariants).toList();
  }
}
