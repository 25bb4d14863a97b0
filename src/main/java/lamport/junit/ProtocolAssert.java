package lamport.junit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.check.Verdict;
import lamport.child.ChildJvm;
import lamport.child.ChildResult;
import lamport.child.ChildTool;
import lamport.grade.Grade;
import lamport.grade.Scorecard;
import lamport.io.Locations;
import lamport.load.BuiltIn;
import lamport.problems.ProblemKind;
import lamport.report.JsonReport;
import lamport.report.Report;
import lamport.specs.Property;

/**
 * Asserts the paper's conditions on a protocol's class. A failure's message is what {@code lamport
 * check} prints, counterexample included.
 *
 * <pre>{@code
 * assertThatProtocol(Mine.class).holds();
 * assertThatProtocol(Mine.class).processes(3).appMessages(0).holds(Property.I, Property.III);
 * assertThatProtocol(Mine.class).exercise("ricart").holds();
 * assertThatProtocol(Mine.class).survives(Path.of("src/test/runs/tie.txt"));
 * }</pre>
 *
 * <p>Each assertion runs in a JVM of its own, which has the access to the JDK's classes that the
 * engine needs, and which a protocol that never returns cannot hang the tests with. Instances are
 * immutable.
 */
public final class ProtocolAssert {
  private static final String EXERCISE = "exercise";

  private final Class<?> protocol;
  private final Map<String, String> options;

  private ProtocolAssert(Class<?> protocol, Map<String, String> options) {
    this.protocol = protocol;
    this.options = options;
  }

  /** With no size set, the default plan of {@code lamport check} is followed. */
  public static ProtocolAssert assertThatProtocol(Class<?> protocol) {
    if (ProblemKind.of(protocol) == null) {
      throw new IllegalArgumentException(
          protocol.getName() + " is no MutexProcess, BroadcastProcess or LogicalClock");
    }
    return new ProtocolAssert(protocol, Map.of());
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
    return new ProtocolAssert(protocol, more);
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
        reportIn(check(isAlwaysChecked ? List.of() : List.of(property)), expected);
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
    List<String> command = new ArrayList<>(List.of("replay", savedRun.toAbsolutePath().toString()));
    for (String option : List.of("spec", EXERCISE)) {
      String value = options.get(option);
      if (value != null) {
        command.add("--" + option + "=" + value);
      }
    }
    ChildResult result = run(command);
    JsonReport<Report.Replay> json =
        JsonReport.readReplay(result.json())
            .orElseThrow(() -> new AssertionError("\n" + result.messages()));
    if (json.result().verdict() == Verdict.VIOLATED) {
      throw new AssertionError("\n" + json.report());
    }
  }

  private void requireHolds(List<String> properties) {
    ChildResult result = check(properties);
    JsonReport<Report.Check> json = reportIn(result, "");
    Scorecard grade = Scorecard.in(result.json()).orElse(null);
    if (grade == null ? !passes(json, properties) : !earns(grade, properties)) {
      throw new AssertionError("\n" + json.report());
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

  private ChildResult check(List<String> properties) {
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
    return ChildTool.run(
        List.of("-XX:MaxRAMPercentage=50"), Path.of(""), arguments, Double.POSITIVE_INFINITY);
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
