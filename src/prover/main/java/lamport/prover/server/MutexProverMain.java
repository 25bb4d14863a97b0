package lamport.prover.server;

import lamport.io.Threads;
import lamport.io.child.ChildServer;
import lamport.io.proof.MutexProofRequest;
import lamport.prover.inference.MutexProofSearch;
import lamport.prover.smt.Z3;

/** The entry point of the JVM that proves a mutex class. */
public final class MutexProverMain {
  private MutexProverMain() {}

  public static void main(String[] args) throws InterruptedException {
    // Z3 takes a second to unpack, which it can do while the class is translated and sampled.
    Threads.daemon("z3", () -> new Z3("").close());
    ChildServer.serve(MutexProofRequest.class, MutexProofSearch::prove);
  }
}
