package lamport.corpus;

import static lamport.corpus.Outcome.REFUSED;
import static lamport.corpus.Outcome.VIOLATED;
import static lamport.corpus.Survivors.PENDING;
import static lamport.corpus.Survivors.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A mutant that only a check with twenty times the budgets refutes shows a gap in the default plan.
 *
 * <p>Deep checks take minutes, so their verdicts are recorded in survivors.txt. {@code
 * -Dlamport.approve} rewrites that: it finishes what is pending there, or else starts afresh.
 * {@code -Dlamport.pass=default} or {@code deep} runs only that pass, and {@code -Dlamport.options}
 * adds options to every check. Otherwise every tenth of the refuted mutants is checked again, and
 * with {@code -Dlamport.exhaustive=true} each of them.
 */
@Tag("slow")
class MutantsTest {
  private static final int LEAST_REFUTED = 300;
  private static final double LEAST_SHARE = 0.99;

  /** Checking all of them again takes ten minutes. */
  private static final int STRIDE = 10;

  private static final String DEEP = "--effort 20";

  private final Map<String, Mutant> mutants = new LinkedHashMap<>();
  private final Survivors survivors =
      new Survivors(Fixtures.RESOURCES.resolve("corpus/survivors.txt"));

  @TempDir Path folder;

  @Test
  void theDefaultRefutesNearlyAllThatTheDeepCheckRefutes() {
    Mutants.sample().forEach(mutant -> mutants.put(mutant.id(), mutant));
    String pass = System.getProperty("lamport.pass", "both");
    assertThat(pass).isIn("default", "deep", "both");
    if (Boolean.getBoolean("lamport.approve")) {
      rewriteRecord(!pass.equals("deep"), !pass.equals("default"));
    } else {
      assertThatAllOthersAreRefuted();
    }

    assertThat(pendingByDefault()).as("the default pass is unfinished").isEmpty();
    int byDefault = mutants.size() - survivors.ids().size();
    List<String> misses = survivors.ids(verdicts -> verdicts.deep().equals(VIOLATED));
    System.out.printf(
        "Of %d mutants the default refutes %d, and only the deep check %d. %d are refused, and %d await the deep check.%n",
        mutants.size(),
        byDefault,
        misses.size(),
        survivors.ids(verdicts -> verdicts.byDefault().equals(REFUSED)).size(),
        pendingDeep().size());
    misses.forEach(miss -> System.out.println("Missed: " + miss));

    int byEither = byDefault + misses.size();
    assertThat(byEither).isGreaterThanOrEqualTo(LEAST_REFUTED);
    if (!pass.equals("default")) {
      assertThat(pendingDeep()).as("the deep pass is unfinished").isEmpty();
      assertThat((double) byDefault / byEither)
          .as("missed: %s", misses)
          .isGreaterThanOrEqualTo(LEAST_SHARE);
    }
  }

  private void assertThatAllOthersAreRefuted() {
    Set<String> recorded = survivors.ids();
    assertThat(recorded)
        .as("the record is of other mutants; use -Dlamport.approve")
        .allMatch(mutants::containsKey);
    Map<String, String> verdicts = new TreeMap<>();
    List<String> refuted = mutants.keySet().stream().filter(id -> !recorded.contains(id)).toList();
    int stride = Boolean.getBoolean("lamport.exhaustive") ? 1 : STRIDE;
    judge(
        "default",
        IntStream.range(0, refuted.size())
            .filter(at -> at % stride == 0)
            .mapToObj(refuted::get)
            .toList(),
        "",
        verdicts::put);
    verdicts.values().removeIf(VIOLATED::equals);
    assertThat(verdicts).as("mutants that the default no longer refutes").isEmpty();
  }

  private void rewriteRecord(boolean runsDefault, boolean runsDeep) {
    survivors.retain(mutants.keySet());
    boolean resumes = !pendingByDefault().isEmpty() || (runsDeep && !pendingDeep().isEmpty());
    if (!resumes && runsDeep) {
      survivors
          .ids(verdicts -> !verdicts.deep().equals(SKIPPED))
          .forEach(id -> survivors.recordDeep(id, PENDING));
    }
    if (!resumes && runsDefault) {
      mutants.keySet().forEach(id -> survivors.recordDefault(id, PENDING));
    }
    if (runsDefault) {
      judge("default", pendingByDefault(), "", survivors::recordDefault);
    }
    if (runsDeep) {
      judge("deep", pendingDeep(), DEEP, this::recordDeep);
    }
  }

  /** An option that is not understood is a refusal too, and must not pass for a survival. */
  private void recordDeep(String id, String verdict) {
    if (verdict.equals(REFUSED)) {
      assertThat(Cli.run("check --help").out()).contains("--effort");
    }
    survivors.recordDeep(id, verdict);
  }

  private List<String> pendingByDefault() {
    return survivors.ids(verdicts -> verdicts.byDefault().equals(PENDING));
  }

  private List<String> pendingDeep() {
    return survivors.ids(
        verdicts -> verdicts.deep().equals(PENDING) && !verdicts.byDefault().equals(PENDING));
  }

  private void judge(
      String pass, List<String> ids, String options, BiConsumer<String, String> verdicts) {
    String allOptions = options + " " + System.getProperty("lamport.options", "");
    int done = 0;
    for (String id : ids) {
      long start = System.nanoTime();
      String verdict = mutants.get(id).specimen().withOptions(allOptions).check(folder).verdict();
      verdicts.accept(id, verdict);
      double seconds = (System.nanoTime() - start) / 1e9;
      System.out.printf(
          Locale.ROOT,
          "%s %d/%d, %.1f s, %s: %s%n",
          pass,
          ++done,
          ids.size(),
          seconds,
          verdict,
          id);
    }
  }
}
