package lamport.checker.engine;

import java.util.List;
import lamport.checker.search.FairSpace;
import lamport.semantics.Step;

/** The state graph of one scope, with {@link Labels} on its states and steps. */
public interface LabelledSpace extends FairSpace {
  Labels labels();

  List<Step> decode(List<Long> steps);

  /** Asked after the search. It may be false although there is no cycle. */
  boolean isAcyclic();

  Grants.Count grants();
}
