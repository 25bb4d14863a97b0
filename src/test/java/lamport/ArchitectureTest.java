package lamport;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.model.BroadcastProcess;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.ProtocolProcess;
import lamport.model.Timed;
import lamport.semantics.Action;
import net.jqwik.api.Property;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What docs/architecture.md says of the parts and their packages. */
class ArchitectureTest {
  /** The folders of the main code. Each may use only those before it. */
  private static final List<String> PARTS =
      List.of(
          "model src/semantics specs jpf src/io src/source src/translator src/prover src/checker src/views src/course src/lab src/app"
              .split(" "));

  private static final Pattern NAME = Pattern.compile("\\b(lamport(?:\\.[a-z]+)+)\\.[A-Z]");
  private static final Pattern DECLARATION =
      Pattern.compile("(?m)^[ a-z@]*\\b(?:class|enum|record|interface) ([A-Z]\\w*)");

  /** It is read from the source, since the prover is not on the tool's class path. */
  private record Unit(String part, String packageName, String name, String code) {
    Stream<String> usedPackages() {
      return NAME.matcher(code).results().map(match -> match.group(1));
    }

    /** Nested types count too. */
    Stream<String> declaredTypes() {
      return DECLARATION.matcher(code).results().map(match -> match.group(1));
    }
  }

  private static final List<Unit> UNITS =
      PARTS.stream().flatMap(ArchitectureTest::unitsOf).toList();

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("lamport");

  @Test
  void arrowsRunOneWay() {
    assertThat(UNITS.stream().map(Unit::part).distinct()).containsExactlyElementsOf(PARTS);
    assertThat(backwardArrows(UNITS)).isEmpty();
    assertThat(packagesInCycles(UNITS)).isEmpty();
  }

  @Test
  void anArrowTheOtherWayAndACycleAreFound() {
    List<Unit> seeded = new ArrayList<>(UNITS);
    seeded.add(new Unit("src/checker", "lamport.checker.search", "A", "lamport.cli.Main"));
    seeded.add(new Unit("src/prover", "lamport.prover", "B", "lamport.prover.smt.Theory"));

    assertThat(backwardArrows(seeded)).containsExactly("A uses lamport.cli");
    assertThat(packagesInCycles(seeded)).contains("lamport.cli", "lamport.prover.smt");
  }

  /** KeY is under the GPL, so it must not get into lamport.jar. */
  @Test
  void theToolUsesNoProver() {
    assertThat(
            UNITS.stream()
                .filter(unit -> !unit.part.equals("src/prover"))
                .flatMap(Unit::usedPackages))
        .noneMatch(name -> name.startsWith("lamport.prover"));
    assertThat(MAIN.stream().map(JavaClass::getPackageName))
        .noneMatch(name -> name.startsWith("lamport.prover"));
    assertThat(getClass().getResource("/de/uka/ilkd/key/java/Services.class")).isNull();
  }

  @Test
  void theEnginesKnowNoParticularProblem() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..embedded", "..search", "..pathfinder", "..replay", "..check", "..report", "..page")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("lamport.problems..")
        .check(MAIN);
  }

  @Test
  void aProcessIsCalledInOnePlace() {
    assertThat(callersOf(Action.Code.class)).containsExactly("Node");
    assertThat(callersOf(MutexProcess.class)).containsExactly("Mutex");
    assertThat(callersOf(Clocked.class))
        .containsExactlyInAnyOrder("ApplicationMessage", "Problem", "Broadcaster");
    assertThat(callersOf(BroadcastProcess.class)).containsExactly("Broadcaster");
    assertThat(callersOf(ProtocolProcess.class)).containsExactly("GeneralProtocol");
    assertThat(callersOf(Timed.class)).containsExactlyInAnyOrder("Action", "Broadcaster");
  }

  @Test
  void onlyTheJvmRunsOutOfMemory() {
    noClasses().should().callConstructor(OutOfMemoryError.class, String.class).check(MAIN);
  }

  @Test
  void noClassNameIsUsedTwice() {
    assertThat(UNITS.stream().flatMap(Unit::declaredTypes))
        .contains("LamportMutex", "Kind")
        .doesNotHaveDuplicates();
  }

  /** Only the paper's own {@code Message.Kind} may, since users' code names it. */
  @Test
  void noTypeIsCalledJustKindOrShape() {
    assertThat(UNITS)
        .filteredOn(unit -> unit.declaredTypes().anyMatch(Set.of("Kind", "Shape")::contains))
        .extracting(Unit::name)
        .containsExactly("Message");
  }

  /** jqwik skips a property that has JUnit's tag, and the build still passes. */
  @Test
  void noPropertyIsSkippedForItsTag() {
    JavaClasses tests =
        new ClassFileImporter()
            .withImportOption(location -> location.contains("/test-classes/"))
            .importPackages("lamport");

    methods()
        .that()
        .areAnnotatedWith(Property.class)
        .should()
        .notBeAnnotatedWith(Tag.class)
        .check(tests);
  }

  private static List<String> backwardArrows(List<Unit> units) {
    Map<String, String> parts = new HashMap<>();
    units.forEach(unit -> parts.put(unit.packageName, unit.part));
    return units.stream()
        .flatMap(
            unit ->
                unit.usedPackages()
                    .filter(used -> PARTS.indexOf(parts.get(used)) > PARTS.indexOf(unit.part))
                    .map(used -> unit.name + " uses " + used))
        .toList();
  }

  /** Takes away the packages that use no other, for as long as there are any. */
  private static Set<String> packagesInCycles(List<Unit> units) {
    Map<String, Set<String>> uses = new HashMap<>();
    for (Unit unit : units) {
      Set<String> used = uses.computeIfAbsent(unit.packageName, name -> new HashSet<>());
      unit.usedPackages().filter(name -> !name.equals(unit.packageName)).forEach(used::add);
    }
    for (int left = uses.size(); left > 0; left--) {
      uses.values().removeIf(used -> used.stream().noneMatch(uses::containsKey));
    }
    return uses.keySet();
  }

  private static Stream<Unit> unitsOf(String part) {
    Path root =
        Fixtures.ROOT
            .resolve(part)
            .resolve(part.startsWith("src/") ? "main/java" : "src/main/java");
    return FileUtils.listFiles(root.toFile(), new String[] {"java"}, true).stream()
        .map(File::toPath)
        .filter(file -> !file.endsWith("package-info.java"))
        .map(
            file ->
                new Unit(
                    part,
                    root.relativize(file.getParent()).toString().replace(File.separatorChar, '.'),
                    file.getFileName().toString().replace(".java", ""),
                    Fixtures.read(file).replaceAll("(?s)/\\*.*?\\*/|\"[^\"\\n]*\"", "")));
  }

  private static Stream<String> callersOf(Class<?> type) {
    return MAIN.get(type).getMethodCallsToSelf().stream()
        .map(call -> call.getOriginOwner())
        .filter(caller -> !caller.getPackageName().startsWith("lamport.model"))
        .map(caller -> caller.getEnclosingClass().orElse(caller).getSimpleName())
        .distinct();
  }
}
