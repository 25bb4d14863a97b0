package lamport.views.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.checker.check.CheckResult;
import lamport.checker.check.ReplayResult;
import lamport.checker.check.Verdict;
import lamport.checker.engine.Engine;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.io.Text;
import lamport.model.Promises;
import lamport.semantics.Requirement;
import lamport.specs.ClockCondition;

/** The last word on a result: its verdict, what that rests on, and what it does not say. */
record Conclusion(
    CheckResult result,
    Map<String, Report.PropertySummary> properties,
    List<Report.StageSummary> stages) {
  private static final int MOST_CLAUSES_SHOWN = 12;

  String headline() {
    return switch (result.verdict()) {
      case HOLDS ->
          result.vacuity() != null
              ? "holds. But " + result.vacuity() + ", so that says little."
              : "holds.";
      case NO_VIOLATION -> {
        long runs = Objects.requireNonNullElse(stages.get(0).extent().runs(), 0L);
        yield stages.size() == 1
            ? "no violation in " + Text.count(runs, "run") + "."
            : "no violation was found, but no scope was searched in full.";
      }
      case VIOLATED -> "violated (" + String.join(", ", violated()) + ").";
      case UNKNOWN ->
          "unknown. No violation was found, but the check is not complete"
              + (result.skipped() == 0
                  ? "."
                  : ": " + Text.count(result.skipped(), "stage") + " went unsearched.");
      case NOT_APPLICABLE, NOT_REACHED ->
          "not applicable. None of the chosen properties applies to it.";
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

  List<String> notes() {
    Stream<String> own =
        Stream.of(
            extent(),
            engines(),
            "Left out: " + String.join("; ", new LeftOut(result).phrases()) + ".");
    return Stream.of(
            own.filter(note -> !note.isEmpty()).toList(),
            unchecked(result.subject()),
            neverRan(),
            advice())
        .flatMap(List::stream)
        .toList();
  }

  static List<String> unchecked(Subject subject) {
    return subject.specification().unchecked().stream()
        .map(clause -> "Unchecked JML: " + clause)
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

  private String extent() {
    long complete = stages.stream().filter(stage -> stage.extent().complete()).count();
    if (properties.values().stream().anyMatch(Report.PropertySummary::unfinished)) {
      return "The check ended at that violation; --keep-going takes the unfinished properties on.";
    } else if (!named(Verdict.NO_VIOLATION::equals).isEmpty()) {
      return "The runs that were tried prove nothing of the others.";
    } else if (named(Verdict.HOLDS::equals).size() == result.witnesses().size()) {
      return "";
    }
    String where =
        stages.size() == 1 ? "this scope" : "the " + Text.count(complete, "complete scope");
    if (result.verdict() != Verdict.HOLDS) {
      List<String> kept = new ArrayList<>(named(Verdict.HOLDS::equals));
      result.witnesses().forEach(witness -> kept.remove(witness.requirement().name));
      String names = String.join(", ", kept).replaceFirst(", ([^,]*)$", " or $1");
      return "No run of " + where + " breaks " + names + ".";
    }
    return "\"Holds\" is said of every run of "
        + where
        + (complete == stages.size() ? "." : "; the other stages found no violation.");
  }

  /** Java PathFinder leaves some stages to the embedded engine. */
  private String engines() {
    List<Integer> own =
        IntStream.rangeClosed(1, stages.size())
            .filter(stage -> result.scopes().get(stage - 1).exploration().engine() == Engine.JPF)
            .boxed()
            .toList();
    if (result.engine() != Engine.JPF || own.size() == stages.size()) {
      return "";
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
      if (named(Verdict.VIOLATED::equals).contains(unpromised.name)) {
        advice.add(
            unpromised
                + " does not count towards the verdict, unless @Promises or --properties names it.");
      }
    }
    List<Requirement> builtIn = result.subject().problem().requirements;
    List<String> kept =
        builtIn.stream()
            .map(Requirement::toString)
            .filter(named(Verdict::isPass)::contains)
            .toList();
    List<String> optional =
        builtIn.stream()
            .filter(one -> one.isOptional() && !one.equals(ClockCondition.INSTANCE))
            .map(Requirement::toString)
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

  /** Those that decide the verdict. */
  private List<String> violated() {
    return named(Verdict.VIOLATED::equals).stream()
        .filter(
            name -> !result.plan().declared().informative().contains(Requirement.unresolved(name)))
        .toList();
  }

  private List<String> named(Predicate<Verdict> test) {
    return properties.entrySet().stream()
        .filter(entry -> test.test(entry.getValue().verdict()))
        .<String>map(Map.Entry::getKey)
        .toList();
  }
}
