package lamport.prover.smt;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks for short runs from the start, with few processes. A protocol that never gets anywhere
 * keeps any invariant, so its proof would say nothing.
 */
final class Runs {
  static final int MOST_STEPS = 8;
  static final int MOST_PROCESSES = 3;
  private static final List<String> STEP = List.of("action", "actor", "peer");

  private final Theory theory;
  private final Function<String, Z3> session;

  /**
   * The goals that no run has reached yet. Each maps a description to a formula about the last step
   * of a run.
   */
  private final Map<String, String> goals = new LinkedHashMap<>();

  /** The run that reached the latest goal, which is the longest. */
  private String longest = "";

  private Runs(Theory theory, Function<String, Z3> session) {
    this.theory = theory;
    this.session = session;
    for (String action : theory.actions()) {
      goals.put("a process " + action.toLowerCase(Locale.ROOT), "(= action@K " + action + ")");
    }
    goals.put("a process holds", "(= (phase.next@K actor@K) Holding)");
  }

  static Runs of(Theory theory, Function<String, Z3> session) {
    Runs runs = new Runs(theory, session);
    for (int processes = 2; processes <= MOST_PROCESSES && !runs.goals.isEmpty(); processes++) {
      runs.search(processes);
    }
    return runs;
  }

  /** Returns the descriptions of the goals that no run reached. */
  List<String> missing() {
    return List.copyOf(goals.keySet());
  }

  String longest() {
    return longest;
  }

  private void search(int processes) {
    StringBuilder script = new StringBuilder(Theory.exactly(processes)).append(theory.sorts());
    theory.commands(Theory.PROTOCOL).stream()
        .filter(command -> command.is("declare-datatype"))
        .forEach(script::append);
    for (int step = 0; step < MOST_STEPS && !goals.isEmpty(); step++) {
      script.append(definitionsAt(step)).append(step == 0 ? "(assert initial@0)" : "");
      script.append("(assert enabled@" + step + ")");
      reachGoalsAt(step, script.toString());
    }
  }

  /** Asks about all goals at once, since Z3 takes far longer to answer "no" than "yes". */
  private void reachGoalsAt(int step, String script) {
    UnaryOperator<String> atStep = formula -> formula.replace("@K", "@" + step);
    String any = atStep.apply("(or false " + String.join(" ", goals.values()) + ")");
    try (Z3 z3 = session.apply(script + "(assert " + any + ")")) {
      if (goals.isEmpty() || z3.check() != Z3.Satisfiability.SAT) {
        return;
      }
      longest = describe(z3, step);
      if (!goals.values().removeIf(goal -> z3.valueOf(atStep.apply(goal)).equals("true"))) {
        return;
      }
    }
    reachGoalsAt(step, script);
  }

  /**
   * Returns a copy of the protocol in which each name ends in {@code @step}. Its state is defined
   * as the next state of the previous copy.
   */
  private String definitionsAt(int step) {
    List<SExpression> commands =
        Stream.of("state", Theory.PROTOCOL)
            .flatMap(file -> theory.commands(file).stream())
            .filter(command -> !command.is("declare-datatype"))
            .toList();
    Set<String> names = commands.stream().map(SExpression::name).collect(Collectors.toSet());
    StringBuilder script = new StringBuilder();
    for (SExpression command : commands) {
      boolean isState = command.is("declare-fun") && step > 0;
      script
          .append(isState ? successor(command, step) : command.withSuffix("@" + step, names))
          .append('\n');
    }
    return script.toString();
  }

  private static String successor(SExpression declaration, int step) {
    List<SExpression> sorts = declaration.part(2).parts();
    StringBuilder parameters = new StringBuilder();
    StringBuilder arguments = new StringBuilder();
    for (int at = 0; at < sorts.size(); at++) {
      parameters.append("(x" + at + " " + sorts.get(at) + ")");
      arguments.append(" x" + at);
    }
    return "(define-fun %s@%s (%s) %s (%1$s%s@%s%s))"
        .formatted(
            declaration.name(),
            step,
            parameters,
            declaration.part(3),
            Theory.NEXT,
            step - 1,
            arguments);
  }

  private static String describe(Z3 z3, int last) {
    List<String> steps = new ArrayList<>();
    for (int step = 0; step <= last; step++) {
      String suffix = "@" + step;
      List<String> words = STEP.stream().map(name -> z3.valueOf(name + suffix)).toList();
      String verb = words.get(0).toLowerCase(Locale.ROOT);
      String peer =
          verb.equals("receives")
              ? " from " + words.get(2)
              : verb.equals("writes") ? " to " + words.get(2) : "";
      steps.add(words.get(1) + " " + verb + peer);
    }
    return String.join(", ", steps);
  }
}
