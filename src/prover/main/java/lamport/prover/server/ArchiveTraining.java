package lamport.prover.server;

import java.util.List;
import lamport.io.Json;
import lamport.io.Notes;
import lamport.io.proof.ProofRequest;
import lamport.io.proof.Provers;

/**
 * Proves one small contract and ends. The launcher runs this to record the classes that KeY loads
 * in a class data sharing archive.
 */
public final class ArchiveTraining {
  private static final String PROGRAM =
      "class Sum { /*@ ensures \\result == a + 1; @*/ static long next(int a) { return a + 1L; } }";

  private ArchiveTraining() {}

  public static void main(String[] args) {
    ProofRequest request =
        new ProofRequest(
            List.of(new ProofRequest.ProofInput(ProofRequest.Role.JAVA, "Sum.java", PROGRAM)),
            Provers.DEFAULT_SECONDS);
    // The request passes through JSON, as a real one does.
    Json.line(ProverMain.answer(Json.convert(Json.tree(request), ProofRequest.class), new Notes()));
    Runtime.getRuntime().halt(0);
  }
}
