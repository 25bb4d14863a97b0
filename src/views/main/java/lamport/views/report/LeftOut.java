package lamport.views.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Dimension;
import lamport.checker.check.StageResult;
import lamport.checker.check.StageResult.Coverage;
import lamport.checker.engine.Exploration;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.simulate.Sampler;
import lamport.io.Text;
import lamport.semantics.Bound;
import lamport.semantics.Contracts;
import lamport.semantics.History;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/** What no stage of a check looked at, along each {@link Dimension}. */
record LeftOut(CheckResult result) {
  /**
   * The words for a kind of fault, such as "loss", and for one occurrence, such as "lost message".
   */
  private record FaultWords(Bound bound, String name, String unit) {}

  private static final List<FaultWords> FAULTS =
      List.of(
          new FaultWords(Bound.LOSE, "loss", "lost message"),
          new FaultWords(Bound.DUPLICATE, "duplication", "duplicate"),
          new FaultWords(Bound.CRASHES, "crashes", "crash"),
          new FaultWords(Bound.RESTARTS, "restarts", "restart"),
          new FaultWords(Bound.PHONE_CALLS, "phone calls", "phone call"));

  /** Returns one phrase for each thing that was left out. */
  List<String> phrases() {
    List<String> phrases = new ArrayList<>();
    Stream.of(Dimension.values())
        .filter(dimension -> dimension.exemptionOf(result.subject()) == null)
        .sorted(Comparator.comparing(dimension -> dimension != Dimension.PROCESSES))
        .forEach(dimension -> phrases.addAll(along(dimension)));

    if (result.plan().requirements().contains(Contracts.INSTANCE)) {
      phrases.add("JML's default that no reference is null");
    }
    List<Requirement> unasked = new ArrayList<>(result.subject().requirements());
    unasked.removeAll(result.plan().requirements());
    if (!unasked.isEmpty()) {
      phrases.add(
          (unasked.size() == 1 ? "the property " : "the properties ") + Wording.names(unasked));
    }
    return phrases;
  }

  /** The dimensions along which this class's runs cannot grow, each with the reason. */
  Map<String, String> exemptions() {
    Map<String, String> reasons = new LinkedHashMap<>();
    for (Dimension dimension : Dimension.values()) {
      Optional.ofNullable(dimension.exemptionOf(result.subject()))
          .ifPresent(why -> reasons.put(dimension.toString(), why));
    }
    return reasons;
  }

  private List<String> along(Dimension dimension) {
    return switch (dimension) {
      case PROCESSES -> processes();
      case ROUNDS -> rounds();
      case ENDLESS_DEMAND ->
          result.stages().stream().anyMatch(LeftOut::hasEndlessDemand)
              ? List.of()
              : List.of("starvation by endless requests");
      case EARLY_TIMEOUTS -> moreThan(widest(Bound.TIMEOUTS), "early timeout", "early timeouts");
      case TIME_OF_DAY -> List.of("other times of day, and one that goes back");
      case COUNTERS -> counters();
      case FAULTS -> faults();
    };
  }

  private List<String> processes() {
    ProtocolAnnotations declared = result.plan().declared();
    boolean hasTriedAll =
        !declared.sizes().isEmpty() && result.skipped() == 0 && result.stages().size() > 1;
    return hasTriedAll
        ? List.of(
            "sizes that "
                + (declared.areHeeded() ? "@Processes" : "the exercise")
                + " does not name")
        : moreThan(widest(Bound.PROCESSES), "process", "");
  }

  private List<String> rounds() {
    boolean countsEvents = problem().takes(Bound.EVENTS);
    if (!countsEvents && !problem().takes(Bound.ROUNDS)) {
      return List.of();
    }
    Bound bound = countsEvents ? Bound.EVENTS : Bound.ROUNDS;
    long most = result.stages().stream().mapToLong(stage -> roundsOf(stage, bound)).max().orElse(0);
    boolean isPerProcess = countsEvents && most > Problem.MOST_OFFERS && result.stages().size() > 1;
    List<String> phrases = new ArrayList<>();
    moreThan(most, countsEvents ? "event" : "round", "longer runs")
        .forEach(phrase -> phrases.add(phrase + (isPerProcess ? " of one process" : "")));

    List<Integer> silent = result.stages().get(0).silent();
    if (!silent.isEmpty()
        && result.stages().stream()
            .map(StageResult::silent)
            .allMatch(other -> other.isEmpty() || other.containsAll(silent))) {
      phrases.add("requests of " + History.names(silent) + ", which mayRequest() never allows");
    }
    return phrases;
  }

  /**
   * Returns how many rounds or events a stage covered. Without a bound, that is the most that a
   * sampled run reached.
   */
  private static long roundsOf(StageResult stage, Bound bound) {
    if (stage.scope().limits(bound) || stage.coverage() == Coverage.COMPLETE) {
      return Math.min(stage.scope().get(bound), stage.scope().get(Bound.REQUESTS));
    }
    return stage.exploration().effort() instanceof Exploration.Sampled runs ? runs.mostRounds() : 0;
  }

  private static boolean hasEndlessDemand(StageResult stage) {
    return stage.scope().isEndless()
        && stage.exploration().complete()
        && (stage.stage().dimension() == Dimension.ENDLESS_DEMAND
            || (stage.stage().dimension() == null
                && stage.scope().processes() <= Sampler.MOST_TO_SATURATE));
  }

  private List<String> counters() {
    List<StageResult> stages =
        result.stages().stream()
            .filter(
                stage ->
                    stage.stage().dimension() == Dimension.COUNTERS
                        && stage.exploration().complete())
            .toList();
    if (stages.isEmpty()) {
      return List.of("large counters");
    }

    long most = stages.stream().mapToLong(stage -> roundsOf(stage, Bound.ROUNDS)).max().orElse(0);
    List<String> phrases = new ArrayList<>();
    phrases.add(
        most < Sampler.SMALLEST_COUNTER
            ? "large counters"
            : "counters past " + Text.number(Math.min(most, Sampler.LARGEST_COUNTER)));
    List<Requirement> unjudged = new ArrayList<>(result.plan().requirements());
    unjudged.removeIf(one -> stages.get(0).stage().judges(one, problem()));
    if (!unjudged.isEmpty()) {
      phrases.add(Wording.names(unjudged) + " past " + Text.count(Problem.MOST_OFFERS, "event"));
    }
    return phrases;
  }

  private List<String> faults() {
    List<String> faults = new ArrayList<>();
    if (result.stages().stream().noneMatch(stage -> stage.scope().reorders())) {
      faults.add("reordering");
    }
    for (FaultWords fault : FAULTS) {
      if (problem().takes(fault.bound)) {
        faults.addAll(moreThan(widest(fault.bound), fault.unit, fault.name));
      }
    }
    return faults.isEmpty() ? List.of() : List.of("faults (" + String.join(", ", faults) + ")");
  }

  private static List<String> moreThan(long most, String unit, String ifNone) {
    return most == Scope.UNBOUNDED
        ? List.of()
        : List.of(most == 0 ? ifNone : "more than " + Text.count(most, unit));
  }

  private int widest(Bound bound) {
    return result.stages().stream().mapToInt(stage -> stage.scope().get(bound)).max().orElse(0);
  }

  private Problem problem() {
    return result.subject().problem();
  }
}
