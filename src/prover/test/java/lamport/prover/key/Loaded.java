package lamport.prover.key;

import de.uka.ilkd.key.speclang.Contract;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lamport.prover.Deadline;
import lamport.prover.InputText;
import lamport.prover.key.KeyProver.ProofOutcome;
import lamport.prover.source.Program;

/** The prover of {@code lamport prove}, asked for one claim at a time by its name. */
record Loaded(KeyProver prover, List<Claim> claims) implements AutoCloseable {
  static Loaded of(List<InputText> files, Path scratch) throws IOException {
    Program program = Program.read(files);
    KeyProver prover = new KeyProver(program, scratch, Deadline.NONE);
    return new Loaded(prover, ClaimFinder.of(program, prover.config().getServices()));
  }

  ProofOutcome prove(String name) {
    return prover.prove(
        claims.stream().filter(claim -> claim.name().equals(name)).findAny().orElseThrow(),
        KeyProver.Calls.CODE);
  }

  /** Leaves out the constructors of the exceptions, whose contracts are KeY's own. */
  List<String> names(List<Contract> contracts) {
    return contracts.stream()
        .filter(contract -> !Verdicts.isSoundInLibrary(contract))
        .map(
            contract ->
                claims.stream()
                    .filter(claim -> claim.id().equals(contract.getName()))
                    .map(Claim::name)
                    .findAny()
                    .orElse(contract.getName()))
        .distinct()
        .toList();
  }

  @Override
  public void close() {
    prover.close();
  }
}
