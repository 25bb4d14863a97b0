package lamport.prover.protocol;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.CodeLine;
import lamport.translator.system.Transition;

/**
 * A question to Z3 about one step from any state in which the lemmas hold.
 *
 * @param script the SMT-LIB that describes the state and the step
 * @param processes the name of their number
 * @param before the pairs of which the lemmas may be assumed
 * @param after the pairs for which the lemmas must be shown; empty if it is about a premise
 * @param faults what must be impossible, each by the words for it
 * @param lines for each line of the step, the formula that says that it runs
 * @param received the numbers in the message that the step takes
 * @param isWithPeer whether the other process in {@code after} is the step's peer
 */
public record StepQuery(
    Transition step,
    String script,
    String processes,
    List<SymbolicPair> before,
    List<SymbolicPair> after,
    Map<String, String> faults,
    Map<CodeLine, String> lines,
    Map<StateVariable, String> received,
    boolean isWithPeer) {
  /** The queries that show lemmas to be true at the start, and kept by every step. */
  public static List<StepQuery> induction(ProofSetting setting) {
    List<StepQuery> queries = new ArrayList<>();
    for (Transition step : setting.system().transitions()) {
      for (boolean isWithPeer : step.trigger().hasPeer() ? List.of(true, false) : List.of(false)) {
        StepScenario scenario = new StepScenario(setting, step);
        queries.add(of(scenario, step, scenario.take(isWithPeer), Map.of(), isWithPeer));
      }
    }
    return queries;
  }

  static StepQuery of(
      StepScenario scenario,
      Transition step,
      List<SymbolicPair> after,
      Map<String, String> faults,
      boolean isWithPeer) {
    scenario.encoder.stateFacts();
    // Lines with aggregates would add unknowns that only a report needs, so those count as run.
    Map<CodeLine, String> lines = new LinkedHashMap<>();
    step.lines()
        .forEach(
            (line, guard) ->
                lines.put(
                    line,
                    guard.atoms().stream().anyMatch(Aggregate.class::isInstance)
                        ? SmtScript.TRUE
                        : scenario.own(guard)));
    Map<StateVariable, String> received = scenario.received();
    return new StepQuery(
        step,
        scenario.encoder.script.text(),
        scenario.encoder.processes,
        List.copyOf(scenario.before),
        after,
        faults,
        lines,
        received,
        isWithPeer);
  }

  /** The formula that one of the faults happens. */
  public String anyFault() {
    return SmtScript.any(List.copyOf(faults.values()));
  }
}
