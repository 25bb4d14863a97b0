package lamport.prover.protocol;

import static lamport.prover.protocol.SmtScript.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.prover.protocol.KindTest.AnyOfKinds;
import lamport.prover.protocol.StepScenario.Neighbour;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.StateVariable;
import lamport.translator.system.MessageKind;
import lamport.translator.system.MutexSystem;
import lamport.translator.system.Transition;
import lamport.translator.system.Transition.Emission;
import lamport.translator.system.Trigger;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What Z3 must show of single steps, for each property. docs/verified.md argues that the property
 * follows. A request's <i>stamp</i> is any expression over the state that meets the premises.
 */
public final class Premises {
  private final ProofSetting setting;
  private final MutexSystem system;
  private final Map<Object, List<StepQuery>> made = new HashMap<>();

  public Premises(ProofSetting setting) {
    this.setting = setting;
    system = setting.system();
  }

  /**
   * A guess at how a protocol orders requests. A wrong guess only fails to be proved.
   *
   * @param stamp the stamp of a process's pending request
   * @param lowerIdWins whether the lower id is first among equal stamps
   */
  public record RequestRanking(Expr stamp, boolean lowerIdWins) {}

  /** Whether a property's premises depend on a {@link RequestRanking}. */
  public static boolean needsRanking(String property) {
    return property.equals("II") || property.equals("III");
  }

  /** Why no premises could show a property; null if they can. */
  public @Nullable String obstacleTo(String property) {
    if (system.sendStamp() == null && (property.equals("clock") || property.equals("II"))) {
      return "its proof needs a logical clock, and the class does not implement Clocked";
    }
    MessageKind endless = property.equals("III") ? selfSustainingKind() : null;
    return endless == null
        ? null
        : "the receipt of a "
            + endless.name()
            + " may lead to another, and the proof needs messages to come to an end";
  }

  /** All the premises of a property. Those that properties share are the same objects. */
  public List<StepQuery> of(String property, RequestRanking ranking) {
    if (obstacleTo(property) != null) {
      throw new IllegalArgumentException(property + " cannot be proved of this class");
    }
    Expr stamp = ranking.stamp;
    List<StepQuery> all = new ArrayList<>(once("exception", this::sideConditions));
    switch (property) {
      case "exception" -> {}
      case "I" -> all.addAll(once(property, this::mutualExclusion));
      case "clock" -> all.addAll(once(property, this::clockCondition));
      case "II" -> {
        all.addAll(once("clock", this::clockCondition));
        all.addAll(once(List.of(property, stamp), () -> stampsFollowClock(stamp)));
        all.addAll(once(stamp, () -> grantsByStamp(stamp)));
      }
      case "III" -> {
        all.addAll(once(stamp, () -> grantsByStamp(stamp)));
        all.addAll(once(ranking, () -> progress(stamp, ranking.lowerIdWins ? "<" : ">")));
      }
      default -> throw new IllegalArgumentException("there is no rule for " + property);
    }
    return all;
  }

  private List<StepQuery> once(Object key, Supplier<List<StepQuery>> queries) {
    return made.computeIfAbsent(key, unused -> queries.get());
  }

  /** No step throws, or leaves what the translation covers. */
  private List<StepQuery> sideConditions() {
    List<StepQuery> queries = new ArrayList<>();
    for (Transition step : system.transitions()) {
      // Each aggregate brings processes into a query, so such conditions get one of their own.
      Map<Object, List<SideCondition>> groups = new LinkedHashMap<>();
      for (SideCondition side : step.sideConditions()) {
        boolean isPlain = side.isBroken().atoms().stream().noneMatch(Aggregate.class::isInstance);
        groups.computeIfAbsent(isPlain ? "" : side, key -> new ArrayList<>()).add(side);
      }
      for (List<SideCondition> group : groups.values()) {
        queries.add(
            query(
                step,
                (scenario, other) -> {
                  Map<String, String> faults = new LinkedHashMap<>();
                  group.forEach(
                      side ->
                          faults.merge(
                              side.line() + " " + side.text(),
                              scenario.own(side.isBroken()),
                              SmtScript::or));
                  return faults;
                }));
      }
    }
    return queries;
  }

