package lamport.embedded;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lamport.check.Checker;
import lamport.engine.Exploration;
import lamport.engine.Grants;
import lamport.guard.GuardedProtocol;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.search.Lasso;
import lamport.search.Limit;
import lamport.search.Search;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;

/** One search of one scope by the embedded engine, from marks on a graph to runs of steps. */
final class ScopeSearch {
  private final Run leadIn;
  private final Set<Property> properties;
  private final Control control;
  private final boolean isClocked;
  private final Grants grants;
  private final StepCache[] locals;
  private final ProtocolSpace space;
  private final Exploration found = new Exploration();

  ScopeSearch(GuardedProtocol protocol, Run leadIn, Set<Property> properties, Control control) {
    this.leadIn = leadIn;
    this.properties = properties;
    this.control = control;
    isClocked = protocol.isClocked();
    Scope scope = leadIn.scope();
    Grants tally = new Grants();
    MessageTable letters = new MessageTable();
    boolean checksClock = properties.contains(Property.CLOCK);
    StepCache[] all = new StepCache[scope.processes()];
    Arrays.setAll(
        all,
        p ->
            new StepCache(
                new StepRunner(protocol, p, all.length, checksClock), p, scope, letters, tally));
    grants = tally;
    locals = all;
    space = new ProtocolSpace(scope, properties, protocol.isReplicated(), all, letters);
  }

  Exploration run() {
    if (!space.start()) {
      found.violations.put(Property.EXCEPTION, leadIn);
      return found;
    }
    leadIn.steps().forEach(space::moveStart);
    search();
    if (found.limit != null && found.limit != Limit.INTERRUPT) {
      found.diagnosis = this::diagnose;
    }
    return found;
  }

  private List<String> diagnose() {
    List<String> fields = FieldSpread.of(locals);
    List<String> growth = ChannelGrowth.of(space.channels(), leadIn.scope(), !fields.isEmpty());
    if (isClocked && Checker.isEndless(leadIn.scope())) {
      return Stream.concat(Stream.of(Checker.ENDLESS), growth.stream()).toList();
    }
    return growth.isEmpty() ? fields : growth;
  }

  private void search() {
    int wanted = properties.stream().mapToInt(Labels::of).sum();
    int stepsLeft = leadIn.scope().get(Bound.MAX_STEPS) - leadIn.steps().size();
    Search search = Search.of(space, wanted, stepsLeft, control);
    found.takeExtentOf(search);
    found.requests = grants.requests();
    found.granted = grants.grants();
    for (Property property : Property.values()) {
      int mark =
          property == Property.EXCEPTION || properties.contains(property) ? Labels.of(property) : 0;
      if (search.found(mark)) {
        found.violations.put(property, leadIn.then(StepCode.decode(search.runTo(mark))));
      }
    }
    if (Property.livenessIn(properties) != null && !search.found(Labels.DEADLOCK)) {
      if (search.found(Labels.OWED_STEP_CUT) || search.foundAtBound(Labels.UNDER_WAY)) {
        found.progressDoubt = Exploration.OWED_STEP_CUT;
      }
      if (!Arrays.stream(locals).allMatch(StepCache::timeAlwaysRises)) {
        searchCycles(search);
      }
    }
  }

  private void searchCycles(Search search) {
    Lasso lasso = null;
    try {
      lasso = control.isStopped() ? null : search.fairCycle(space);
    } catch (OutOfMemoryError e) {
      control.stopForMemory();
    }
    if (lasso != null) {
      Run run =
          leadIn.then(StepCode.decode(lasso.leadIn())).thenForEver(StepCode.decode(lasso.loop()));
      if (run.steps().size() <= run.scope().get(Bound.MAX_STEPS)) {
        found.violations.put(Property.III, run);
      } else {
        found.progressDoubt = Exploration.OWED_STEP_CUT;
      }
    } else if (control.isStopped()) {
      found.limit = control.reached();
      found.progressDoubt =
          "time or memory ran out, or an interrupt came, in the search for cycles";
    }
  }
}
