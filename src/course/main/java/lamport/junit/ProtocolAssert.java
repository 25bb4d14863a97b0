package lamport.junit;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.check.Verdict;
import lamport.checker.load.BuiltIn;
import lamport.course.grade.Grade;
import lamport.course.grade.Scorecard;
import lamport.io.Locations;
import lamport.io.child.ChildJvm;
import lamport.io.child.ChildResult;
import lamport.io.child.ChildTool;
import lamport.io.child.Debugger;
import lamport.io.child.JvmSettings;
import lamport.io.child.TemporaryFolder;
import lamport.problems.ProblemKind;
import lamport.specs.Property;
import lamport.views.report.JsonReport;
import lamport.views.report.Report;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Asserts the paper's conditions on a protocol's class. A failure's message is what {@code lamport
 * check} prints, counterexample included.
 *
 * <pre>{@code
 * assertThatProtocol(Mine.class).holds();
 * assertThatProtocol(Mine.class).processes(3).appMessages(0).holds(Property.I, Property.III);
 * assertThatProtocol(Mine.class).exercise("ricart").holds();
 * assertThatProtocol(Mine.class).survives(Path.of("src/test/runs/tie.txt"));
 * assertThatProtocol(Mine.class).replays(Path.of("run.txt")); // Breakpoints hit.
 * }</pre>
 *
 * <p>Each assertion is judged in a JVM of its own, which has the access to the JDK's classes that
 * the engine needs, and which a protocol that never returns cannot hang the tests with. Under a
 * debugger, a counterexample is then played in the caller's JVM too. Instances are immutable.
 */
public final class ProtocolAssert {
  private static final String EXERCISE = "exercise";

  /** What a child found, and what went wrong when its counterexample was played here. */
  private record Outcome(ChildResult result, @Nullable AssertionError here) {}

  private final Class<?> protocol;
  private final Map<String, String> options;

  private final boolean isReplaying;

  private ProtocolAssert(Class<?> protocol, Map<String, String> options, boolean isReplaying) {
    this.protocol = protocol;
    this.options = options;
    this.isReplaying = isReplaying;
  }