  /** Nobody enters while another holds, and no two hold at the start. */
  private List<StepQuery> mutualExclusion() {
    Expr holds = system.isIn(MutexSystem.HOLDING);
    Expr startsHolding = system.start().after(holds);
    return List.of(
        query(
            system.start(),
            (scenario, other) ->
                Map.of(
                    "both processes start as holders",
                    and(scenario.own(startsHolding), truthOf(scenario, other, startsHolding)))),
        whenAllowed(
            only(Trigger.ENTER),
            "p enters while q holds the resource",
            (scenario, other) -> truthOf(scenario, other, holds)));
  }

  /** The paper's C1 and C2, exactly as the checker tests them. */
  private List<StepQuery> clockCondition() {
    List<StepQuery> queries = new ArrayList<>();
    for (Transition step : system.steps()) {
      Expr after = step.timeAfter();
      Expr goesBack = after.lessThan(step.timeBefore());
      Expr communicates = system.table().truth(step.trigger() == Trigger.RECEIVE);
      for (Emission send : step.sends()) {
        goesBack = goesBack.or(send.guard().and(after.lessThan(send.time())));
        communicates = communicates.or(send.guard());
      }
      Map<String, Expr> faults = new LinkedHashMap<>();
      faults.put("p's clock goes back", goesBack);
      faults.put(
          "p sends or receives, but its clock stands still",
          communicates.and(after.equalTo(step.timeBefore())));
      if (step.trigger() == Trigger.RECEIVE) {
        faults.put(
            "the receipt is not stamped above the send",
            system.table().read(sendStamp(), Symbol.SELF).lessThan(after).not());
      }
      queries.add(ofActor(step, faults));
    }
    return queries;
  }

  /**
   * A stamp stays while its process waits, and nobody enters while one with a smaller stamp waits.
   */
  private List<StepQuery> grantsByStamp(Expr stamp) {
    Expr waits = system.isIn(MutexSystem.WAITING);
    List<StepQuery> queries = new ArrayList<>();
    for (Transition step : system.steps()) {
      Expr changes = step.after(stamp).equalTo(stamp).not();
      if (step.trigger().hasPeer() && !changes.isFalse()) {
        queries.add(
            ofActor(step, Map.of("the stamp of p's pending request changes", waits.and(changes))));
      }
    }
    queries.add(
        whenAllowed(
            only(Trigger.ENTER),
            "p enters while q waits with a smaller stamp",
            (scenario, other) ->
                and(
                    truthOf(scenario, other, waits),
                    apply("<", numberOf(scenario, other, stamp), scenario.ownNumber(stamp)))));
    return queries;
  }

  /** A request's stamp is a time of its step, and no later than any of that step's sends. */
  private List<StepQuery> stampsFollowClock(Expr stamp) {
    Transition request = only(Trigger.REQUEST);
    Expr given = request.after(stamp);
    Expr isOutside = given.lessThan(request.timeBefore()).or(request.timeAfter().lessThan(given));
    for (Emission send : request.sends()) {
      isOutside = isOutside.or(send.guard().and(send.part(sendStamp()).lessThan(given)));
    }
    return List.of(
        ofActor(
            request, Map.of("p's request is not stamped with the time of its clock", isOutside)));
  }

  /**
   * A process that has received all of a waiter's request gives its own a larger stamp. An idle
   * process may request. And when all is quiet, the first waiter may enter.
   *
   * @param tieBreak {@code <} if the lower id wins among equal stamps, and otherwise {@code >}
   */
  private List<StepQuery> progress(Expr stamp, String tieBreak) {
    Expr waits = system.isIn(MutexSystem.WAITING);
    Transition request = only(Trigger.REQUEST);
    Transition enter = only(Trigger.ENTER);
    AnyOfKinds ofProtocol = ProofSetting.protocolKinds(system);
    AnyOfKinds neverAnswers =
        new AnyOfKinds(
            ofProtocol.kinds().stream()
                .filter(kind -> answersTo(any -> true).noneMatch(kind::equals))
                .toList());
    StepQuery laterStamp =
        whenAllowed(
            request,
            "p has received q's pending request, but does not stamp its own above that",
            (scenario, other) ->
                and(
                    truthOf(scenario, other, waits),
                    not(other.incoming().all().meets(neverAnswers)),
                    apply(
                        "<=",
                        scenario.ownNumber(request.after(stamp)),
                        numberOf(scenario, other, stamp))));
    StepQuery mayRequest =
        query(
            request,
            (scenario, other) ->
                Map.of("p is idle, but may not request", not(scenario.own(request.isAllowed()))));
    StepQuery firstMayEnter =
        query(
            enter,
            (scenario, other) ->
                Map.of(
                    "p has the earliest request and no message is in transit, but p may not enter",
                    not(scenario.own(enter.isAllowed()))),
            (scenario, other) -> {
              String own = scenario.ownNumber(stamp);
              String theirs = numberOf(scenario, other, stamp);
              String isAhead =
                  or(
                      apply("<", own, theirs),
                      and(apply("=", own, theirs), apply(tieBreak, scenario.actor, other.id())));
              return and(
                  not(other.incoming().all().meets(ofProtocol)),
                  not(other.outgoing().all().meets(ofProtocol)),
                  not(truthOf(scenario, other, system.isIn(MutexSystem.HOLDING))),
                  implies(truthOf(scenario, other, waits), isAhead));
            });
    return List.of(mayRequest, laterStamp, firstMayEnter);
  }

