package lamport.checker.load;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Which of a protocol's JML clauses are checked, and which of those have run.
 *
 * @param checked the clauses that its code checks, with their lines, by their numbers
 * @param unchecked each clause that it cannot check, with its line and the reason
 * @param missed how many unchecked clauses count against the protocol; those in an exercise's files
 *     do not, because the student did not write them
 * @param hasRun whether the clause with a given number has been evaluated so far
 */
public record JmlCoverage(
    Map<Integer, String> checked, List<String> unchecked, int missed, IntPredicate hasRun) {
  public static final JmlCoverage NONE = new JmlCoverage(Map.of(), List.of(), 0, number -> false);

  public List<String> neverRan() {
    return checked.entrySet().stream()
        .filter(clause -> !hasRun.test(clause.getKey()))
        .<String>map(Map.Entry::getValue)
        .toList();
  }

  public boolean noneRan() {
    return checked.keySet().stream().noneMatch(hasRun::test);
  }
}
