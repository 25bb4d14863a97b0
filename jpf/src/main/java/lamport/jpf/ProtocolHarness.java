package lamport.jpf;

import java.io.PrintStream;
import java.util.List;
import java.util.Random;
import lamport.semantics.Event;
import lamport.semantics.Liveness;
import lamport.semantics.Protocol;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The program that Java PathFinder explores: the plain world, with each next step chosen by {@code
 * Random.nextInt}. Under {@code cg.enumerate_random=true} JPF tries every answer. A violation is an
 * {@code AssertionError}.
 *
 * <p>The arguments are the protocol's class, and then those of {@link HarnessOptions}.
 */
public final class ProtocolHarness {
  /** Starts the message of the error that reports a violation; the requirement's name follows. */
  public static final String VIOLATED = "violated: ";

  /** A note for the driver, which says what {@link #FAIR_STEP_CUT} says. */
  public static final String CUT = "#lamport cut";

  /** The message of the error that says why III cannot be decided. */
  public static final String FAIR_STEP_CUT = "a fair step was cut while a process waited";

  /** A note for the driver; the step's place among the enabled ones follows. */
  public static final String CHOSE = "#lamport chose: ";

  /** Notes for the driver; a process and its round follow each. */
  public static final String REQUESTED = "#lamport requested: ";

  public static final String GRANTED = "#lamport granted: ";

  private static final int WARM_UP_RUNS = 4;
  private static final int WARM_UP_STEPS = 60;

  private final HarnessOptions options;
  private final Random chooser = new Random();
  private final PrintStream out = System.out;
  private final World world;

  private ProtocolHarness(Protocol protocol, HarnessOptions options) {
    this.options = options;
    world = new World(protocol, options.scope, options.requirements);
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    HarnessOptions options = new HarnessOptions(args);
    Protocol protocol = new ReflectiveProtocol(options.problem, Class.forName(options.className));
    warmUp(protocol, options);
    new ProtocolHarness(protocol, options).run();
  }

  /**
   * JPF counts the set of loaded classes as part of a state. A few runs before the first choice
   * load them, so that equal worlds are equal states.
   */
  private static void warmUp(Protocol protocol, HarnessOptions options) {
    for (int run = 0; run < WARM_UP_RUNS; run++) {
      World world = new World(protocol, options.scope, options.requirements);
      List<Event> starts = world.start();
      Event last = starts.get(starts.size() - 1);
      for (int i = 0; i < WARM_UP_STEPS && last.thrown() == null && !last.isCut(); i++) {
        List<Step> enabled = world.enabled();
        world.deadlock(enabled);
        if (!enabled.isEmpty()) {
          last = world.take(enabled.get(i * run % enabled.size()));
        }
      }
    }
  }

  private void run() {
    boolean goesOn = start();
    while (goesOn) {
      goesOn = advance();
    }
  }

  private boolean start() {
    boolean goesOn = true;
    for (Event event : world.start()) {
      goesOn &= judge(event);
    }
    return goesOn;
  }

  /** Nothing but the world and its enabled steps is live at the choice, or states would differ. */
  private boolean advance() {
    List<Step> enabled = world.enabled();
    if (Liveness.in(options.watched) != null) {
      Violation deadlock = world.deadlock(enabled);
      if (deadlock != null) {
        throw failure(deadlock, null);
      }
    }
    Step step = options.choose(enabled, chooser);
    return step != null && take(step);
  }

  private boolean take(Step step) {
    boolean waitedFor = step.action.isFair && world.firstWaiter() != Step.NOBODY;
    Event event = world.take(step);
    if (event.isCut()) {
      if (waitedFor && options.mustEnd) {
        throw new AssertionError(FAIR_STEP_CUT);
      } else if (waitedFor && Liveness.in(options.watched) != null) {
        out.println(options.narrates ? FAIR_STEP_CUT : CUT);
      }
      return false;
    }
    if (options.narrates) {
      out.println(Narration.of(event));
    } else if (step.action.startsRound || step.action.grants()) {
      String note = step.action.startsRound ? REQUESTED : GRANTED;
      out.println(note + step.process + " " + event.rounds());
    }
    return judge(event);
  }

  private boolean judge(Event event) {
    for (Violation violation : event.violations) {
      if (options.watched.contains(violation.requirement)) {
        throw failure(violation, event.thrown());
      }
    }
    return event.thrown() == null;
  }

  private static AssertionError failure(Violation violation, @Nullable Throwable thrown) {
    String detail = thrown == null ? violation.requirement.meaning : thrown.toString();
    return new AssertionError(VIOLATED + violation.requirement + " (" + detail + ")");
  }
}
