package lamport.checker.load;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * What became of a protocol's JML.
 *
 * @param checked the clauses that its code checks, with their lines, by their numbers
 * @param unchecked each clause that it cannot check, with its line and the reason
 * @param missed how many of those count against it; JML in an exercise is not the student's
 * @param hasRun whether the clause of a number has been put to the test so far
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
