package lamport.jpf;

import java.util.List;
import java.util.Random;
import lamport.semantics.Event;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The program that a .jpf file has Java PathFinder explore: the plain world, with each next step
 * chosen by {@code Random.nextInt}. Under {@code cg.enumerate_random=true} JPF tries every answer.
 * It prints a line per step, and a violation is an {@code AssertionError}.
 *
 * <p>The arguments are those of {@link HarnessOptions}.
 */
public final class ProtocolHarness {
  private static final String FAIR_STEP_CUT = "a fair step was cut while a process waited";

  private final HarnessOptions options;
  private final Random chooser = new Random();
  private final World world;
  private final boolean checksLiveness;

  private ProtocolHarness(HarnessOptions options) {
    this.options = options;
    world = options.newWorld();
    checksLiveness = Liveness.in(options.requirements) != null;
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    HarnessOptions options = new HarnessOptions(args);
    WarmUp.run(options);
    new ProtocolHarness(options).run();
  }

  private void run() {
    start();
    boolean goesOn = true;
    while (goesOn) {
      goesOn = advance();
    }
  }

  private void start() {
    for (Event event : world.start()) {
      judge(event);
    }
  }

  /**
   * Takes one step. At the choice only the world and its enabled steps may be reachable from the
   * stack, or JPF would see equal worlds as different states.
   */
  private boolean advance() {
    List<Step> enabled = world.enabled();
    if (checksLiveness) {
      for (Violation violation : world.deadlocks(enabled)) {
        fail(violation, null);
      }
    }
    // JPF compares states only where there are at least two choices. Padding the range makes that
    // so in every state, so that JPF's count of data choices is the number of states.
    int choice = chooser.nextInt(Math.max(2, enabled.size()));
    return choice < enabled.size() && take(enabled.get(choice));
  }

  private boolean take(Step step) {
    boolean isAwaited = step.action.isFair && world.firstUnmet() != null;
    Event event = world.take(step);
    if (!event.isCut()) {
      System.out.println(Narration.of(event));
      judge(event);
    } else if (isAwaited && options.mustEnd) {
      throw new AssertionError(FAIR_STEP_CUT);
    } else if (isAwaited && checksLiveness) {
      System.out.println(FAIR_STEP_CUT);
    }
    return !event.isCut();
  }

  private static void judge(Event event) {
    for (Violation violation : event.violations()) {
      fail(violation, event.thrown());
    }
  }

  private static void fail(Violation violation, @Nullable Throwable thrown) {
    Requirement broken = violation.requirement;
    String detail = thrown == null ? broken.meaning : thrown.toString();
    throw new AssertionError("violated: " + broken + " (" + detail + ")");
  }
}
