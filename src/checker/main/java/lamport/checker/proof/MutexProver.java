package lamport.checker.proof;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import lamport.checker.load.Subject;
import lamport.checker.proof.ProofResult.ProofFinding;
import lamport.checker.proof.ProofResult.ProofStatus;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.io.Listener;
import lamport.io.SourceError;
import lamport.io.Text;
import lamport.io.Threads;
import lamport.io.proof.MutexProof;
import lamport.io.proof.MutexProof.ProofGap;
import lamport.io.proof.MutexProofRequest;
import lamport.io.proof.Provers;
import lamport.model.MutexProcess;
import lamport.model.Timed;
import lamport.semantics.Requirement;
import lamport.specs.ClockCondition;
import lamport.specs.EventualGrant;
import lamport.specs.MutualExclusion;
import lamport.specs.RequestOrder;
import lamport.translator.heap.Untranslatable;
import lamport.translator.system.MutexSystem;
import lamport.translator.system.Translator;

/**
 * Asks the provers about a mutex, and trusts their answer only if the translation behaves as the
 * real code does.
 *
 * @param subject must have been loaded without its JML, whose checks would be translated too
 */
public record MutexProver(
    Subject subject, boolean isReordering, double seconds, Listener listener) {
  /** The properties that have a proof rule, in the order in which their lemmas are best sought. */
  public static final List<Requirement> PROVABLE =
      List.of(
          Requirement.NO_EXCEPTION,
          MutualExclusion.INSTANCE,
          ClockCondition.INSTANCE,
          RequestOrder.INSTANCE,
          EventualGrant.INSTANCE);

  /**
   * Throws {@link BadInput} for a class that cannot be translated.
   *
   * @param shortensInvariant whether the invariant will be read, so that it is worth shortening
   */
  public ProofResult prove(List<Requirement> asked, boolean shortensInvariant) {
    MutexSystem system = translate(subject);
    List<String> names =
        PROVABLE.stream()
            .filter(
                one ->
                    one.equals(Requirement.NO_EXCEPTION)
                        || (asked.contains(one) && subject.protocol().isSubjectTo(one)))
            .map(one -> one.name)
            .toList();
    TranslationCheck comparison = new TranslationCheck(system, subject.protocol(), isReordering);
    CompletableFuture<Optional<String>> mismatch =
        CompletableFuture.supplyAsync(
            () -> Optional.ofNullable(comparison.findMismatch()),
            job -> Threads.start(Threads.worker(job)));
    MutexProof proof =
        Provers.ask(
            new MutexProofRequest(
                subject.protocol().type.getName(),
                subject.classes(),
                names,
                isReordering,
                shortensInvariant,
                seconds),
            listener);
    try {
      proof =
          mismatch.join().map(where -> MutexProof.cutShort(names, distrust(where))).orElse(proof);
    } catch (CompletionException e) {
      throw Threads.causeOf(e);
    }
    Map<Requirement, ProofFinding> findings = new TreeMap<>(subject.reportOrder());
    for (Requirement property :
        Stream.concat(asked.stream(), Stream.of(Requirement.NO_EXCEPTION)).toList()) {
      findings.put(property, findingOf(property, proof));
    }
    return new ProofResult(subject, isReordering, findings, proof, comparison.comparedSteps());
  }

  /** Throws {@link BadInput} for a class that cannot be translated. */
  public static MutexSystem translate(Subject subject) {
    Class<?> type = subject.protocol().type;
    if (!MutexProcess.class.isAssignableFrom(type)) {
      throw new BadInput(
          FailureKind.REFUSED,
          subject.name()
              + " is no MutexProcess, and only those can be proved. `lamport check` searches its runs.");
    } else if (Timed.class.isAssignableFrom(type)) {
      throw new BadInput(
          FailureKind.REFUSED,
          subject.name()
              + " has a timer, and the proof covers none. `lamport check` searches its runs.");
    }
    try {
      return Translator.translate(type.getName(), subject.classes());
    } catch (Untranslatable e) {
      String heading =
          subject.name()
              + " cannot be translated for a proof, but `lamport check` can search its runs:";
      String cause = String.valueOf(e.getMessage());
      String summary = e.line + ": " + cause;
      List<String> source = subject.protocol().source().linesOf(e.line.path());
      int number = e.line.number();
      String code =
          number < 1 || number > source.size() ? "" : "\n    " + source.get(number - 1).strip();
      List<SourceError> place = List.of(new SourceError(e.line.file(), number, -1, cause));
      throw new BadInput(
          new Failure(
              FailureKind.REFUSED,
              heading + "\n" + Text.paragraph(summary, "").strip() + code,
              summary,
              heading,
              place),
          e);
    }
  }

  private ProofFinding findingOf(Requirement property, MutexProof proof) {
    String exemption = property.exemptionOf(subject.protocol());
    if (exemption != null) {
      return ProofFinding.of(ProofStatus.NOT_APPLICABLE, exemption);
    } else if (proof.proved().contains(property.name) && PROVABLE.contains(property)) {
      return ProofFinding.of(ProofStatus.PROVED, "");
    }
    ProofGap noRule =
        new ProofGap(
            "there is no proof rule for a property of your own; leave it out with --properties",
            null);
    return new ProofFinding(
        ProofStatus.NOT_PROVED, proof.gaps().getOrDefault(property.name, noRule));
  }

  private static String distrust(String where) {
    return "the translation does not do what the code does, so no proof of it would count. "
        + where
        + " If the code does not depend on the order of a collection, please report this";
  }
}
