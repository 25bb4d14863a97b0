package lamport.prover.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import lamport.model.LamportMutex;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.Protocol;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.World;

/** Steps of the real classes in a {@link World}. A world cannot be copied, so it is replayed. */
record JavaRun(
    BiFunction<Integer, Integer, LamportMutex> constructor, Scope scope, List<Step> steps) {

  /** The SMT-LIB has no budgets, so the world gets none that a test could use up. */
  static JavaRun of(BiFunction<Integer, Integer, LamportMutex> constructor, int processes) {
    Scope scope =
        Scope.smallest()
            .with(Bound.PROCESSES, processes)
            .with(Bound.ROUNDS, Scope.UNBOUNDED)
            .with(Bound.APP_MESSAGES, 1_000_000);
    return new JavaRun(constructor, scope, List.of());
  }

  JavaRun then(Step step) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(step);
    return new JavaRun(constructor, scope, longer);
  }

  World world() {
    World world = new World(protocol(), scope, Set.of());
    world.start();
    for (Step step : steps) {
      Event event = world.take(step);
      if (event.thrown() != null) {
        throw new Deviation("the Java throws " + event.thrown() + " in " + steps);
      }
    }
    return world;
  }

  private Protocol protocol() {
    return new Protocol(new Mutex(), LamportMutex.class) {
      @Override
      public Object construct(int self, int processes) {
        return constructor.apply(self, processes);
      }

      /** Messages are immutable. */
      @Override
      public Object copy(Object message) {
        return message;
      }
    };
  }
}
