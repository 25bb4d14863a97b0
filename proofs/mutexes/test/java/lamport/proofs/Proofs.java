package lamport.proofs;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Subject;
import lamport.checker.load.Submission;
import lamport.checker.proof.MutexProver;
import lamport.checker.proof.ProofResult;
import lamport.checker.proof.ProofResult.ProofStatus;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Notes;
import lamport.io.proof.Provers;
import lamport.semantics.Requirement;

/** What the tests of the proofs share. */
public final class Proofs {
  static final Path RESOURCES = Fixtures.ROOT.resolve("proofs/mutexes/test/resources");

  /** A correct Ricart-Agrawala, which tests edit. */
  static final Path RICART = Fixtures.submission("library/BitSetClone");

  private Proofs() {}

  /** The properties that are proved of a file, with no search afterwards. None if it is refused. */
  public static List<String> provedOf(Path file) {
    SpecChoice withoutJml = new SpecChoice(List.of(), List.of(), List.of(), null);
    ProtocolChoice any = new ProtocolChoice(null, null, null, false, note -> {});
    try {
      return provedOf(Submission.load(List.of(file), List.of(), any, withoutJml));
    } catch (BadInput e) {
      if (e.failure.kind() != FailureKind.REFUSED) {
        throw e;
      }
      return List.of();
    }
  }

  static List<String> provedOf(Subject subject) {
    ProofResult result =
        new MutexProver(subject, false, Provers.DEFAULT_SECONDS, new Notes())
            .prove(subject.problem().requirements, false);
    if (result.proof().isCutShort()) {
      throw new AssertionError(result.proof().gaps().toString());
    }
    return result.with(ProofStatus.PROVED).stream().map(Requirement::toString).toList();
  }

  /** Checks the given properties, and returns the command's result. */
  public static Cli check(Object protocol, List<String> properties) {
    // Exceptions are always looked for, but a check needs some other property too.
    List<String> others = properties.stream().filter(name -> !name.equals("exception")).toList();
    return Cli.run(
        "check --json --properties", others.isEmpty() ? "I" : String.join(",", others), protocol);
  }

  /** Every so many of the cases, or all of them with {@code -Dlamport.exhaustive=true}. */
  public static <T> List<T> shareOf(List<T> cases, int stride) {
    int step = Boolean.getBoolean("lamport.exhaustive") ? 1 : stride;
    return IntStream.range(0, cases.size())
        .filter(at -> at % step == 0)
        .mapToObj(cases::get)
        .toList();
  }
}
