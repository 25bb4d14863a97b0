package lamport.prover.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import lamport.prover.Deadline;
import lamport.prover.InputText;
import lamport.prover.key.GeneratedClass.Extra;
import lamport.prover.key.GeneratedClass.Reading;
import lamport.prover.key.GeneratedClass.Store;
import lamport.prover.source.Ownership;
import lamport.prover.source.Program;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On generated classes, no contract is proved that a real run breaks. */
@Tag("slow")
class DifferentialTest {
  private static final List<GeneratedClass> ALL = GeneratedClass.all();

  /** KeY takes seconds for a class, so CI gives it a share. It is prime to the lists' lengths. */
  private static final int STRIDE = Boolean.getBoolean("lamport.exhaustive") ? 1 : 7;

  private static Set<GeneratedClass> broken;

  @TempDir Path scratch;

  @BeforeAll
  static void run(@TempDir Path folder) throws Exception {
    broken = RealRuns.broken(ALL, folder);
  }

  /** What a class's own method spoils is for KeY to find. */
  @Test
  void theRuleOfOwnershipFindsAllThatIsSpoiledFromOutside() throws IOException {
    for (GeneratedClass each : ALL) {
      Ownership ownership =
          Program.read(List.of(each.source())).classes().get(each.name()).ownership();
      if (each.store() != Store.STATIC && each.extra() != Extra.SPOILS_BY_A_HELPER) {
        assertThat(ownership.breach().isPresent())
            .as(each.source().text())
            .isEqualTo(broken.contains(each));
      } else if (each.store() == Store.STATIC) {
        assertThat(ownership.breach()).isPresent();
      }
    }
  }

  @Test
  void nothingIsProvedThatARunBreaks() throws IOException {
    List<GeneratedClass> share =
        IntStream.range(0, ALL.size()).filter(at -> at % STRIDE == 0).mapToObj(ALL::get).toList();
    assertThat(share).anyMatch(broken::contains);
    assertThat(proved(share, UnaryOperator.identity())).isNotEmpty().noneMatch(broken::contains);
  }

  @Test
  void withoutTheRuleSomethingIs() throws IOException {
    List<GeneratedClass> spoiled =
        ALL.stream()
            .filter(each -> each.reading() == Reading.DIRECTLY)
            .filter(
                each ->
                    each.extra()
                        == (each.store().holder == null ? Extra.SPOILS_ANOTHER : Extra.HANDS_OUT))
            .filter(each -> !each.store().name().startsWith("OPEN"))
            .toList();
    assertThat(proved(spoiled, DifferentialTest::withoutTheRule))
        .hasSize(4)
        .allMatch(broken::contains);
  }

  private static Program withoutTheRule(Program program) {
    Map<String, Program.ProgramClass> classes = new LinkedHashMap<>(program.classes());
    classes.replaceAll(
        (name, type) ->
            new Program.ProgramClass(
                type.place(),
                type.isTrusted(),
                type.hasInvariant(),
                type.members(),
                Ownership.INTACT));
    return new Program(program.sources(), program.methods(), classes, program.leftOut());
  }

  private List<GeneratedClass> proved(List<GeneratedClass> classes, UnaryOperator<Program> change)
      throws IOException {
    List<InputText> files = classes.stream().map(GeneratedClass::source).toList();
    String report =
        ContractProof.of(
                change.apply(Program.read(files)), files, scratch, Deadline.NONE, step -> {})
            .text();
    return classes.stream()
        .filter(
            each ->
                report
                    .lines()
                    .anyMatch(
                        line ->
                            line.startsWith("proved")
                                && line.endsWith(" " + each.name() + ".get()")))
        .toList();
  }
}
