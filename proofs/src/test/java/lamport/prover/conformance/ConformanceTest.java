package lamport.prover.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import lamport.model.LamportClock;
import lamport.model.LamportMutex;
import lamport.model.Message;
import lamport.model.MutexRules;
import lamport.model.mistakes.NoAck;
import lamport.model.mistakes.NoIncrement;
import lamport.model.mistakes.NoMax;
import lamport.model.mistakes.NoRelease;
import lamport.model.mistakes.NoTieBreak;
import lamport.model.mistakes.NoWait;
import lamport.model.variants.Footnotes;
import lamport.model.variants.InitialHolder;
import lamport.prover.smt.Theories;
import lamport.prover.smt.Theory;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What Z3 reasons about is what the Java does. */
class ConformanceTest {
  private final Theory theory = Theory.shipped();

  @ParameterizedTest(name = "{0} rounds, {1} application messages")
  @CsvSource({"2, 0, 1687", "1, 1, 960"})
  @Tag("slow")
  void everyStateOfTwoProcessesHasTheSameSuccessors(int rounds, int appMessages, int states) {
    try (Conformance conformance = new Conformance(theory, JavaRun.of(LamportMutex::new, 2))) {
      conformance.compareAll(rounds, appMessages);

      assertThat(conformance.compared().size()).isEqualTo(states);
    }
  }

  @Test
  @Tag("slow")
  @EnabledIfSystemProperty(named = "lamport.exhaustive", matches = "true")
  void soHasEveryStateOfTwoRoundsWithAnApplicationMessage() {
    everyStateOfTwoProcessesHasTheSameSuccessors(2, 1, 17_947);
  }

  @Tag("slow")
  @ParameterizedTest(name = "{0} processes")
  @CsvSource({"3, 3, 357", "4, 2, 239"})
  void randomStatesHaveTheSameSuccessors(int processes, int walks, int states) {
    try (Conformance conformance =
        new Conformance(theory, JavaRun.of(LamportMutex::new, processes))) {
      Random random = new Random(1978);
      for (int walk = 0; walk < walks; walk++) {
        conformance.compareAlongWalk(120, random);
      }

      assertThat(conformance.compared().size()).isEqualTo(states);
      assertThat(
              conformance.compared().stream()
                  .flatMap(s -> s.functions().get("phase").values().stream()))
          .contains("Holding");
    }
  }

  /**
   * A field that snapshots missed could make two states differ that the comparison takes for one.
   */
  @Test
  void aSnapshotHoldsTheWholeState() {
    assertThat(SmtState.functionNames()).isEqualTo(Theories.stateFunctions(theory));
    assertThat(
            Stream.of(LamportMutex.class, MutexRules.class, LamportClock.class, Message.class)
                .flatMap(type -> Stream.of(type.getDeclaredFields()))
                .filter(field -> !field.isSynthetic() && !isConstant(field))
                .map(Field::getName))
        .containsExactlyInAnyOrder(
            "rules", "self", "clock", "queue", "heard", "time", "kind", "stamp");
  }

  @ParameterizedTest
  @MethodSource("deviations")
  void aDeviationInTheJavaIsFound(BiFunction<Integer, Integer, LamportMutex> deviant) {
    assertDeviates(theory, JavaRun.of(deviant, 2));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          it allows too much   | Nothing) is-oldest)         | Nothing) true)
          it allows too little | (distinct peer actor)       | (lower-id peer actor)
          entering ticks       | (distinct action Enters)    | true
          an equal stamp counts | (> stamp (own-request p))  | (>= stamp (own-request p))
          any message counts   | (distinct incoming App)     | true
          """)
  void aDeviationInTheSmtLibIsFound(String deviation, String original, String seeded) {
    assertDeviates(
        Theories.edited(theory, "protocol", original, seeded), JavaRun.of(LamportMutex::new, 2));
  }

  static List<Named<BiFunction<Integer, Integer, LamportMutex>>> deviations() {
    return List.of(
        named("no acknowledgment", NoAck::new),
        named("no increment", NoIncrement::new),
        named("no maximum", NoMax::new),
        named("no release", NoRelease::new),
        named("no tie-break", NoTieBreak::new),
        named("no rule 5(ii)", NoWait::new),
        named("the footnotes, which are correct but different", Footnotes::new),
        named("another start", InitialHolder::new),
        named("a deaf clock", DeafToApplication::new));
  }

  private static void assertDeviates(Theory theory, JavaRun start) {
    try (Conformance conformance = new Conformance(theory, start)) {
      assertThatThrownBy(() -> conformance.compareAll(1, 1)).isInstanceOf(Deviation.class);
    }
  }

  private static boolean isConstant(Field field) {
    int modifiers = field.getModifiers();
    return Modifier.isStatic(modifiers)
        && Modifier.isFinal(modifiers)
        && field.getType().isPrimitive();
  }

  private static final class DeafToApplication extends LamportMutex {
    DeafToApplication(int self, int processes) {
      super(self, processes);
    }

    @Override
    public void onAppReceive(long timestamp) {
      rules.clock().tick();
    }
  }
}
