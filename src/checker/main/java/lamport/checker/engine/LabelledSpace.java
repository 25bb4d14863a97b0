package lamport.checker.engine;

import java.util.List;
import lamport.checker.search.FairSpace;
import lamport.semantics.Step;

/** The state graph of one scope, with {@link Labels} on its states and steps. */
public interface LabelledSpace extends FairSpace {
  Labels labels();

  List<Step> decode(List<Long> steps);

  /**
   * Returns true if the graph is known to have no cycle, so false means only "perhaps". Call it
   * after the search.
   */
  boolean isAcyclic();

  Grants.Totals grants();
}
