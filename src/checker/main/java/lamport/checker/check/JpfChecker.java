package lamport.checker.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Query;
import lamport.checker.load.Subject;
import lamport.checker.pathfinder.JpfEngine;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.io.Threads;
import lamport.semantics.Requirement;

/**
 * Runs a check with Java PathFinder (JPF). The plan is first run without JPF. JPF then searches the
 * scopes that could be finished, several in parallel, and its results replace the first ones.
 */
public final class JpfChecker {
  /** Each JPF search needs a JVM, and few plans have more large scopes than this. */
  private static final int MOST_AT_ONCE = 4;

  private final Subject subject;
  private final Plan plan;
  private final Observer observer;
  private final JpfEngine jpf;
  private final Set<Control> searches = ConcurrentHashMap.newKeySet();

  private volatile long expectedStates;
  private volatile boolean isAbandoned;

  public JpfChecker(Subject subject, Plan plan, Observer observer, JpfEngine jpf) {
    this.subject = subject;
    this.plan = plan.ofEveryState(); // JPF does not reduce, and the state counts must agree.
    this.observer = observer;
    this.jpf = jpf;
  }

  public CheckResult check() {
    Checker again = new Checker(subject, plan, new SideBySide());
    CheckResult embedded = new Checker(subject, plan, observer).check(Engine.JPF);
    List<StageResult> first = embedded.stages();
    expectedStates = first.stream().mapToLong(JpfChecker::statesForJpf).sum();
    ExecutorService pool =
        Executors.newFixedThreadPool(Math.min(MOST_AT_ONCE, plan.threads()), Threads::worker);
    List<CompletableFuture<StageResult>> pending =
        first.stream()
            .map(one -> CompletableFuture.supplyAsync(() -> searchAgain(again, one), pool))
            .toList();
    try {
      List<StageResult> results = pending.stream().map(CompletableFuture::join).toList();
      return new CheckResult(
          subject,
          Engine.JPF,
          embedded.plan(),
          results,
          embedded.vacuity(),
          embedded.costs(),
          embedded.missedGoals());
    } catch (CompletionException e) {
      throw Threads.causeOf(e);
    } finally {
      // Stop the remaining searches and wait for them, so that no JVM or temporary file is left
      // behind.
      isAbandoned = true;
      pending.forEach(one -> one.handle((result, failure) -> true).join());
      pool.shutdown();
    }
  }

  private StageResult searchAgain(Checker checker, StageResult first) {
    if (isAbandoned || !JpfEngine.takes(first.exploration())) {
      return first;
    }
    Stage stage = first.stage().by((query, control) -> search(query, first.exploration(), control));
    List<Requirement> asked = new ArrayList<>(first.findings().keySet());
    asked.remove(Requirement.NO_EXCEPTION);
    StageResult result = checker.judge(stage, asked, Run.empty(stage.scope()));
    Map<Requirement, Finding> findings = new LinkedHashMap<>(result.findings());
    first.findings().forEach((property, own) -> findings.merge(property, own, JpfChecker::joined));
    if (first.exploration().violations().containsKey(Requirement.NO_EXCEPTION)) {
      findings.keySet().retainAll(first.findings().keySet()); // An earlier stage may have shown it.
    }
    return result.withFindings(findings);
  }

  /**
   * JPF's finding takes the place of the first one, but it cannot undo what JPF has not looked at:
   * a run that was already replayed, or the doubt whether the protocol does anything at all.
   */
  static Finding joined(Finding ofJpf, Finding first) {
    boolean losesARun = ofJpf.verdict() == Verdict.UNKNOWN && first.counterexample() != null;
    boolean losesADoubt =
        ofJpf.verdict().isPass() && first.reason() == Reason.Plain.VACUITY_UNDECIDED;
    return losesARun || losesADoubt ? first : ofJpf;
  }

  private Exploration search(Query query, Exploration first, Control control) {
    searches.add(control);
    return jpf.searchAgain(query, first, control);
  }

  private static long statesForJpf(StageResult first) {
    return JpfEngine.takes(first.exploration()) ? first.exploration().states() : 0;
  }

  private final class SideBySide implements Observer {
    @Override
    public boolean isInterrupted() {
      return isAbandoned || observer.isInterrupted();
    }

    @Override
    public void searching(Control control) {
      long states = searches.stream().mapToLong(Control::states).sum();
      observer.searchingWithJpf(states, expectedStates);
    }
  }
}
