package lamport.views.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Finding;
import lamport.checker.check.Reason;
import lamport.checker.check.ReplayResult;
import lamport.checker.check.StageResult;
import lamport.checker.check.Verdict;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.io.Text;
import lamport.model.Promises;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.specs.ClockCondition;

/**
 * Puts the overall result of a check into words: the verdict, what was covered, and what was not.
 */
public record Conclusion(CheckResult result) {
  private static final int MOST_CLAUSES_SHOWN = 12;

  public String headline() {
    return switch (result.verdict()) {
      case HOLDS ->
          result.vacuity() != null
              ? "holds. But " + result.vacuity() + ", so that says little."
              : "holds.";
      case NO_VIOLATION ->
          result.stages().size() == 1
                  && result.stages().get(0).exploration().effort()
                      instanceof Exploration.Sampled sample
              ? "no violation in " + Text.count(sample.runs(), "run") + "."
              : "no violation was found, but no scope was searched in full.";
      case VIOLATED -> "violated (" + Wording.names(violated()) + ").";
      case UNKNOWN ->
          "unknown. No violation was found, but the check is not complete"
              + (result.skipped() == 0
                  ? "."
                  : ": " + Text.count(result.skipped(), "stage") + " went unsearched.");
      case NOT_APPLICABLE, NOT_REACHED ->
          result.vacuity() != null
              ? "nothing to check, as " + result.vacuity() + ". No exception was found."
              : "not applicable. None of the chosen properties applies to it.";
    };
  }

  static String headline(ReplayResult replay) {
    Requirement saved = replay.saved().breaks();
    List<Requirement> broken =
        replay.counterexamples().stream().map(Counterexample::requirement).toList();
    boolean fits = replay.misfit() == null;
    String fate = fits ? " is gone." : " cannot happen this way any more.";
    String gone =
        saved == null || broken.contains(saved) ? "" : " The saved violation of " + saved + fate;
    String passed = fits ? "no violation in this run." : "no violation as far as the run fits.";
    return broken.isEmpty()
        ? passed + gone + " `lamport check` tries all the other runs."
        : "violated (" + Wording.names(broken) + ")." + gone;
  }

  /** The sentences on what the check has left out, and any advice. */
  public List<String> notes() {
    String leftOut = "Left out: " + String.join("; ", new LeftOut(result).phrases()) + ".";
    Stream<String> own = Stream.of(TimeWording.of(result), leftOut, caveat(), engines());
    return Stream.of(
            own.filter(note -> !note.isEmpty()).toList(),
            unchecked(result.subject()),
            neverRan(),
            advice())
        .flatMap(List::stream)
        .toList();
  }

  public static List<String> unchecked(Subject subject) {
    return subject.specification().unchecked().stream()
        .map(clause -> "Unchecked JML: " + clause)
        .toList();
  }

  /** What must not go unsaid, even where a pass prints no report. */
  public List<String> warnings() {
    Stream<String> vacuity =
        Stream.ofNullable(result.vacuity()).map(cause -> "The pass says little: " + cause);
    Stream<String> missed =
        result.findings().entrySet().stream()
            .filter(one -> one.getValue().reason() instanceof Reason.MissedAt)
            .map(one -> one.getKey() + " is " + FindingWording.outcome(one.getValue()));
    return Stream.of(unchecked(result.subject()).stream(), vacuity, missed)
        .flatMap(lines -> lines)
        .toList();
  }

  private List<String> neverRan() {
    List<String> clauses = result.clausesThatNeverRan();
    int more = clauses.size() - MOST_CLAUSES_SHOWN;
    return Stream.concat(
            clauses.stream().limit(MOST_CLAUSES_SHOWN),
            more > 0
                ? Stream.of(Text.count(more, "more clause") + "; --json lists all")
                : Stream.empty())
        .map(clause -> "JML that never ran: " + clause)
        .toList();
  }

