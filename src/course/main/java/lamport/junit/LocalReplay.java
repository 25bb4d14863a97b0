package lamport.junit;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.heap.Copier;
import lamport.checker.load.BuiltIn;
import lamport.checker.replay.Player;
import lamport.checker.replay.Run;
import lamport.checker.replay.RunReader;
import lamport.io.child.OpenedPackages;
import lamport.problems.ProblemKind;
import lamport.semantics.Event;
import lamport.semantics.Problem;
import lamport.semantics.Protocol;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Replays a run on the caller's thread and with the caller's own classes, so that breakpoints work.
 * Each step is taken once. No guards are needed, because a child JVM has already replayed the run
 * with them.
 */
final class LocalReplay {
  private static final ThreadLocal<@Nullable Integer> STEP = new ThreadLocal<>();

  private final World world;
  private final Run run;

  private @Nullable AssertionError failure;

  private LocalReplay(Protocol protocol, Run run, Set<? extends String> properties) {
    Problem problem = protocol.problem;
    List<Requirement> watched =
        problem.requirements.stream()
            .filter(one -> !one.isGoal() && properties.contains(one.toString()))
            .toList();
    world = new World(protocol, problem.fit(run.scope()), watched);
    this.run = run;
  }

  /**
   * Replays a run, and returns its failure or null. If the protocol threw, that is the cause.
   *
   * @param properties the names of the properties to check; only the problem's built-in ones are
   *     used
   */
  static @Nullable AssertionError play(
      Class<?> type, Path runFile, Set<? extends String> properties) {
    OpenedPackages.require(); // Messages are copied field by field.
    Problem problem =
        BuiltIn.ALL.stream()
            .filter(one -> one.type().equals(type))
            .map(one -> one.problem().get())
            .findFirst()
            .orElseGet(
                () ->
                    Objects.requireNonNull(ProblemKind.of(type))
                        .problemFor(type, /* readsTime= */ true));
    Run run = RunReader.read(runFile).saved().run();
    LocalReplay replay = new LocalReplay(new Unguarded(problem, type), run, properties);
    try {
      replay.takeSteps();
    } finally {
      STEP.remove();
    }
    return replay.failure;
  }

  static int currentStep() {
    Integer number = STEP.get();
    return number == null ? 0 : number;
  }

  @SuppressWarnings("SystemOut") // It goes between the lines that the protocol prints.
  private void takeSteps() {
    boolean goesOn = true;
    for (Event start : world.start()) {
      goesOn &= judge(start);
    }
    for (int number = 1; goesOn && number <= run.steps().size(); number++) {
      Step written = run.steps().get(number - 1);
      STEP.set(number);
      if (number > run.folded()) {
        System.out.println("step " + number + ": " + written);
      }
      Step step = Player.enabledStep(world, written);
      if (step == null) {
        fail("'" + written + "' is not possible", null);
        return;
      }
      goesOn = judge(world.take(step));
    }
  }

  /** Returns whether the run can go on. */
  private boolean judge(Event event) {
    Throwable thrown = event.thrown();
    if (thrown != null) {
      failure = null; // Its stack trace says more than an earlier violation.
      fail("P" + event.process + " throws", thrown);
    } else if (event.isCut()) {
      fail("the run leaves its scope", null);
    }
    event.violations().forEach(one -> fail(one.requirement + " is violated", null));
    return thrown == null && !event.isCut();
  }

  private void fail(String what, @Nullable Throwable cause) {
    if (failure == null) {
      failure = new AssertionError("in this JVM, at step " + currentStep() + ", " + what, cause);
    }
  }

  private static final class Unguarded extends Protocol {
    private final Protocol bare;

    Unguarded(Problem problem, Class<?> type) {
      super(problem, type);
      bare = new GuardedProtocol(problem, type).bare();
    }

    @Override
    public Object construct(int self, int processes) {
      return bare.construct(self, processes);
    }

    @Override
    public @Nullable Object[] handOver(@Nullable Object[] values, Object old, Object successor) {
      return bare.handOver(values, old, successor);
    }

    /**
     * Copies even an immutable message, so that a mistaken {@code ==} behaves as it did in the
     * check.
     */
    @Override
    public @Nullable Object copy(@Nullable Object message) {
      return Copier.copy(message);
    }
  }
}
