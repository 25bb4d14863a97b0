package lamport.proofs.smt;

import static org.junit.jupiter.api.Assertions.fail;

import lamport.proofs.ModelSources;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Checks a student's own invariant, named by {@code -Dinvariant=FILE} from the project's root. */
@Tag("attempt")
@EnabledIfSystemProperty(named = "invariant", matches = ".+")
class AttemptTest {
  @Test
  void theInvariantIsInductive() {
    String invariant =
        ModelSources.read(ModelSources.ROOT.resolve(System.getProperty("invariant")));
    SmtProver prover = new SmtProver(Theory.shipped().attempting(invariant));
    for (Obligation obligation : prover.obligations()) {
      prover.failure(obligation).ifPresent(report -> fail(report));
    }
    System.out.println("Proved: all " + prover.obligations().size() + " obligations.");
  }
}
