package lamport.prover.smt;

import com.microsoft.z3.Context;
import com.microsoft.z3.Native;
import com.microsoft.z3.Z3Exception;
import java.util.Locale;

/** A session with Z3 in SMT-LIB text. A command that Z3 rejects throws. */
public final class Z3 implements AutoCloseable {
  /** What {@code check-sat} says. */
  public enum Satisfiability {
    SAT,
    UNSAT,
    UNKNOWN
  }

  /** A limit on work, unlike one on time, gives the same answer on every machine. */
  static final int WORK_LIMIT = 20_000_000;

  private final Context context = new Context();

  public Z3(String script) {
    this(script, WORK_LIMIT);
  }

  Z3(String script, int workLimit) {
    run("(set-option :rlimit " + workLimit + ")\n" + script);
  }

  public String run(String commands) {
    String output = Native.evalSmtlib2String(context.nCtx(), commands).strip();
    if (output.contains("(error") || output.contains("unsupported")) {
      throw new Z3Exception("Z3 says: " + output);
    }
    return output;
  }

  public Satisfiability check() {
    return Satisfiability.valueOf(run("(check-sat)").toUpperCase(Locale.ROOT));
  }

  /**
   * Checks whether a formula can be true together with all that is asserted. The formula is not
   * kept.
   */
  public Satisfiability check(String formula) {
    run("(push) (assert " + formula + ")");
    Satisfiability answer = check();
    run("(pop)");
    return answer;
  }

  /** The value of a term in the model of the latest check. */
  public String valueOf(String term) {
    return run("(eval " + term + " :completion true)").replaceAll("^\\(- (\\d+)\\)$", "-$1");
  }

  @Override
  public void close() {
    context.close();
  }
}
