package lamport.lab.study;

import lamport.checker.check.Verdict;

/** A statement that was put to the test, and the figures that decided it. */
public record Hypothesis(String statement, Verdict verdict, String evidence) {
  public static Hypothesis of(String statement, boolean holds, String evidence) {
    return new Hypothesis(statement, holds ? Verdict.HOLDS : Verdict.VIOLATED, evidence);
  }

  /** The statement is about settings that were not asked for. */
  public static Hypothesis notApplicable(String statement, String why) {
    return new Hypothesis(statement, Verdict.NOT_APPLICABLE, why);
  }

  /** The runs gave nothing to judge it by. */
  public static Hypothesis unknown(String statement, String why) {
    return new Hypothesis(statement, Verdict.UNKNOWN, why);
  }
}
