package lamport.junit;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.checker.check.Verdict;
import lamport.checker.load.BuiltIn;
import lamport.course.marks.Mark;
import lamport.course.request.Answer;
import lamport.course.request.CheckRequest;
import lamport.course.request.OutputOptions;
import lamport.course.request.ProtocolRequest;
import lamport.course.request.ProveRequest;
import lamport.course.request.ReplayRequest;
import lamport.course.request.SearchRequest;
import lamport.course.request.SimulateRequest;
import lamport.io.Locations;
import lamport.io.child.ChildJvm;
import lamport.io.child.Debugger;
import lamport.io.child.TemporaryFolder;
import lamport.problems.ProblemKind;
import lamport.specs.Property;
import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine;

/**
 * Asserts the paper's conditions on a protocol's class. A failure's message is what {@code lamport
 * check} prints, counterexample included.
 *
 * <pre>{@code
 * assertThatProtocol(Mine.class).holds();
 * assertThatProtocol(Mine.class).processes(3).appMessages(0).holds(Property.I, Property.III);
 * assertThatProtocol(Mine.class).isProved(); // For any number of processes.
 * assertThatProtocol(Mine.class).processes(50).survivesRandomRun(seed); // In a jqwik @Property.
 * assertThatProtocol(Mine.class).exercise("ricart").holds();
 * assertThatProtocol(Mine.class).survives(Path.of("src/test/runs/tie.txt"));
 * assertThatProtocol(Mine.class).replays(Path.of("run.txt")); // Breakpoints hit.
 * }</pre>
 *
 * <p>Each assertion runs in a child JVM. That gives the engine the access to JDK classes that it
 * needs, and keeps a protocol that never returns from hanging the tests. Under a debugger, a
 * counterexample is then played in the caller's JVM too. Instances are immutable.
 */
public final class ProtocolAssert {
  /** The child JVM's answer, and the failure from replaying its counterexample in this JVM. */
  private record AssertionOutcome(Answer answer, @Nullable AssertionError here) {}

  private final Class<?> protocol;
  private final Map<String, String> options;

  private final boolean isReplaying;

  private ProtocolAssert(Class<?> protocol, Map<String, String> options, boolean isReplaying) {
    this.protocol = protocol;
    this.options = options;
    this.isReplaying = isReplaying;
  }

  /**
   * Starts an assertion. Unless a size is set, it uses the default plan of {@code lamport check}.
   */
  public static ProtocolAssert assertThatProtocol(Class<?> protocol) {
    if (ProblemKind.of(protocol) == null) {
      throw new IllegalArgumentException(
          protocol.getName()
              + " is no MutexProcess, BroadcastProcess, ProtocolProcess or LogicalClock");
    }
    return new ProtocolAssert(protocol, Map.of(), Debugger.isPresent());
  }

  /**
   * The number of the step that this thread is replaying, as the report has it; otherwise 0. It is
   * meant for the condition of a breakpoint.
   */
  public static int currentStep() {
    return LocalReplay.currentStep();
  }

  public ProtocolAssert processes(int count) {
    return with("processes", count);
  }

  public ProtocolAssert rounds(int count) {
    return with("rounds", count);
  }

  public ProtocolAssert appMessages(int count) {
    return with("app-messages", count);
  }

  /**
   * Adds the {@code @Invariant}, {@code @Reachable} and {@code @Eventually} methods of a source
   * file.
   */
  public ProtocolAssert spec(Path file) {
    return with("spec", file.toAbsolutePath());
  }

  /** Lets a built-in exercise say what is checked. Then {@code holds()} asserts full marks. */
  public ProtocolAssert exercise(String name) {
    return with("exercise", name);
  }

  /** Like {@link #exercise(String)}, but for an exercise file. */
  public ProtocolAssert exercise(Path file) {
    return with("exercise", file.toAbsolutePath());
  }

  /** Sets any option of {@code lamport check}, as in {@code with("network", "reorder")}. */
  public ProtocolAssert with(String option, Object value) {
    Map<String, String> more = new LinkedHashMap<>(options);
    more.put(option, value.toString());
    return new ProtocolAssert(protocol, more, isReplaying);
  }

