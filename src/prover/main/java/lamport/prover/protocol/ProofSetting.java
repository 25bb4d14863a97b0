package lamport.prover.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lamport.prover.protocol.KindTest.AnyOfKinds;
import lamport.prover.protocol.KindTest.KindPair;
import lamport.prover.protocol.PairTerm.FollowedBy;
import lamport.prover.protocol.PairTerm.IdOrder;
import lamport.prover.protocol.PairTerm.InFlight;
import lamport.prover.protocol.PairTerm.TwiceInFlight;
import lamport.translator.system.MutexSystem;

/** A protocol, its network, and the terms that lemmas may mention. Any choice of terms is sound. */
public record ProofSetting(MutexSystem system, boolean isReordering, List<PairTerm> terms) {
  public ProofSetting {
    for (PairTerm term : terms) {
      boolean isAboutOrder =
          term instanceof FollowedBy
              || (term instanceof InFlight in && in.test() instanceof KindPair);
      if (!(terms.get(0) instanceof IdOrder)
          || (isReordering ? isAboutOrder : term instanceof TwiceInFlight)) {
        throw new IllegalArgumentException(term + " has no meaning here");
      }
    }
  }

  /** The kinds of the protocol's own messages. */
  public static AnyOfKinds protocolKinds(MutexSystem system) {
    return new AnyOfKinds(
        IntStream.range(0, system.kinds().size())
            .filter(kind -> !system.kinds().get(kind).isApplication())
            .boxed()
            .toList());
  }

  List<KindPair> kindPairs() {
    List<KindPair> pairs = new ArrayList<>();
    for (PairTerm term : terms) {
      if (term instanceof FollowedBy later && later.test() instanceof KindPair pair) {
        pairs.add(pair);
      }
    }
    return pairs;
  }
}
