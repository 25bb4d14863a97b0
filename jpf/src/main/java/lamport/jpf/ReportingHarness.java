package lamport.jpf;

import java.util.List;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Event;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.MonotonicNonNull;

/**
 * The program that {@code --engine jpf} has Java PathFinder explore. It stops at no violation, but
 * tells the {@link Host} of every state and step, so that one search yields the whole graph.
 *
 * <p>The arguments are those of {@link HarnessOptions}.
 */
public final class ReportingHarness {
  /**
   * The bit of a step's outcome which says that the step leaves the scope. The lower bits stand for
   * broken requirements.
   */
  public static final int CUT = 1 << 30;

  /**
   * The running harness. The extended JPF does not serialize objects that a static field reaches,
   * as long as they are unchanged, so keeping it here saves time.
   */
  private static @MonotonicNonNull ReportingHarness running;

  private final HarnessOptions options;
  private final boolean hasTimers;

  private ReportingHarness(HarnessOptions options) {
    this.options = options;
    hasTimers = options.problem.actionOf(NetworkEffect.TIMEOUT) != null;
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    ReportingHarness harness = new ReportingHarness(new HarnessOptions(args));
    running = harness;
    WarmUp.run(harness.options);
    harness.run();
  }

  /**
   * The bit of a requirement in an outcome, given those that are checked. Exceptions come first.
   */
  public static int bitOf(Requirement requirement, List<Requirement> checked) {
    return 1 << (checked.indexOf(requirement) + 1);
  }

  /** Whether JPF is running this harness, so that the tool is reading its output. */
  static boolean isRunning() {
    return running != null;
  }

  /**
   * At a choice, the world must be the only changing object on the stack, or JPF would see equal
   * worlds as different states.
   */
  private void run() {
    World world = options.newWorld();
    boolean goesOn = start(world);
    while (goesOn) {
      goesOn = advance(world);
    }
  }

  private boolean start(World world) {
    int outcome = 0;
    boolean threw = false;
    for (Event event : world.start()) {
      outcome |= brokenIn(event);
      threw |= event.thrown() != null;
    }
    Host.start(outcome);
    return !threw;
  }

  private boolean advance(World world) {
    Step step = Host.recall();
    if (step == null) {
      step = Host.choose(world.enabled());
      Host.state(world.waiters(), hasTimers ? postponed(world) : 0);
    }
    if (step == null) {
      return false;
    }
    Event event = world.take(step);
    boolean isCut = event.isCut();
    int broken = event.violations().isEmpty() ? 0 : brokenIn(event);
    Host.step(isCut ? CUT : broken, event.rounds(), step);
    return !isCut && event.thrown() == null;
  }

  private static int postponed(World world) {
    int bits = 0;
    for (Step timeout : world.postponed()) {
      bits |= 1 << timeout.process;
    }
    return bits;
  }

  private int brokenIn(Event event) {
    Throwable thrown = event.thrown();
    if (thrown != null) {
      Host.threw(Gaps.describe(thrown));
    }
    int broken = 0;
    for (Violation violation : event.violations()) {
      broken |= bitOf(violation.requirement, options.requirements);
    }
    return broken;
  }
}
