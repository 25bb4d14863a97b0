package lamport.prover.protocol;

import java.util.List;
import lamport.prover.protocol.PairTerm.FollowedBy;
import lamport.prover.protocol.PairTerm.IdOrder;
import lamport.prover.protocol.PairTerm.TwiceInFlight;
import lamport.translator.system.MutexSystem;

/** A protocol, its network, and the terms that lemmas may mention. Any choice of terms is sound. */
public record ProofSetting(MutexSystem system, boolean isReordering, List<PairTerm> terms) {
  public ProofSetting {
    boolean fitsNetwork =
        terms.stream()
            .noneMatch(
                term -> isReordering ? term instanceof FollowedBy : term instanceof TwiceInFlight);
    if (!(terms.get(0) instanceof IdOrder) || !fitsNetwork) {
      throw new IllegalArgumentException("these terms have no meaning here");
    }
  }
}
