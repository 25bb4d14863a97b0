package lamport.views.report;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static com.fasterxml.jackson.annotation.JsonProperty.Access.READ_ONLY;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import lamport.checker.check.ScopeResult.Coverage;
import lamport.checker.check.Verdict;
import lamport.checker.replay.Trace;
import lamport.checker.search.Limit;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The data that text, JSON and the page are rendered from. A component's name is its JSON key. One
 * that JSON ignores is for people only, and is empty in a report that was read back.
 */
public interface Report {
  /**
   * A whole check.
   *
   * @param leftOut what nobody looked at
   * @param notApplicable the ways in which no run of this class can grow, with the reasons
   * @param unchecked the JML clauses that could not be checked
   * @param neverRan the JML clauses that no run put to the test
   * @param vacuity why a pass says little, if it does
   * @param unreached the lines of the protocol that no run reached, where that is known
   * @param notes what the verdict rests on, what is left out and the advice, as sentences
   * @param planned how many stages the plan has
   */
  record Check(
      String protocol,
      String engine,
      @JsonProperty(required = true) Verdict verdict,
      Map<String, PropertySummary> properties,
      List<String> leftOut,
      Map<String, String> notApplicable,
      @JsonInclude(NON_EMPTY) List<String> unchecked,
      @JsonInclude(NON_EMPTY) List<String> neverRan,
      List<String> advice,
      @JsonInclude(NON_NULL) @Nullable String vacuity,
      @JsonInclude(NON_EMPTY) List<CostSummary> costs,
      @JsonInclude(NON_NULL) @Nullable List<CodeLine> unreached,
      List<StageSummary> scopes,
      @JsonIgnore String headline,
      @JsonIgnore List<String> notes,
      @JsonIgnore int planned) {
    public Check {
      unchecked = Objects.requireNonNullElse(unchecked, List.of()); // JSON leaves an empty one out.
      neverRan = Objects.requireNonNullElse(neverRan, List.of());
      costs = Objects.requireNonNullElse(costs, List.of());
    }

    /** The runs to show. */
    public List<FailingRun> violations() {
      return Stream.concat(
              scopes.stream().flatMap(stage -> stage.violations(true).stream()), asides().stream())
          .toList();
    }

    /**
     * The runs that break only what nobody has promised. They would distract from a real violation.
     */
    List<FailingRun> asides() {
      return verdict == Verdict.VIOLATED
          ? List.of()
          : scopes.stream().flatMap(stage -> stage.violations(false).stream()).toList();
    }

    /** By its name, in any letter case. */
    public @Nullable PropertySummary property(String name) {
      return properties.entrySet().stream()
          .filter(one -> one.getKey().equalsIgnoreCase(name))
          .<PropertySummary>map(Map.Entry::getValue)
          .findFirst()
          .orElse(null);
    }
  }

  /** A line of the protocol's source, without its indentation. */
  record CodeLine(String file, int line, String text) {}

  /**
   * Where a step of a run sends or enters.
   *
   * @param kind "send" or "entry"
   * @param calledFrom the lines that led to a send, the nearest first
   */
  record StepLine(
      int step,
      int process,
      String kind,
      @JsonInclude(NON_NULL) @Nullable Integer to,
      @JsonInclude(NON_NULL) @Nullable String message,
      String file,
      int line,
      @JsonInclude(NON_EMPTY) List<String> calledFrom) {}

  /**
   * The messages per request, and the overtaking, in one scope. Null is not known, or not bounded.
   */
  record CostSummary(
      @JsonUnwrapped Settings settings,
      @Nullable Double leastMessages,
      @Nullable Double mostMessages,
      @Nullable Integer mostOvertaken,
      @JsonIgnore String title,
      @JsonIgnore String messages,
      @JsonIgnore String overtaking) {}

  /** One stage of a check. The statistics are the engine's own, in its own words. */
  record StageSummary(
      @JsonUnwrapped Settings settings,
      Coverage coverage,
      boolean required,
      String engine,
      @JsonInclude(NON_EMPTY) String purpose,
      @JsonUnwrapped Extent extent,
      Map<String, PropertySummary> properties,
      @JsonInclude(NON_EMPTY) List<String> hints,
      @JsonInclude(NON_EMPTY) List<String> statistics,
      @JsonIgnore String title) {
    /** Those of the properties that decide the verdict, or those of the others. */
    public List<FailingRun> violations(boolean areDeciding) {
      return properties.values().stream()
          .filter(finding -> finding.isInformative != areDeciding)
          .flatMap(finding -> Optional.ofNullable(finding.violation).stream())
          .toList();
    }
  }

