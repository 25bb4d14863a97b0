package lamport.checker.proof;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Finding;
import lamport.checker.check.Verdict;
import lamport.checker.load.Subject;
import lamport.io.proof.MutexProof;
import lamport.io.proof.MutexProof.ProofGap;
import lamport.semantics.Requirement;

/**
 * What became of the attempt to prove a mutex.
 *
 * @param findings for each property that was asked for, in the order of reports
 * @param proof the prover's own answer
 * @param comparedSteps on how many different steps the translation agreed with the real code
 */
public record ProofResult(
    Subject subject,
    boolean isReordering,
    Map<Requirement, ProofFinding> findings,
    MutexProof proof,
    int comparedSteps) {
  /** The answer for one property, from the mildest to the gravest. */
  public enum ProofStatus {
    NOT_APPLICABLE(Verdict.NOT_APPLICABLE),
    PROVED(Verdict.HOLDS),
    NOT_PROVED(Verdict.UNKNOWN),
    /** A real run breaks it. */
    VIOLATED(Verdict.VIOLATED);

    public final Verdict verdict;

    ProofStatus(Verdict verdict) {
      this.verdict = verdict;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** A property's status, with the cause unless it is proved. */
  public record ProofFinding(ProofStatus status, ProofGap gap) {
    public static ProofFinding of(ProofStatus status, String reason) {
      return new ProofFinding(status, new ProofGap(reason, null));
    }
  }

  /** The gravest status. That the code never throws is no answer if nothing else applies. */
  public ProofStatus status() {
    ProofStatus gravest =
        findings.values().stream()
            .map(ProofFinding::status)
            .max(Comparator.naturalOrder())
            .orElseThrow();
    boolean isAllExempt =
        findings.size() > 1 && with(ProofStatus.NOT_APPLICABLE).size() == findings.size() - 1;
    return gravest == ProofStatus.PROVED && isAllExempt ? ProofStatus.NOT_APPLICABLE : gravest;
  }

  public List<Requirement> with(ProofStatus status) {
    return findings.entrySet().stream()
        .filter(one -> one.getValue().status == status)
        .<Requirement>map(Map.Entry::getKey)
        .toList();
  }

  /** This result with another finding for a property. */
  public ProofResult with(Requirement property, ProofFinding finding) {
    Map<Requirement, ProofFinding> all = new TreeMap<>(subject.reportOrder());
    all.putAll(findings);
    all.put(property, finding);
    return new ProofResult(subject, isReordering, all, proof, comparedSteps);
  }

  /** This result with the violations that a check has found. Each overrules a proof. */
  public ProofResult refutedBy(CheckResult check) {
    ProofResult result = this;
    for (Map.Entry<Requirement, Finding> one : check.findings().entrySet()) {
      if (one.getValue().verdict() == Verdict.VIOLATED) {
        result = result.with(one.getKey(), ProofFinding.of(ProofStatus.VIOLATED, ""));
      }
    }
    return result;
  }
}
