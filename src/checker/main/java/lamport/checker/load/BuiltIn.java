package lamport.checker.load;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.model.LamportMutex;
import lamport.model.machine.QueueMachine;
import lamport.model.machine.TotalOrderMulticast;
import lamport.model.mistakes.AckSet;
import lamport.model.mistakes.Central;
import lamport.model.mistakes.GiveUp;
import lamport.model.mistakes.NoAck;
import lamport.model.mistakes.NoIncrement;
import lamport.model.mistakes.NoMax;
import lamport.model.mistakes.NoRelease;
import lamport.model.mistakes.NoTieBreak;
import lamport.model.mistakes.NoWait;
import lamport.model.variants.Footnotes;
import lamport.model.variants.InitialHolder;
import lamport.model.variants.RicartAgrawala;
import lamport.problems.ProblemKind;
import lamport.problems.broadcast.Broadcast;
import lamport.problems.executions.BuiltInClock;
import lamport.problems.executions.Claims;
import lamport.problems.executions.Executions;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Action;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.WallClock;

/**
 * A protocol or a claim that comes with the tool.
 *
 * @param problem creates the problem on demand, so that the tool starts quickly
 */
public record BuiltIn(String name, Supplier<Problem> problem, Class<?> type, String description) {
  // The type is spelled out because the Checker Framework takes minutes to infer it.
  public static final List<BuiltIn> ALL =
      List.<BuiltIn>of(
          mutex("lamport", LamportMutex.class, "The five rules, with empty queues at the start"),
          mutex(
              "lamport-initial-holder",
              InitialHolder.class,
              "The paper's own start, with P0 holding"),
          mutex("lamport-footnotes", Footnotes.class, "The five rules with footnotes 5 and 6"),
          mutex(
              "ricart-agrawala",
              RicartAgrawala.class,
              "Deferred replies take the place of releases"),
          mutex(
              "central",
              Central.class,
              "Mistake: P0 schedules by arrival and is a client too; no clock"),
          mutex(
              "no-tie-break",
              NoTieBreak.class,
              "Mistake: on equal stamps each thinks that it is first"),
          mutex("no-wait", NoWait.class, "Mistake: rule 5(ii) is left out"),
          mutex("no-ack", NoAck.class, "Mistake: rule 2 sends nothing"),
          mutex("no-release", NoRelease.class, "Mistake: rule 3 sends nothing"),
          mutex("no-max", NoMax.class, "Mistake: a receipt only adds 1"),
          mutex("no-increment", NoIncrement.class, "Mistake: a receipt only takes the maximum"),
          mutex(
              "ack-set",
              AckSet.class,
              "The form in the TLA+ examples: it keeps I, but not the clock or II"),
          mutex("give-up", GiveUp.class, "Mistake: on a timeout it stops waiting for silent peers"),
          new BuiltIn(
              "state-machine",
              () -> new Broadcast(TotalOrderMulticast.class),
              TotalOrderMulticast.class,
              "Any deterministic machine, replicated in the total order"),
          new BuiltIn(
              "state-machine-queue",
              Mutex.Smaller::new,
              QueueMachine.class,
              "The request queue as such a machine"),
          new BuiltIn(
              "state-machine-eager",
              () -> new Broadcast(TotalOrderMulticast.Eager.class),
              TotalOrderMulticast.Eager.class,
              "Mistake: a command is applied without hearing from all"),
          new BuiltIn(
              "clocks",
              () -> Executions.claiming(Claims.CLOCK, Claims.TOTAL_ORDER, Claims.VECTORS),
              BuiltInClock.class,
              "On all executions: the Clock Condition, the total order, exact vectors"),
          new BuiltIn(
              "clocks-converse",
              () -> Executions.claiming(Claims.CONVERSE),
              BuiltInClock.class,
              "False claim: a smaller stamp means before"),
          new BuiltIn(
              "clocks-folded",
              () -> Executions.claiming(Claims.VECTORS),
              BuiltInClock.Folded.class,
              "False claim: N-1 entries are enough for a vector"),
          new BuiltIn(
              "clocks-strong",
              () -> Executions.claiming(Claims.STRONG_CLOCK),
              BuiltInClock.class,
              "False claim: the Strong Clock Condition, given a phone call"),
          new BuiltIn(
              "clocks-strong-stamped",
              () -> Executions.claiming(Claims.STRONG_CLOCK),
              BuiltInClock.PassingStamps.class,
              "The same, once the caller passes the stamp along"),
          new BuiltIn(
              "siblings",
              () -> Executions.claiming(Claims.NO_LOST_WRITE),
              BuiltInClock.Siblings.class,
              "A register that keeps concurrent writes loses none"),
          new BuiltIn(
              "last-writer-wins",
              () -> Executions.claiming(Claims.NO_LOST_WRITE),
              BuiltInClock.LastWriterWins.class,
              "False claim: no unseen write is lost"));

  public static Optional<BuiltIn> named(String name) {
    return ALL.stream().filter(builtIn -> builtIn.name.equalsIgnoreCase(name)).findFirst();
  }

  /**
   * Returns the actions of all problems. A run file may name an action before it names its
   * protocol.
   */
  public static List<Action> actions() {
    return Stream.concat(
            ALL.stream().flatMap(one -> one.problem.get().actions.stream()),
            WallClock.JUMPS.stream())
        .distinct()
        .toList();
  }

  /** Returns the requirements of all problems, including those that only users' classes pose. */
  public static List<Requirement> requirements() {
    Stream<Problem> ofUsers =
        Stream.of(ProblemKind.values()).map(kind -> kind.problemFor(kind.type));
    return Stream.concat(ALL.stream().map(one -> one.problem.get()), ofUsers)
        .flatMap(problem -> problem.requirements.stream())
        .distinct()
        .toList();
  }

  public Subject load() {
    return Subject.builtIn(name, problem.get(), type);
  }

  /**
   * Loads the built-in together with the predicates of the {@code --spec} files or the exercise.
   */
  public Subject load(SpecChoice spec) {
    return spec.files().isEmpty() && spec.exercise() == null
        ? load()
        : new Linker(Compiled.plain(Map.of(), Map.of(), false), type.getName(), spec)
            .subject(name, problem.get(), type, note -> {});
  }

  private static BuiltIn mutex(String name, Class<?> type, String description) {
    return new BuiltIn(name, () -> new Mutex(type), type, description);
  }
}
