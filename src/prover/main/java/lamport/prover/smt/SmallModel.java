package lamport.prover.smt;

import java.util.Optional;
import java.util.function.Function;
import lamport.prover.smt.Z3.Satisfiability;

/**
 * A Z3 session that has found a model of a formula with few processes and small stamps. Without
 * those limits, Z3 may return a model with infinite channels, or give up.
 */
record SmallModel(Z3 z3, int processes, int maxStamp) implements AutoCloseable {
  private static final int MAX_PROCESSES = 4;
  private static final int[] STAMP_BOUNDS = {4, 12};

  static Optional<SmallModel> of(Theory theory, String formula, Function<String, Z3> session) {
    for (int processes = 2; processes <= MAX_PROCESSES; processes++) {
      for (int maxStamp : STAMP_BOUNDS) {
        Z3 z3 = session.apply(theory.script(processes));
        z3.run("(assert %s) (assert %s)".formatted(formula, stampsUpTo(maxStamp)));
        if (z3.check() == Satisfiability.SAT) {
          return Optional.of(new SmallModel(z3, processes, maxStamp));
        }
        z3.close();
      }
    }
    return Optional.empty();
  }

  @Override
  public void close() {
    z3.close();
  }

  private static String stampsUpTo(int maxStamp) {
    return """
        (forall ((p Process) (q Process) (t Int))
          (and (<= (- 1) (clock p) MAX) (<= (- 1) (queue p q) MAX) (<= (- 1) (received p q) MAX)
               (=> (in-transit p q t) (<= 0 t MAX))))
        """
        .replace("MAX", Integer.toString(maxStamp));
  }
}
