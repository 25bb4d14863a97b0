package lamport.prover.protocol;

import java.util.List;

/** A question about the kinds of some messages in a channel. */
public sealed interface KindTest {
  /** Whether one of them is of one of these kinds. */
  record AnyOfKinds(List<Integer> kinds) implements KindTest {}

  /** Whether one is of the first kind, with none of the second before it. The two kinds differ. */
  record KindPair(int first, int second) implements KindTest {}
}
