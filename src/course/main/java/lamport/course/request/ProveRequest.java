package lamport.course.request;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Verdict;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.checker.proof.MutexProver;
import lamport.checker.proof.ProofResult;
import lamport.checker.proof.ProofResult.ProofFinding;
import lamport.checker.proof.ProofResult.ProofStatus;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ScopeSettings;
import lamport.course.marks.Scorecard;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Listener;
import lamport.io.Progress;
import lamport.io.Text;
import lamport.io.child.ChildServer;
import lamport.io.proof.ProofAnswer;
import lamport.io.proof.ProofRequest;
import lamport.io.proof.ProofRequest.ProofInput;
import lamport.io.proof.Provers;
import lamport.semantics.Bound;
import lamport.semantics.Contracts;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.views.report.ProofReport;

/**
 * A request to prove a mutex class for any number of processes. The command line and JUnit make it.
 *
 * @param check says which class, which properties and which network. It is also the check that
 *     looks for a real counterexample if the proof fails.
 */
public record ProveRequest(CheckRequest check) {
  /** The main method of a child JVM that answers these requests. */
  public static void main(String[] args) throws InterruptedException {
    ChildServer.serve(
        ProveRequest.class, (request, listener) -> request.answer(listener, text -> {}));
  }

  /**
   * Proves, passes the report to {@code out}, and then saves a counterexample if that was asked
   * for.
   */
  public Answer answer(Listener listener, Consumer<String> out) {
    SearchRequest search = check.search;
    check.output.requireWritable(null);
    requireNoScope();
    double seconds = search.secondsOr(Provers.DEFAULT_SECONDS);
    Subject subject = search.loadWithoutJml(listener);
    Scope scope = search.scope.scope(subject.problem(), subject.problem().smallest());
    List<Requirement> asked = asked(subject);
    ProofResult result =
        new MutexProver(subject, scope.reorders(), seconds, listener)
            .prove(asked, check.isVerbose || check.output.json);

    String contracts = "";
    if (asked.contains(Contracts.INSTANCE)) {
      ProofAnswer answer = proveContracts(subject, seconds, listener);
      contracts = answer.text();
      result =
          result.with(
              Contracts.INSTANCE,
              ProofFinding.of(
                  answer.status() == 0 ? ProofStatus.PROVED : ProofStatus.NOT_PROVED, ""));
    }
    CheckResult searched = null;
    List<Requirement> open = result.with(ProofStatus.NOT_PROVED);
    if (!open.isEmpty() && !listener.isInterrupted()) {
      search.scope.properties = String.join(",", open.stream().map(one -> one.name).toList());
      searched =
          open.equals(List.of(Requirement.NO_EXCEPTION))
              ? null
              : check.check(quiet(listener), /* measuresCosts= */ false).result();
      result = searched == null ? result : result.refutedBy(searched);
    }

    ProofReport report =
        new ProofReport(
            result,
            searched,
            result.with(ProofStatus.VIOLATED).contains(Contracts.INSTANCE) ? "" : contracts);
    Verdict verdict = result.status().verdict;
    Map<String, Verdict> verdicts = new LinkedHashMap<>();
    result
        .findings()
        .forEach((property, finding) -> verdicts.put(property.name, finding.status().verdict));
    String printed = check.output.printed(report.text(check.isVerbose), report::json);
    out.accept(printed);
    if (searched != null) {
      check.output.write(searched, search, listener);
    }
    int status =
        verdict == Verdict.NOT_APPLICABLE ? Verdict.UNKNOWN.exitStatus : verdict.exitStatus;
    return new Answer(
        verdict,
        status,
        printed,
        verdicts,
        Scorecard.NONE,
        "",
        report.warnings(),
        result.proof().isCutShort(),
        verdict == Verdict.VIOLATED);
  }

  /** Tries to prove the conditions for which an exercise gives points. */
  ProofResult proveFor(Exercise exercise, Listener listener) {
    SearchRequest search = check.search;
    Subject subject = search.loadWithoutJml(quiet(listener));
    ProofResult result =
        new MutexProver(subject, exercise.scopes().reorders(), Provers.DEFAULT_SECONDS, listener)
            .prove(exercise.toProve(), /* shortensInvariant= */ false);
    if (result.proof().isCutShort() && search.isHandedIn()) {
      // That says nothing about the work, so it gets no score.
      throw new BadInput(
          FailureKind.ENVIRONMENT,
          "the proof did not finish: " + result.proof().gaps().values().iterator().next().reason());
    }
    return result;
  }

  /**
   * The line after a passing check that points to {@code prove}, where that could take the class.
   */
  static String hintAfter(CheckResult result) {
    Problem problem = result.subject().problem();
    Scope scope = result.plan().stages().get(0).scope();
    boolean isCovered =
        problem.hasGrants()
            && !problem.readsTime
            && !problem.takes(Bound.TIMEOUTS)
            && !scope.hasFaults();
    return result.verdict() == Verdict.HOLDS && isCovered
        ? "Next, `lamport prove` can try to prove it for any number of processes.\n"
        : "";
  }

  /** A listener for a second load of the same files, whose notes were all given the first time. */
  private static Listener quiet(Listener listener) {
    return new Listener() {
      @Override
      public void progress(Progress progress) {
        listener.progress(progress);
      }

      @Override
      public boolean isInterrupted() {
        return listener.isInterrupted();
      }
    };
  }

  private List<Requirement> asked(Subject subject) {
    SearchRequest search = check.search;
    String named = search.scope.properties;
    if (named != null
        && Requirement.namesIn(named).stream()
            .allMatch(Requirement.NO_EXCEPTION.name::equalsIgnoreCase)) {
      return List.of();
    }
    return search.scope.requirements(
        subject.requirements(), ProtocolAnnotations.of(subject).requirements());
  }

  /** Java that KeY cannot read leaves the contracts unproved, and spoils nothing else. */
  private static ProofAnswer proveContracts(Subject subject, double seconds, Listener listener) {
    List<ProofInput> inputs = new ArrayList<>();
    subject
        .protocol()
        .source()
        .usersFiles()
        .forEach((path, text) -> inputs.add(new ProofInput(ProofRequest.Role.JAVA, path, text)));
    try {
      return Provers.ask(new ProofRequest(inputs, seconds), listener);
    } catch (BadInput e) {
      if (e.failure.kind() != FailureKind.INVALID) {
        throw e;
      }
      String why =
          "jml: "
              + Text.plain(e.failure.summary().split("\n", 2)[0])
              + ". Or leave jml out with --properties.";
      return new ProofAnswer(
          Verdict.UNKNOWN.exitStatus, Text.paragraph(why, ""), List.of(), /* isCutShort= */ false);
    }
  }

  /** A setting that the proof would ignore is refused. */
  private void requireNoScope() {
    if (check.search.exerciseName != null) {
      throw new BadInput("an exercise says itself what is proved; use `lamport check --exercise`");
    }
    check.search.scope.given.forEach(
        (name, value) -> {
          boolean isFault =
              Stream.of(Bound.values())
                  .anyMatch(bound -> bound.label.equals(name) && bound.isFault());
          if (isFault && !value.equals("0")) {
            throw new BadInput(
                FailureKind.REFUSED,
                "the proof does not cover --%s; `lamport check --%s %s` searches such runs"
                    .formatted(name, name, value));
          } else if (!isFault && !name.equals(ScopeSettings.NETWORK)) {
            throw new BadInput(
                "a proof is for all sizes and all processes, so leave out --" + name);
          }
        });
  }
}