  private String caveat() {
    if (result.findings().values().stream().anyMatch(Finding::isUnfinished)) {
      return "The check ended at that violation; --keep-going takes the unfinished properties on.";
    }
    return with(Verdict.NO_VIOLATION::equals).isEmpty()
        ? ""
        : "The runs that were tried prove nothing of the others.";
  }

  /** Says which stages Java PathFinder searched, if it left some to the embedded engine. */
  private String engines() {
    List<StageResult> stages = result.stages();
    List<Integer> own =
        IntStream.rangeClosed(1, stages.size())
            .filter(stage -> stages.get(stage - 1).exploration().engine() == Engine.JPF)
            .boxed()
            .toList();
    if (result.engine() != Engine.JPF) {
      return "";
    } else if (own.size() == stages.size()) {
      return "Java PathFinder took " + (own.size() == 1 ? "this scope." : "these scopes.");
    } else if (own.isEmpty()) {
      return "This is the embedded engine's result: Java PathFinder takes only the scopes that can"
          + " be finished.";
    }
    String which =
        own.get(own.size() - 1) == own.size()
            ? "the first " + Text.count(own.size(), "scope")
            : own.stream().map(stage -> "stage " + stage).collect(Collectors.joining(", "));
    return "Java PathFinder took " + which + "; the embedded engine ran the other stages.";
  }

  List<String> advice() {
    List<String> advice = new ArrayList<>();
    if (!result.plan().declared().areHeeded()) {
      return advice;
    }
    for (Requirement unpromised : result.plan().declared().informative()) {
      if (with(Verdict.VIOLATED::equals).contains(unpromised)) {
        advice.add(
            unpromised
                + " does not count towards the verdict, unless @Promises or --properties names it.");
      }
    }
    if (!result.subject().problem().hasPurpose()
        && result.subject().specification().requirements().isEmpty()) {
      advice.add(
          "Say what it is for, in static methods with @Invariant, @Eventually or @Reachable. `lamport new Example --kind protocol` writes one of each.");
    }
    if (result.subject().problem().readsTime
        && violated().stream().anyMatch(Liveness.class::isInstance)) {
      advice.add(
          "The time of day may stand still for ever. To wait for a time to pass, implement Timed, and trust its onTimeout.");
    }
    List<Requirement> builtIn = result.subject().problem().requirements;
    List<String> kept =
        builtIn.stream()
            .filter(with(Verdict::isPass)::contains)
            .map(Requirement::toString)
            .toList();
    List<Requirement> optional =
        builtIn.stream()
            .filter(one -> one.isOptional() && !one.equals(ClockCondition.INSTANCE))
            .toList();
    boolean isPromised =
        result.subject().protocol().type.isAnnotationPresent(Promises.class)
            || !result.plan().requirements().containsAll(builtIn);
    if (!isPromised
        && violated().size() == 1
        && optional.containsAll(violated())
        && !kept.isEmpty()
        && !result.subject().problem().offersMessages()) {
      advice.add(
          "Many good algorithms do not promise "
              + violated().get(0)
              + ". If yours does not, write @Promises({\""
              + String.join("\", \"", kept)
              + "\"}) above its class, and import lamport.model.Promises.");
    }
    for (Counterexample found : result.counterexamples()) {
      if (found.requirement().equals(Requirement.NO_EXCEPTION) && found.run().steps().isEmpty()) {
        advice.add(
            "It throws as it starts with "
                + Text.count(found.run().scope().processes(), "process")
                + ". If it is meant for some sizes only, name them above its class, as in"
                + " @Processes({3, 7}), and import lamport.model.Processes.");
      }
    }
    return advice;
  }

  /** Returns the violated requirements that count towards the verdict. */
  private List<Requirement> violated() {
    return with(Verdict.VIOLATED::equals).stream().filter(result::decides).toList();
  }

  private List<Requirement> with(Predicate<Verdict> test) {
    Map<Requirement, Finding> findings = result.findings();
    findings.values().removeIf(finding -> !test.test(finding.verdict()));
    return List.copyOf(findings.keySet());
  }
}
