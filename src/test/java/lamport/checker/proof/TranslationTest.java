package lamport.checker.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.util.List;
import lamport.checker.load.Subject;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.system.MutexSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The translation of each idiom does what the JVM does, or is refused. */
class TranslationTest {
  @TempDir Path folder;

  static List<Idiom> idioms() {
    return Idiom.allIn("idioms.txt");
  }

  static List<Idiom> refused() {
    return Idiom.allIn("refused.txt");
  }

  static List<Idiom> throwing() {
    return Idiom.allIn("throwing.txt");
  }

  @Test
  void aSampleIsExact() {
    anIdiomIsExact(idioms().get(0));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("idioms")
  void anIdiomIsExact(Idiom idiom) {
    Subject subject = idiom.load(folder);
    TranslationCheck check =
        new TranslationCheck(MutexProver.translate(subject), subject.protocol(), false);

    assertThat(check.findMismatch()).isNull();
    assertThat(check.brokenConditions()).isEmpty();
    assertThat(check.comparedSteps()).isGreaterThan(1000);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("throwing")
  void anExceptionIsForeseen(Idiom idiom) {
    Subject subject = idiom.load(folder);
    MutexSystem system = MutexProver.translate(subject);
    TranslationCheck check = new TranslationCheck(system, subject.protocol(), false);

    assertThat(check.findMismatch()).isNull();
    assertThat(check.brokenConditions())
        .extracting(SideCondition::text)
        .containsOnly("throws " + idiom.title());
  }

  @ParameterizedTest
  @MethodSource("refused")
  void whatHasNoExactTranslationIsRefusedWithItsLine(Idiom idiom) {
    Subject subject = idiom.load(folder);

    BadInput refusal = catchThrowableOfType(BadInput.class, () -> MutexProver.translate(subject));

    assertThat(refusal).isNotNull();
    assertThat(refusal.failure.kind()).isEqualTo(FailureKind.REFUSED);
    assertThat(refusal.failure.summary())
        .matches("Sample.java:(10|12|17|21): .*")
        .contains(idiom.title());
  }
}