  /** A scope's bounds and its network. Null is unbounded. */
  record Settings(@JsonAnyGetter Map<String, @Nullable Object> values) {}

  /** How much a stage has tried: runs if it samples, and else states. */
  @JsonInclude(NON_NULL)
  record Extent(
      @Nullable Long runs,
      @Nullable Long totalSteps,
      @Nullable Long states,
      @Nullable Integer depth,
      @JsonInclude(NON_DEFAULT) boolean reduced,
      boolean complete,
      @Nullable Long mostGrants,
      @Nullable Long largestStamp,
      @Nullable Limit limit,
      @Nullable Integer requestsMade,
      @Nullable Integer requestsGranted,
      @JsonIgnore String inWords,
      @JsonIgnore String grantsInWords) {}

  /**
   * One property in a stage or a replay, with its run; or over a whole check, with its meaning.
   *
   * @param outcome the verdict in a few words
   * @param isInformative whether it decides nothing, as nobody has promised it
   */
  record PropertySummary(
      Verdict verdict,
      @JsonInclude(NON_EMPTY) String meaning,
      @JsonInclude(NON_DEFAULT) boolean unfinished,
      @JsonUnwrapped @JsonProperty(access = READ_ONLY) @Nullable FailingRun violation,
      @JsonInclude(NON_EMPTY) String reason,
      @JsonIgnore String outcome,
      @JsonIgnore boolean isInformative) {
    public String outcomeAndReason() {
      return verdict == Verdict.VIOLATED || violation != null || reason.isEmpty()
          ? outcome
          : outcome + ", as " + reason;
    }
  }

  /**
   * A run that breaks a property, or reaches a goal.
   *
   * @param stack the protocol's own frames, if it threw
   * @param lastState the state that it ends in, if the steps alone do not explain it
   * @param offenders the numbers of the steps to point at
   * @param markMeaning what those steps are, in a few words, but for a loss or a crash among them
   * @param compared the two of them whose causal order is in question, or none
   * @param isAboutStamps whether a diagram of it needs its tick lines
   */
  record FailingRun(
      int steps,
      int processes,
      @JsonInclude(NON_DEFAULT) int folded,
      @JsonInclude(NON_NULL) @Nullable Integer loopStart,
      @JsonSerialize(contentUsing = ToStringSerializer.class) List<Step> run,
      List<StepLine> sourceLines,
      @JsonIgnore String title,
      @JsonIgnore String headline,
      @JsonIgnore List<String> stack,
      @JsonIgnore List<String> lastState,
      @JsonIgnore Trace trace,
      @JsonIgnore List<Integer> offenders,
      @JsonIgnore String markMeaning,
      @JsonIgnore boolean isAboutWaiting,
      @JsonIgnore List<Integer> compared,
      @JsonIgnore boolean isAboutStamps) {}

  /**
   * A saved run, played again.
   *
   * @param violations in the order in which the run meets them
   * @param trace the run as far as it fits, if it breaks nothing
   */
  record Replay(
      String protocol,
      String engine,
      @JsonProperty(required = true) Verdict verdict,
      List<Played> scopes,
      @JsonInclude(NON_NULL) @Nullable Misfit misfit,
      @JsonIgnore String headline,
      @JsonIgnore List<String> notes,
      @JsonIgnore List<FailingRun> violations,
      @JsonIgnore @Nullable Trace trace) {}

  /** The one scope of a replay, and how many steps were played in it. */
  record Played(
      @JsonUnwrapped Settings settings,
      int played,
      boolean complete,
      List<StepLine> sourceLines,
      Map<String, PropertySummary> properties,
      @JsonIgnore String title) {}

  /** Why a run no longer fits. If a step is to blame: its number, the alternatives, its words. */
  @JsonInclude(NON_NULL)
  record Misfit(
      String reason,
      @Nullable Integer step,
      @Nullable List<String> possible,
      @JsonIgnore String stepInWords) {}
}
