package lamport.prover.inference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import lamport.model.LamportMutex;
import lamport.model.variants.RicartAgrawala;
import lamport.prover.protocol.Lemma;
import lamport.prover.protocol.PairLiteral;
import lamport.prover.protocol.Premises;
import lamport.prover.protocol.Premises.RequestRanking;
import lamport.prover.protocol.ProofCheck;
import lamport.prover.protocol.ProofSetting;
import lamport.prover.protocol.StepQuery;
import lamport.translator.system.MutexSystem;
import lamport.translator.system.Translator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The final check accepts an invariant, and nothing that is too weak or false. */
@Tag("slow")
class ProofCheckTest {
  private static final int FALSE_LEMMAS = 30;

  static List<Arguments> protocols() {
    return List.of(
        Arguments.of(LamportMutex.class, false), Arguments.of(RicartAgrawala.class, true));
  }

  @ParameterizedTest
  @MethodSource("protocols")
  void onlyATrueAndStrongInvariantPasses(Class<?> type, boolean isReordering) {
    MutexSystem system = Translator.translate(type.getName(), Map.of());
    Vocabulary vocabulary = Vocabulary.of(system, isReordering, true);
    ProofSetting setting = vocabulary.setting;
    SampleSet samples = new SampleSet(vocabulary);
    new RunSampler(setting, samples).sample(40_000);
    List<StepQuery> premises =
        new Premises(setting).of("I", new RequestRanking(system.table().of(0), true));
    List<Lemma> invariant;
    try (InvariantSearch search = new InvariantSearch(setting, samples, () -> {})) {
      premises.forEach(premise -> assertThat(search.prove(premise, 3)).isNull());
      search.shorten(premises, () -> false);
      invariant = List.copyOf(search.proved);
    }
    assertThat(
            ProofCheck.isInductive(setting, invariant) && ProofCheck.implies(invariant, premises))
        .isTrue();

    for (Lemma lemma : invariant.subList(0, 5)) {
      List<Lemma> weaker = new ArrayList<>(invariant);
      weaker.remove(lemma);
      assertThat(ProofCheck.isInductive(setting, weaker) && ProofCheck.implies(weaker, premises))
          .isFalse();
    }
    for (Lemma lemma : rarelyFalse(vocabulary, samples)) {
      List<Lemma> stronger = new ArrayList<>(invariant);
      stronger.add(lemma);
      assertThat(ProofCheck.isInductive(setting, stronger))
          .as(new LemmaText(setting).of(lemma))
          .isFalse();
    }
  }

  /** Lemmas that few of the real states break. An encoding that loses states would accept some. */
  private static List<Lemma> rarelyFalse(Vocabulary vocabulary, SampleSet samples) {
    Random random = new Random(1);
    List<Lemma> lemmas = new ArrayList<>();
    while (lemmas.size() < FALSE_LEMMAS) {
      int messages = random.nextInt(vocabulary.setting.isReordering() ? 2 : 3);
      List<PairLiteral> fitting =
          vocabulary.literals.stream()
              .filter(literal -> vocabulary.fits(literal, messages))
              .toList();
      Lemma lemma =
          new Lemma(messages, random.ints(3, 0, fitting.size()).mapToObj(fitting::get).toList());
      long breaking = samples.breaking(lemma);
      if (breaking > 0 && breaking <= 3) {
        lemmas.add(lemma);
      }
    }
    return lemmas;
  }
}
