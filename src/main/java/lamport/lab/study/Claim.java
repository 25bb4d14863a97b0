package lamport.lab.study;

import lamport.check.Verdict;

/** A statement that was put to the test, and the figures that decided it. */
public record Claim(String statement, Verdict verdict, String evidence) {
  public static Claim of(String statement, boolean holds, String evidence) {
    return new Claim(statement, holds ? Verdict.HOLDS : Verdict.VIOLATED, evidence);
  }

  /** The statement is about settings that were not asked for. */
  public static Claim notApplicable(String statement, String why) {
    return new Claim(statement, Verdict.NOT_APPLICABLE, why);
  }

  /** The runs gave nothing to judge it by. */
  public static Claim unknown(String statement, String why) {
    return new Claim(statement, Verdict.UNKNOWN, why);
  }
}
