package lamport.prover.key;

import de.uka.ilkd.key.java.SourceElement;
import de.uka.ilkd.key.java.statement.LoopStatement;
import de.uka.ilkd.key.proof.Goal;
import de.uka.ilkd.key.proof.Node;
import de.uka.ilkd.key.proof.Proof;
import de.uka.ilkd.key.prover.impl.ApplyStrategyInfo;
import java.util.Map;
import java.util.Optional;
import lamport.prover.Deadline;
import lamport.prover.Place;

/**
 * Where a proof stopped, in words.
 *
 * @param inCode what is wrong on the way through the code, if the goal tells
 * @param exception the exception that Java throws by itself on this path, if any
 * @param detail the case that stays open, or the limit that ended the search
 */
record OpenGoal(
    Optional<String> inCode, Optional<String> exception, String detail, boolean isAtLimit) {
  static final String OUT_OF_TIME = "the time ran out; --time-limit gives more";

  /**
   * Rejects a proof that used a contract for a {@code super} call. That contract was proved for
   * objects of the superclass, and says nothing about the same code on an object of a subclass.
   */
  static final OpenGoal SUPER_CALL =
      new OpenGoal(
          Optional.of(
              "call: the contract of a method called with super is not proved for this class; move the shared code into a final method"),
          Optional.empty(),
          "",
          false);

  /**
   * The exceptions that Java throws implicitly, by the start of KeY's label for the proof branch.
   */
  private static final Map<String, String> EXCEPTIONS =
      Map.of(
          "Null", "NullPointerException",
          "Index Out", "ArrayIndexOutOfBoundsException",
          "Array Store", "ArrayStoreException",
          "ClassCast", "ClassCastException");

  static OpenGoal failure(RuntimeException error) {
    String why =
        String.valueOf(error.getCause() == null ? error : error.getCause())
            .lines()
            .findFirst()
            .orElse("");
    return new OpenGoal(
        Optional.of("KeY itself failed on this code; try a plainer form of it"),
        Optional.empty(),
        why,
        false);
  }

  static OpenGoal of(Proof proof, ApplyStrategyInfo info, SourceCopies copies, Deadline deadline) {
    Goal stuck = info.nonCloseableGoal();
    Goal goal = stuck != null ? stuck : proof.openGoals().head();
    Optional<String> inCode = stuck == null ? Optional.empty() : stuckStatement(goal, copies);
    Optional<String> exception = Optional.empty();
    for (Node node = goal.node(); node != null; node = node.parent()) {
      Node parent = node.parent();
      String label = String.valueOf(node.getNodeInfo().getBranchLabel());
      if (parent == null || parent.childrenCount() == 1) {
        continue;
      }
      String at = lastPlace(parent, copies);
      if (inCode.isEmpty()) {
        inCode = onBranch(label, at, goal);
      }
      for (Map.Entry<String, String> known : EXCEPTIONS.entrySet()) {
        if (label.startsWith(known.getKey())) {
          exception = Optional.of(known.getValue() + at);
        }
      }
    }
    String limit =
        deadline.hasPassed()
            ? OUT_OF_TIME
            : "KeY stopped at its limit of %,d steps, so this may yet be true"
                .formatted(KeyProver.MAX_STEPS);
    return new OpenGoal(
        inCode,
        exception,
        stuck == null ? limit : Sequents.describe(goal, SourceNames.of(goal, copies)),
        stuck == null);
  }

  private static Optional<String> onBranch(String label, String at, Goal goal) {
    if (label.startsWith("Pre (")) {
      String callee = label.replaceAll("^Pre \\((?:.*::)?|\\)$", "");
      return Optional.of(
          "precondition: the call of "
              + callee
              + at
              + " may break its requires, or the invariant of its object");
    } else if (label.startsWith("Null reference")) {
      return Optional.of("exception: the call" + at + " may be on null");
    } else if (label.equals("Validity") || label.matches("Assertion .* OK")) {
      return Optional.of("assertion: the assert" + at + " may fail");
    } else if (label.equals("Invariant Initially Valid")) {
      return Optional.of("loop invariant: it may be false on entry to the loop" + at);
    } else if (label.equals("Invariant Preserved and Used")) {
      return Optional.of(
          Sequents.isAboutFrame(goal)
              ? "assignable: the loop" + at + " may change more than its assignable clause lists"
              : "loop invariant: the body of the loop" + at + " may not keep it");
    }
    return Optional.empty();
  }

  /** The statement that KeY could not execute, if code is left in the goal. */
  private static Optional<String> stuckStatement(Goal goal, SourceCopies copies) {
    SourceElement statement = Sequents.nextStatement(goal.sequent());
    String at = lastPlace(goal.node(), copies);
    if (statement == null) {
      return Optional.empty();
    } else if (statement instanceof LoopStatement) {
      return Optional.of(
          "loop invariant: the loop" + at + " needs loop_invariant, assignable and decreases");
    }
    return Optional.of(
        statement.toString().contains("(")
            ? "call: the method called"
                + at
                + " may be overridden or have no code; give it a contract, or make it final"
            : "KeY has no rule for the statement" + at);
  }

  /**
   * Returns the place of the last statement of the user's that KeY executed. The statements that
   * KeY generates have no place.
   */
  private static String lastPlace(Node from, SourceCopies copies) {
    for (Node node = from; node != null; node = node.parent()) {
      SourceElement statement = Sequents.nextStatement(node.sequent());
      Optional<Place> place = statement == null ? Optional.empty() : copies.placeOf(statement);
      if (place.isPresent()) {
        return " at " + place.get();
      }
    }
    return "";
  }
}
