package lamport.prover;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lamport.prover.key.ContractProof;
import lamport.prover.smt.InvariantProof;
import lamport.prover.smt.Theory;

/**
 * The entry point of the JVM that {@code lamport prove} starts. It takes a limit in seconds, and
 * for each file its role, its name and the path of a copy. Each line that it prints starts with
 * "progress", "result", "failed" (an obligation), "limit" (the time ran out), "error" or, last of
 * all, "status".
 */
public final class ProverMain {
  private static final int BAD_INPUT = 2;

  private ProverMain() {}

  public static void main(String[] args) throws IOException {
    run(List.of(args), new PrintStream(System.out, true, StandardCharsets.UTF_8));
    System.exit(0);
  }

  static void run(List<String> args, PrintStream out) throws IOException {
    try {
      Deadline deadline = Deadline.after(Double.parseDouble(args.get(0)));
      ClaimResult result = prove(args, deadline, step -> out.println("progress " + step));
      result.text().lines().forEach(line -> out.println("result " + line));
      result.failed().forEach(name -> out.println("failed " + name));
      if (deadline.hasPassed()) {
        out.println("limit time");
      }
      out.println("status " + result.status().exitStatus);
    } catch (InvalidInput e) {
      String.valueOf(e.getMessage()).lines().forEach(line -> out.println("error " + line));
      out.println("status " + BAD_INPUT);
    }
  }

  private static ClaimResult prove(List<String> args, Deadline deadline, Consumer<String> progress)
      throws IOException {
    List<InputText> sources = new ArrayList<>();
    Theory theory = Theory.shipped();
    for (int at = 1; at < args.size(); at += 3) {
      InputText input =
          new InputText(args.get(at + 1), Files.readString(Path.of(args.get(at + 2))));
      switch (args.get(at)) {
        case "java" -> sources.add(input);
        case "invariant" -> theory = theory.withInvariant(input);
        case "protocol" -> theory = theory.withProtocol(input);
        default -> throw new IllegalArgumentException("no such role: " + args.get(at));
      }
    }
    return sources.isEmpty()
        ? InvariantProof.of(theory, deadline, progress)
        : ContractProof.of(sources, Files.createTempDirectory("key"), deadline, progress);
  }
}
