package lamport.lab.study;

import lamport.checker.check.Verdict;

/** A statement that a study tested, with its verdict and the numbers that decided it. */
public record Hypothesis(String statement, Verdict verdict, String evidence) {
  public static Hypothesis of(String statement, boolean holds, String evidence) {
    return new Hypothesis(statement, holds ? Verdict.HOLDS : Verdict.VIOLATED, evidence);
  }

  /** For a statement about parameter values that the user did not ask to run. */
  public static Hypothesis notApplicable(String statement, String why) {
    return new Hypothesis(statement, Verdict.NOT_APPLICABLE, why);
  }

  /** For a statement that the runs gave no data for. */
  public static Hypothesis unknown(String statement, String why) {
    return new Hypothesis(statement, Verdict.UNKNOWN, why);
  }
}
