package lamport;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import lamport.model.BroadcastProcess;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Timed;
import lamport.semantics.Action;
import org.junit.jupiter.api.Test;

/** What docs/architecture.md says of the packages. */
class ArchitectureTest {
  /** Each may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          ("model runtime semantics specs problems jpf io child heap guard source jml load search replay engine embedded"
                  + " simulate pathfinder check report execution page course grade junit lab ui cli")
              .split(" "));

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("lamport");

  @Test
  void arrowsRunOneWay() {
    assertThat(MAIN.stream().map(type -> type.getPackageName().split("\\.", -1)[1]).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS);
    checkOrder(LAYERS);
    slices().matching("lamport.(**)").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void anArrowTheOtherWayIsFound() {
    assertThatThrownBy(() -> checkOrder(List.of("check", "replay")))
        .hasMessageContaining("lamport.checker.check.Checker");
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
        .containsExactlyInAnyOrder("Mutex", "Problem", "Broadcaster");
    assertThat(callersOf(BroadcastProcess.class)).containsExactly("Broadcaster");
    assertThat(callersOf(Timed.class)).containsExactlyInAnyOrder("Action", "Broadcaster");
  }

  @Test
  void onlyTheJvmRunsOutOfMemory() {
    noClasses().should().callConstructor(OutOfMemoryError.class, String.class).check(MAIN);
  }

  @Test
  void noClassNameIsUsedTwice() {
    assertThat(
            MAIN.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  private static void checkOrder(List<String> layers) {
    for (int layer = 1; layer < layers.size(); layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(
              layers.stream()
                  .limit(layer)
                  .map(name -> "lamport." + name + "..")
                  .toArray(String[]::new))
          .should()
          .dependOnClassesThat()
          .resideInAPackage("lamport." + layers.get(layer) + "..")
          .check(MAIN);
    }
  }

  private static Stream<String> callersOf(Class<?> type) {
    return MAIN.get(type).getMethodCallsToSelf().stream()
        .map(call -> call.getOriginOwner())
        .filter(caller -> !caller.getPackageName().startsWith("lamport.model"))
        .map(caller -> caller.getEnclosingClass().orElse(caller).getSimpleName())
        .distinct();
  }
}
