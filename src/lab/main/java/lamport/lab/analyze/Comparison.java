package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import lamport.model.clocks.Relation;
import lamport.views.execution.Execution;
import lamport.views.execution.HappenedBefore;

/** How two events are related, with a causal chain from the earlier to the later if one exists. */
record Comparison(int a, int b, Relation relation, List<Integer> chain) {
  static Comparison of(Execution execution, int a, int b) {
    HappenedBefore order = new HappenedBefore(execution);
    List<Integer> chain = new ArrayList<>();
    for (int event : order.chain(Math.min(a, b), Math.max(a, b))) {
      // Of consecutive events on one process, keep only the first and the last.
      int process = execution.event(event).process();
      if (chain.size() > 1
          && chain.subList(chain.size() - 2, chain.size()).stream()
              .allMatch(last -> execution.event(last).process() == process)) {
        chain.remove(chain.size() - 1);
      }
      chain.add(event);
    }
    return new Comparison(a, b, order.between(a, b), chain);
  }

  String sentence(AnnotatedExecution annotated) {
    String verb =
        switch (relation) {
          case BEFORE -> " happened before ";
          case AFTER -> " happened after ";
          case CONCURRENT -> " is concurrent with ";
          case EQUAL -> " is the same event as ";
        };
    return annotated.name(a) + verb + annotated.name(b) + ".";
  }
}
