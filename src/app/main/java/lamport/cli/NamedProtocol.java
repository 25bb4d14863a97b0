package lamport.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import lamport.checker.check.Stepping;
import lamport.checker.load.Subject;
import lamport.checker.replay.RunWriter;
import lamport.checker.replay.SavedRun;
import lamport.checker.replay.Trace;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ScopeSettings;
import lamport.io.Locations;
import lamport.io.TextFiles;
import lamport.io.child.ChildJvm;
import lamport.io.child.JvmSettings;
import lamport.semantics.Bound;
import lamport.semantics.Requesters;
import lamport.semantics.Scope;
import lamport.ui.LiveProtocol;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The protocol that the command line of {@code ui} names, itself or through a saved run. */
final class NamedProtocol implements LiveProtocol {
  private final UiCommand command;
  private final @Nullable SavedRun saved;

  /** An exercise's own file, and that of its invariants. */
  private volatile List<Path> exerciseFiles;

  NamedProtocol(UiCommand command, @Nullable SavedRun saved) {
    this.command = command;
    this.saved = saved;
    exerciseFiles = filesOf(command.exercise());
  }

  @Override
  public List<Path> paths() {
    List<Path> paths = new ArrayList<>(command.specs);
    paths.addAll(exerciseFiles);
    Stream.of(command.classPath, command.sourcePath)
        .flatMap(Locations::split)
        .map(TextFiles::path)
        .forEach(paths::add);
    if (command.builtIn(command.arguments).isEmpty()) {
      command.arguments.stream().map(TextFiles::path).forEach(paths::add);
    }
    return paths;
  }

  @Override
  public synchronized Loaded load() {
    command.forgetExercise();
    exerciseFiles = filesOf(command.exercise());
    Subject subject = command.load();
    return new Loaded(command.stepping(subject), command.start(subject, saved));
  }

  @Override
  public ProcessBuilder check(Loaded loaded) {
    Map<String, String> options = new LinkedHashMap<>(faultsOfTheRun());
    options
        .keySet()
        .removeIf(name -> !ScopeSettings.applies(name, loaded.stepping().subject.problem()));
    options.putAll(command.scope.given());
    BiConsumer<String, @Nullable Object> pass =
        (name, value) -> {
          if (value != null) {
            options.put(name, value.toString());
          }
        };
    pass.accept("properties", command.scope.properties);
    pass.accept("class", command.className);
    pass.accept("preferred-class", command.preferredClass);
    pass.accept("kind", command.kind);
    pass.accept("class-path", command.classPath);
    pass.accept("source-path", command.sourcePath);
    pass.accept("exercise", command.exerciseName);
    // A size that was named for stepping must not let a check fill the memory unasked.
    pass.accept("max-states", command.exerciseName == null ? command.maxStates : null);
    pass.accept("threads", command.threads);
    pass.accept("time-limit", command.seconds);
    List<String> words = new ArrayList<>(List.of("check", "--for-workbench"));
    options.forEach((name, value) -> words.add("--" + name + "=" + value));
    command.specs.forEach(spec -> words.add("--spec=" + spec));
    words.add("--");
    words.addAll(command.arguments);
    return ChildJvm.of(jvmOptions(), Locations.ofTool(), Main.class.getName(), words);
  }

  @Override
  public String runFile(Stepping stepping, Trace trace) {
    Subject subject = stepping.subject;
    SavedRun run =
        new SavedRun(
            trace.run(),
            subject.isBuiltIn() ? subject.name() : subject.protocol().type.getName(),
            subject.isBuiltIn()
                ? List.of()
                : absolute(command.arguments.stream().map(TextFiles::path)),
            absolute(subject.specification().files().stream()),
            subject.specification().exercise(),
            stepping.requirements,
            stepping.brokenBy(trace));
    return RunWriter.write(run, trace);
  }

  /** A check without them would pass a protocol that the run shows to fail. */
  private Map<String, String> faultsOfTheRun() {
    Map<String, String> faults = new LinkedHashMap<>();
    if (saved != null && command.exerciseName == null) {
      Scope scope = saved.run().scope();
      for (Bound bound : Bound.values()) {
        // A check has one early timeout anyway, and naming that would keep it from trying more.
        int usual = bound == Bound.TIMEOUTS ? 1 : 0;
        if (bound.isFault() && scope.limits(bound) && scope.get(bound) > usual) {
          faults.put(bound.label, Integer.toString(scope.get(bound)));
        }
      }
      if (scope.reorders()) {
        faults.put(ScopeSettings.NETWORK, "reorder");
      }
      if (!scope.requesters().equals(Requesters.NONE)) {
        faults.put(ScopeSettings.REQUESTERS, scope.requesters().toString());
      }
    }
    return faults;
  }

  /** The heap and the tuning of this JVM, but no debugger's port. */
  private static List<String> jvmOptions() {
    return JvmSettings.followedBy(
        JvmSettings.ofThisJvm().stream()
            .filter(option -> option.matches("-X(X:(?!StartFlight)|m[nsx]|share).*"))
            .toList());
  }

  private static List<Path> filesOf(@Nullable Exercise exercise) {
    Path file = exercise == null ? null : exercise.file().path();
    if (exercise == null || file == null) {
      return List.of();
    }
    Path invariants = TextFiles.path(exercise.spec().fileName());
    return Files.isRegularFile(invariants) ? List.of(file, invariants) : List.of(file);
  }

  private static List<String> absolute(Stream<Path> files) {
    return files
        .map(file -> file.toAbsolutePath().normalize().toString().replace('\\', '/'))
        .toList();
  }
}
