package lamport.checker.simulate;

import java.util.List;
import java.util.SplittableRandom;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/** Random executions, for a problem in which every event offers a message to all. */
final class RandomEvents {
  private RandomEvents() {}

  /**
   * Returns executions with as many events as the scope allows. If audits are needed, only the
   * first execution is audited.
   */
  static Workload atSizes(Scope scope, List<Integer> sizes, boolean needsAudits) {
    return (number, random) ->
        new Trial(
            scope.with(Bound.PROCESSES, sizes.get((int) (number % sizes.size()))),
            Prefix.NONE,
            needsAudits && number == 0,
            "",
            state -> play(state, scope.get(Bound.EVENTS), random));
  }

  /**
   * Plays a random execution. Executions differ in which processes take part, how often they
   * receive, and how often they receive the newest message.
   */
  static void play(SimulationState state, int events, SplittableRandom random) {
    List<Integer> active = Demand.randomActive(state.world.processes(), random);
    double receiving = random.nextDouble();
    double fresh = random.nextDouble();
    Action act = state.action(NetworkEffect.LOCAL);
    Action receive = state.action(NetworkEffect.RECEIVE_COPY);
    List<Action> faults =
        state.actions(action -> action.isLocalFault() && state.world.allows(action));
    double faultChance =
        faults.isEmpty()
            ? 0
            : Math.pow(Math.min(events, Problem.MOST_OFFERS), -random.nextDouble());
    for (int taken = 0; taken < events && !state.hasEnded(); taken++) {
      state.checkpoint += taken >= Problem.MOST_OFFERS ? 1 : 0;
      int process = active.get(random.nextInt(active.size()));
      if (faultChance > 0 && random.nextDouble() < faultChance) {
        state.offer(new Step(faults.get(random.nextInt(faults.size())), process));
      }
      int from = active.get(random.nextInt(active.size()));
      int offers = state.world.channels().size(from, process);
      Step step =
          offers == 0 || random.nextDouble() > receiving
              ? new Step(act, process)
              : new Step(
                  receive,
                  process,
                  from,
                  random.nextDouble() < fresh ? offers - 1 : random.nextInt(offers));
      state.offer(step);
    }
  }
}