  /**
   * Lets an assertion play the first counterexample that it finds in this JVM, as {@link #replays}
   * does, before it gives its verdict. Under a debugger that is the default.
   */
  public ProtocolAssert replayingCounterexample() {
    return new ProtocolAssert(protocol, options, true);
  }

  /**
   * Asserts that the properties hold; with none named, all that apply. "Unknown" and a refusal
   * fail, and so does naming the clock property for a protocol without a clock.
   */
  public void holds(Property... properties) {
    requireHolds(Arrays.stream(properties).map(Property::toString).toList());
  }

  /**
   * Asserts that the named properties hold. An {@code @Invariant} or {@code @Reachable} has its
   * method's name.
   */
  public void holds(String property, String... others) {
    requireHolds(Stream.concat(Stream.of(property), Stream.of(others)).toList());
  }

  /**
   * Asserts that {@code lamport prove} proves the properties of a mutex for any number of
   * processes; with none named, all that it promises. That needs the provers' jar.
   */
  public void isProved(Property... properties) {
    CheckRequest request = parsed(new CheckRequest());
    nameTheProtocolIn(request.search);
    List<String> names = Arrays.stream(properties).map(Property::toString).toList();
    if (!names.isEmpty()) {
      request.search.scope.properties = String.join(",", names);
    }
    Answer answer = Children.ask(new ProveRequest(request), "");
    if (!passes(answer, names)) {
      throw failure(answer, null);
    }
    answer.warnings().forEach(System.err::println);
  }

  /** Asserts that some run breaks the property, and returns the report with that run. */
  public String violates(Property property) {
    return violates(property.toString());
  }

  /**
   * Asserts that the named property is violated, and returns the report. A {@code @Reachable} is
   * violated if no run reaches it.
   */
  public String violates(String property) {
    String expected = "expected a violation of " + property + ", but:";
    boolean isAlwaysChecked = property.equalsIgnoreCase(Property.EXCEPTION.toString());
    Answer answer = check(isAlwaysChecked ? List.of() : List.of(property), expected).answer;
    if (!answer.has(property, Verdict.VIOLATED)) {
      throw new AssertionError(expected + "\n" + answer.printed());
    }
    return answer.printed();
  }

  /**
   * Asserts that a saved run violates nothing, in the scope that its file states. A run that can no
   * longer be played to its end passes, since a fix usually makes its last step impossible.
   */
  public void survives(Path savedRun) {
    Answer answer = judge(savedRun);
    if (answer.verdict() == Verdict.VIOLATED) {
      throw failure(answer, isReplaying ? playHere(savedRun, answer) : null);
    }
  }

  /**
   * Replays a saved run on this thread and with the caller's own classes, and asserts that every
   * step can be taken and nothing is violated. Each step runs once, but queries such as {@code
   * mayEnter()} may be called more often. A loop is played once.
   */
  public void replays(Path savedRun) {
    Answer answer = judge(savedRun);
    AssertionError here = playHere(savedRun, answer);
    if (answer.verdict() != Verdict.HOLDS) {
      throw failure(answer, here);
    } else if (here != null) {
      throw here;
    }
  }

  /**
   * Asserts that one random run violates nothing, as {@code lamport simulate --runs 1} does. It
   * takes up to 200 processes, and is cheap enough to be one try of a property test. A failure's
   * message has the run, shrunk. {@link #with} takes the options of {@code simulate} here.
   */
  public void survivesRandomRun(long seed) {
    SimulateRequest request = new SimulateRequest();
    request.runs = 1;
    request.seed = seed;
    nameTheProtocolIn(parsed(request).search);
    AssertionOutcome outcome = outcomeOf(request.output, () -> Children.simulate(request));
    if (!outcome.answer.verdict().isPass()) {
      throw failure(outcome.answer, outcome.here);
    }
  }

  private Answer judge(Path savedRun) {
    SearchRequest chosen = parsed(new CheckRequest()).search;
    ReplayRequest replay = new ReplayRequest();
    replay.file = savedRun.toAbsolutePath();
    replay.specs = chosen.specs;
    replay.exerciseName = chosen.exerciseName;
    replay.sourcePath = chosen.sourcePath;
    nameTheProtocolIn(replay);
    return Children.ask(replay, "");
  }

