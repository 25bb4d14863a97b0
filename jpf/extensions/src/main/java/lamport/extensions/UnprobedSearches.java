package lamport.extensions;

import gov.nasa.jpf.Config;
import gov.nasa.jpf.search.DFSearch;
import gov.nasa.jpf.search.heuristic.BFSHeuristic;
import gov.nasa.jpf.vm.VM;

/**
 * JPF's own searches, without the atomic check for a progress request that they make after every
 * instruction.
 */
public final class UnprobedSearches {
  private UnprobedSearches() {}

  public static final class DepthFirst extends DFSearch {
    public DepthFirst(Config config, VM vm) {
      super(config, vm);
    }

    @Override
    public void search() {
      CrashSite.printIfItCrashes(super::search, vm);
    }

    @Override
    public void checkAndResetProbeRequest() {}
  }

  public static final class BreadthFirst extends BFSHeuristic {
    public BreadthFirst(Config config, VM vm) {
      super(config, vm);
    }

    @Override
    public void search() {
      CrashSite.printIfItCrashes(super::search, vm);
    }

    @Override
    public void checkAndResetProbeRequest() {}
  }
}
