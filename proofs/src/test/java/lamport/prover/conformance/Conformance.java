package lamport.prover.conformance;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import lamport.problems.mutex.Mutex;
import lamport.prover.smt.Theories;
import lamport.prover.smt.Theory;
import lamport.prover.smt.Z3;
import lamport.prover.smt.Z3.Satisfiability;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Step;
import lamport.semantics.World;

/**
 * Holds protocol.smt2 against the real classes. For each state Z3 is asked for any step that only
 * one side allows, or that the two sides take to different states, and must find none.
 */
final class Conformance implements AutoCloseable {
  private final JavaRun start;
  private final String protocol;
  private final Z3 z3;
  private final Set<SmtState> compared = new HashSet<>();

  Conformance(Theory theory, JavaRun start) {
    this.start = start;
    protocol = Theories.protocol(theory);
    z3 = new Z3(Theory.exactly(start.scope().processes()) + theory.sorts());
    z3.run("(declare-const p Process) (declare-const q Process) (declare-const t Int)");
  }

  /** The distinct states whose successors were compared. */
  Set<SmtState> compared() {
    return compared;
  }

  /** Compares every state that is reachable within these budgets. */
  void compareAll(int rounds, int appMessages) {
    Set<List<Object>> seen = new HashSet<>();
    Deque<JavaRun> frontier = new ArrayDeque<>(List.of(start));
    while (!frontier.isEmpty()) {
      JavaRun run = frontier.remove();
      World world = run.world();
      List<Long> requests = new ArrayList<>();
      for (int p = 0; p < world.processes(); p++) {
        requests.add(run.steps().stream().filter(new Step(Mutex.REQUEST, p)::equals).count());
      }
      long written =
          run.steps().stream().filter(step -> step.action.equals(Mutex.APP_SEND)).count();
      boolean inScope = written <= appMessages && requests.stream().allMatch(n -> n <= rounds);
      if (inScope && seen.add(List.of(SmtState.of(world), requests, written))) {
        compare(run);
        world.enabled().forEach(step -> frontier.add(run.then(step)));
      }
    }
  }

  /** Compares every state along one random run. */
  void compareAlongWalk(int steps, Random random) {
    JavaRun run = start;
    for (int taken = 0; taken < steps; taken++) {
      compare(run);
      List<Step> enabled = new ArrayList<>(run.world().enabled());
      // Writing is always possible, and would flood the channels so that nobody ever entered.
      if (random.nextInt(5) > 0
          && enabled.stream().anyMatch(step -> !step.action.equals(Mutex.APP_SEND))) {
        enabled.removeIf(step -> step.action.equals(Mutex.APP_SEND));
      }
      run = run.then(enabled.get(random.nextInt(enabled.size())));
    }
  }

  @Override
  public void close() {
    z3.close();
  }

  private void compare(JavaRun run) {
    World world = run.world();
    SmtState state = SmtState.of(world);
    if (!compared.add(state)) {
      return;
    }
    z3.run("(push)" + state.definitions() + protocol);
    StringBuilder javaAllows = new StringBuilder("(or false");
    StringBuilder sameOutcome = new StringBuilder("(and true");
    for (Step step : world.enabled()) {
      String choice = choiceOf(step, world);
      javaAllows.append(' ').append(choice);
      String next = SmtState.of(run.then(step).world()).isNextState();
      sameOutcome.append(" (=> ").append(choice).append(' ').append(next).append(')');
    }
    if (run.steps().isEmpty()) {
      require("initial", "the Java does not start in the initial state");
    }
    require(
        "(and (= enabled " + javaAllows + ")) " + sameOutcome + "))",
        "the two sides differ on a step after " + run.steps());
    z3.run("(pop)");
  }

  private void require(String formula, String complaint) {
    z3.run("(push) (assert (not " + formula + "))");
    Satisfiability answer = z3.check();
    if (answer == Satisfiability.UNKNOWN) {
      throw new IllegalStateException("Z3 cannot tell whether " + complaint);
    }
    if (answer == Satisfiability.SAT) {
      throw new Deviation(
          "%s: action %s, actor %s, peer %s"
              .formatted(complaint, z3.valueOf("action"), z3.valueOf("actor"), z3.valueOf("peer")));
    }
    z3.run("(pop)");
  }

  /** A step in the words of protocol.smt2. What it leaves open must make no difference. */
  private static String choiceOf(Step step, World world) {
    String action =
        switch (step.action.verb) {
          case "requests" -> "(= action Requests)";
          case "enters" -> "(= action Enters)";
          case "releases" -> "(= action Releases)";
          case "writes to" -> "(= action Writes) (= peer P" + step.peer + ")";
          case "receives" -> {
            MessageInTransit message =
                world.channels().between(step.peer, step.process).get(step.position);
            yield "(= action Receives) (= peer P%d) (= stamp %s)"
                .formatted(step.peer, SmtState.number(SmtState.stampOf(message)));
          }
          default -> throw new Deviation("the SMT-LIB has no step like: " + step);
        };
    return "(and (= actor P" + step.process + ") " + action + ")";
  }
}