  private @Nullable AssertionError playHere(Path run, Answer judged) {
    return LocalReplay.play(protocol, run, judged.properties().keySet());
  }

  /** If the protocol threw in this JVM, that is the cause, so that an IDE links to its line. */
  private static AssertionError failure(Answer answer, @Nullable AssertionError here) {
    return new AssertionError("\n" + answer.printed(), here == null ? null : here.getCause());
  }

  private void requireHolds(List<String> properties) {
    AssertionOutcome outcome = check(properties, "");
    if (!passes(outcome.answer, properties)) {
      throw failure(outcome.answer, outcome.here);
    }
    outcome.answer.warnings().forEach(System.err::println);
  }

  private static boolean passes(Answer answer, List<String> properties) {
    List<Mark> marks = answer.scorecard().marks();
    if (marks.isEmpty()) {
      return answer.verdict() == Verdict.HOLDS
          && properties.stream().noneMatch(one -> answer.has(one, Verdict.NOT_APPLICABLE));
    }
    return properties.isEmpty()
        ? answer.scorecard().hasFullMarks()
        : properties.stream()
            .allMatch(one -> marks.stream().anyMatch(mark -> mark.isAbout(one) && mark.passed()));
  }

  /** Runs the check. If it ends without an answer, the error message includes {@code heading}. */
  private AssertionOutcome check(List<String> properties, String heading) {
    CheckRequest request = parsed(new CheckRequest());
    nameTheProtocolIn(request.search);
    if (!properties.isEmpty() && request.search.exerciseName == null) {
      request.search.scope.properties = String.join(",", properties);
    }
    return outcomeOf(request.output, () -> Children.ask(request, heading));
  }

  /** Gets a child's answer, and then plays its counterexample in this JVM if that is wanted. */
  private AssertionOutcome outcomeOf(OutputOptions output, Supplier<Answer> asking) {
    if (!isReplaying) {
      return new AssertionOutcome(asking.get(), null);
    }
    try (TemporaryFolder scratch = TemporaryFolder.create()) {
      Path run = Objects.requireNonNullElse(output.runFile, scratch.folder().resolve("run.txt"));
      output.runFile = run;
      Answer answer = asking.get();

      boolean hasRun = answer.verdict() == Verdict.VIOLATED && answer.hasCounterexample();
      return new AssertionOutcome(answer, hasRun ? playHere(run, answer) : null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The caller names options as the command line does, so they are read by the same parser. */
  private <R extends @NonNull Object> R parsed(R request) {
    String[] words =
        options.entrySet().stream()
            .map(one -> "--" + one.getKey() + "=" + one.getValue())
            .toArray(String[]::new);
    try {
      new CommandLine(request).setCaseInsensitiveEnumValuesAllowed(true).parseArgs(words);
    } catch (CommandLine.ParameterException wrong) {
      throw new AssertionError(
          wrong.getMessage()
              + "; see `lamport "
              + (request instanceof SimulateRequest ? "simulate" : "check")
              + " --help`",
          wrong);
    }
    return request;
  }

  private void nameTheProtocolIn(ProtocolRequest request) {
    request.arguments =
        BuiltIn.ALL.stream().filter(one -> one.type().equals(protocol)).map(BuiltIn::name).toList();
    if (request.arguments.isEmpty()) {
      request.className = protocol.getName();
      request.classPath =
          ChildJvm.join(classPath(), File.pathSeparator) + File.pathSeparator + request.classPath;
      if (!options.containsKey("source-path")) {
        request.sourcePath = ChildJvm.join(sourcePath(), File.pathSeparator);
      }
    }
  }

  /**
   * Returns the protocol's folder or jar, and the project's other class folders, which may hold its
   * helpers.
   */
  private List<Path> classPath() {
    Stream<Path> folders = Locations.ofTool().stream().filter(Files::isDirectory);
    return Stream.concat(Locations.of(protocol).stream(), folders).distinct().toList();
  }

  /** Returns the usual source folders of Maven, Gradle and IDEs. JML is only in the sources. */
  private static List<Path> sourcePath() {
    return Stream.of("src/main/java", "src/test/java", "src", "test", ".")
        .map(Path::of)
        .filter(Files::isDirectory)
        .map(Path::toAbsolutePath)
        .toList();
  }
}