  /** A kind of message whose receipt can lead to another of that kind, or null if there is none. */
  private @Nullable MessageKind selfSustainingKind() {
    for (int kind = 0; kind < system.kinds().size(); kind++) {
      Set<Integer> caused = new HashSet<>();
      int first = kind;
      boolean grows = caused.addAll(answersTo(one -> one == first).toList());
      while (grows) {
        grows = caused.addAll(answersTo(caused::contains).toList());
      }
      if (caused.contains(kind)) {
        return system.kinds().get(kind);
      }
    }
    return null;
  }

  /** The kinds that the receipt of some kinds may send. */
  private Stream<Integer> answersTo(IntPredicate received) {
    return system.on(Trigger.RECEIVE).stream()
        .filter(step -> received.test(step.received()))
        .flatMap(step -> step.sends().stream().map(Emission::kind));
  }

  /** Faults of an allowed step, in terms of its own process. {@link Symbol#INDEX} is any other. */
  private StepQuery ofActor(Transition step, Map<String, Expr> faults) {
    return query(
        step,
        (scenario, other) -> {
          Map<String, String> formulas = new LinkedHashMap<>();
          faults.forEach(
              (text, fault) ->
                  formulas.put(
                      text,
                      fault.isFalse()
                          ? FALSE
                          : scenario.own(step.isAllowed().and(fault), other.id())));
          return formulas;
        });
  }

  private StepQuery whenAllowed(
      Transition step, String text, BiFunction<StepScenario, Neighbour, String> fault) {
    return query(
        step,
        (scenario, other) ->
            Map.of(text, and(scenario.own(step.isAllowed()), fault.apply(scenario, other))));
  }

  private StepQuery query(
      Transition step, BiFunction<StepScenario, Neighbour, Map<String, String>> faults) {
    return query(step, faults, (scenario, other) -> TRUE);
  }

  /** The hypothesis is assumed of every other process. */
  private StepQuery query(
      Transition step,
      BiFunction<StepScenario, Neighbour, Map<String, String>> faults,
      BiFunction<StepScenario, Neighbour, String> hypothesis) {
    StepScenario scenario = new StepScenario(setting, step);
    scenario.meetPeer();
    List<Neighbour> neighbours = new ArrayList<>(List.of(scenario.meet(scenario.newOther())));
    Map<String, String> formulas = faults.apply(scenario, neighbours.get(0));
    scenario
        .encoder
        .witnessesOf(scenario.actor)
        .forEach(witness -> neighbours.add(scenario.meet(witness)));
    for (Neighbour other : neighbours) {
      scenario.encoder.script.assume(
          implies(
              apply("distinct", scenario.actor, other.id()), hypothesis.apply(scenario, other)));
    }
    return StepQuery.of(scenario, step, List.of(), formulas, step.trigger().hasPeer());
  }

  private static String truthOf(StepScenario scenario, Neighbour other, Expr truth) {
    return scenario.encoder.truth(truth, scenario.stateOf(other.id()));
  }

  private static String numberOf(StepScenario scenario, Neighbour other, Expr number) {
    return scenario.encoder.number(number, scenario.stateOf(other.id()));
  }

  private Transition only(Trigger trigger) {
    return system.on(trigger).get(0);
  }

  private StateVariable sendStamp() {
    return Objects.requireNonNull(system.sendStamp(), "the class has no clock");
  }
}