  /** With no size set, the default plan of {@code lamport check} is followed. */
  public static ProtocolAssert assertThatProtocol(Class<?> protocol) {
    if (ProblemKind.of(protocol) == null) {
      throw new IllegalArgumentException(
          protocol.getName() + " is no MutexProcess, BroadcastProcess or LogicalClock");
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

  /** Adds the {@code @Invariant} and {@code @Reachable} methods of a source file. */
  public ProtocolAssert spec(Path file) {
    return with("spec", file.toAbsolutePath());
  }

  /** Lets a built-in exercise say what is checked. Then {@code holds()} asserts full marks. */
  public ProtocolAssert exercise(String name) {
    return with(EXERCISE, name);
  }

  /** The same for an exercise file. */
  public ProtocolAssert exercise(Path file) {
    return with(EXERCISE, file.toAbsolutePath());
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

  /** The same by name, which for an {@code @Invariant} or a {@code @Reachable} is its method's. */
  public void holds(String property, String... others) {
    requireHolds(Stream.concat(Stream.of(property), Stream.of(others)).toList());
  }

  /** Asserts that some run breaks the property, and returns the report with that run. */
  public String violates(Property property) {
    return violates(property.toString());
  }

  /** The same by name. A {@code @Reachable} is violated if no run reaches it. */
  public String violates(String property) {
    String expected = "expected a violation of " + property + ", but:";
    boolean isAlwaysChecked = property.equalsIgnoreCase(Property.EXCEPTION.toString());
    JsonReport<Report.Check> json =
        reportIn(check(isAlwaysChecked ? List.of() : List.of(property)).result, expected);
    if (!has(json, property, Verdict.VIOLATED)) {
      throw new AssertionError(expected + "\n" + json.report());
    }
    return json.report();
  }

  /**
   * Asserts that a saved run breaks nothing, in the scope that its file states. A run that no
   * longer fits passes, since a repair usually makes its last step impossible.
   */
  public void survives(Path savedRun) {
    JsonReport<Report.Replay> json = judge(savedRun);
    if (json.result().verdict() == Verdict.VIOLATED) {
      throw failure(json.report(), isReplaying ? playHere(savedRun, json.result()) : null);
    }
  }

  /**
   * Plays a saved run on this thread and on the caller's own classes, each step once, and asserts
   * that it fits to its end and breaks nothing. Questions such as {@code mayEnter()} may be asked
   * more often. Of a loop, one trip is played.
   */
  public void replays(Path savedRun) {
    JsonReport<Report.Replay> json = judge(savedRun);
    AssertionError here = playHere(savedRun, json.result());
    if (json.result().verdict() != Verdict.HOLDS) {
      throw failure(json.report(), here);
    } else if (here != null) {
      throw here;
    }
  }

  private JsonReport<Report.Replay> judge(Path savedRun) {
    List<String> command = new ArrayList<>(List.of("replay", savedRun.toAbsolutePath().toString()));
    for (String option : List.of("spec", EXERCISE)) {
      String value = options.get(option);
      if (value != null) {
        command.add("--" + option + "=" + value);
      }
    }
    ChildResult result = run(command);
    return JsonReport.readReplay(result.json())
        .orElseThrow(() -> new AssertionError("\n" + result.messages()));
  }

  private @Nullable AssertionError playHere(Path run, Report.Replay judged) {
    return LocalReplay.play(protocol, run, judged.scopes().get(0).properties().keySet());
  }

  /** If the protocol threw in this JVM, that is the cause, so that an IDE links to its line. */
  private static AssertionError failure(String report, @Nullable AssertionError here) {
    return new AssertionError("\n" + report, here == null ? null : here.getCause());
  }

  private void requireHolds(List<String> properties) {
    Outcome outcome = check(properties);
    JsonReport<Report.Check> json = reportIn(outcome.result, "");
    Scorecard grade = Scorecard.in(outcome.result.json()).orElse(null);
    if (grade == null ? !passes(json, properties) : !earns(grade, properties)) {
      throw failure(json.report(), outcome.here);
    }
    // A pass prints no report, and an unchecked clause must not pass in silence.
    json.result().unchecked().forEach(clause -> System.err.println("Unchecked JML: " + clause));
  }

  private static boolean passes(JsonReport<Report.Check> json, List<String> properties) {
    return json.result().verdict() == Verdict.HOLDS
        && properties.stream().noneMatch(one -> has(json, one, Verdict.NOT_APPLICABLE));
  }

  private static boolean earns(Scorecard grade, List<String> properties) {
    return properties.isEmpty()
        ? grade.hasFullMarks()
        : properties.stream().allMatch(one -> grade.has(one, Grade.Status.HOLDS));
  }

  private Outcome check(List<String> properties) {
    if (!isReplaying) {
      return new Outcome(checkInChild(properties), null);
    }
    try (TemporaryFolder scratch = TemporaryFolder.create()) {
      Path run =
          Path.of(options.getOrDefault("save", scratch.folder().resolve("run.txt").toString()));
      ChildResult result = with("save", run).checkInChild(properties);
      Report.Check found = JsonReport.readCheck(result.json()).map(JsonReport::result).orElse(null);
      // A goal that no run reaches is violated without a run.
      return found != null && found.verdict() == Verdict.VIOLATED && Files.exists(run)
          ? new Outcome(result, LocalReplay.play(protocol, run, found.properties().keySet()))
          : new Outcome(result, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ChildResult checkInChild(List<String> properties) {
    List<String> arguments = new ArrayList<>(List.of("check"));
    options.forEach((option, value) -> arguments.add("--" + option + "=" + value));
    arguments.removeIf(argument -> argument.startsWith("--source-path="));
    if (!properties.isEmpty() && !options.containsKey(EXERCISE)) {
      arguments.add("--properties=" + String.join(",", properties));
    }
    return run(arguments);
  }

  /** If there is none, it fails with the heading and the reason. */
  private static JsonReport<Report.Check> reportIn(ChildResult result, String heading) {
    return JsonReport.readCheck(result.json())
        .orElseThrow(() -> new AssertionError(heading + "\n" + result.messages()));
  }

  private ChildResult run(List<String> command) {
    List<String> arguments = new ArrayList<>(command);
    List<String> builtIn =
        BuiltIn.ALL.stream().filter(one -> one.type().equals(protocol)).map(BuiltIn::name).toList();
    arguments.addAll(
        builtIn.isEmpty()
            ? List.of(
                "--class=" + protocol.getName(),
                "--class-path=" + ChildJvm.join(classPath(), File.pathSeparator),
                "--source-path="
                    + options.getOrDefault(
                        "source-path", ChildJvm.join(sourcePath(), File.pathSeparator)))
            : builtIn);
    return ChildTool.run(JvmSettings.ofUser(), Path.of(""), arguments, Double.POSITIVE_INFINITY);
  }

  /** The protocol's own place, and the project's other class folders, where its helpers are. */
  private List<Path> classPath() {
    Stream<Path> folders = Locations.ofTool().stream().filter(Files::isDirectory);
    return Stream.concat(Locations.of(protocol).stream(), folders).distinct().toList();
  }

  /** Where Maven, Gradle and the IDEs keep a project's sources. JML is in no class file. */
  private static List<Path> sourcePath() {
    return Stream.of("src/main/java", "src/test/java", "src", "test", ".")
        .map(Path::of)
        .filter(Files::isDirectory)
        .map(Path::toAbsolutePath)
        .toList();
  }

  private static boolean has(JsonReport<Report.Check> json, String property, Verdict verdict) {
    Report.PropertySummary own = json.result().property(property);
    return own != null && own.verdict() == verdict;
  }
}
