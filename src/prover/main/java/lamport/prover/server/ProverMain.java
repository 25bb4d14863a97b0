package lamport.prover.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lamport.io.Listener;
import lamport.io.Progress;
import lamport.io.Text;
import lamport.io.child.ChildServer;
import lamport.io.proof.ProofAnswer;
import lamport.io.proof.ProofRequest;
import lamport.prover.ClaimResult;
import lamport.prover.Deadline;
import lamport.prover.InputText;
import lamport.prover.key.ContractProof;
import lamport.prover.smt.InvariantProof;
import lamport.prover.smt.Theory;

/** The entry point of the JVM that {@code lamport prove} starts. */
public final class ProverMain {
  private ProverMain() {}

  public static void main(String[] args) throws InterruptedException {
    ChildServer.serve(ProofRequest.class, ProverMain::answer);
  }

  static ProofAnswer answer(ProofRequest request, Listener listener) {
    Deadline deadline = Deadline.after(request.seconds());
    ClaimResult result =
        prove(request, deadline, step -> listener.progress(new Progress(1, 1, step, "", 0)));
    StringBuilder text = new StringBuilder();
    for (String line : result.text().lines().toList()) {
      String indent = line.replaceFirst("\\S.*", "");
      text.append(Text.paragraph(Text.plain(line), indent.isEmpty() ? "" : indent + "  "));
    }
    int status = result.status().exitStatus;
    return new ProofAnswer(
        status, text.toString(), result.failed(), status != 0 && deadline.hasPassed());
  }

  private static ClaimResult prove(
      ProofRequest request, Deadline deadline, Consumer<String> progress) {
    List<InputText> sources = new ArrayList<>();
    Theory theory = Theory.shipped();
    try {
      for (ProofRequest.ProofInput one : request.inputs()) {
        InputText input = new InputText(one.name(), one.text());
        switch (one.role()) {
          case JAVA -> sources.add(input);
          case INVARIANT -> theory = theory.withInvariant(input);
          case PROTOCOL -> theory = theory.withProtocol(input);
        }
      }
      return sources.isEmpty()
          ? InvariantProof.of(theory, deadline, progress)
          : ContractProof.of(sources, Files.createTempDirectory("key"), deadline, progress);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
