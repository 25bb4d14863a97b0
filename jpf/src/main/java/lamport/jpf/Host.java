package lamport.jpf;

import java.util.List;
import java.util.Random;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The services that {@link ReportingHarness} needs from JPF. These bodies run on plain JPF. The
 * extensions replace them with faster native methods.
 */
public final class Host {
  /**
   * The prefixes of the lines that the tool reads from JPF's output. The arguments of the matching
   * method follow each.
   */
  public static final String START = "#lamport start ";

  public static final String STATE = "#lamport state ";
  public static final String STEP = "#lamport step ";
  public static final String THREW = "#lamport threw ";

  public static final String GAP = "#lamport gap ";
  public static final String GAP_PLACE = "#lamport gap-place ";

  private static final Random CHOOSER = new Random();

  private Host() {}

  /**
   * Returns null on plain JPF. The extended JPF compares states here, and once {@link #choose} has
   * been called in a state, it returns that state's other steps in turn. That saves listing them
   * again after each backtrack.
   */
  static @Nullable Step recall() {
    return null;
  }

  /**
   * Has JPF branch over the enabled steps. Plain JPF compares states only where there are at least
   * two choices, so the range is padded, and a padding choice returns null.
   */
  static @Nullable Step choose(List<Step> enabled) {
    int choice = CHOOSER.nextInt(Math.max(2, enabled.size()));
    return choice < enabled.size() ? enabled.get(choice) : null;
  }

  static void start(int outcome) {
    System.out.println(START + outcome);
  }

  /** Reports something that JPF cannot run, and the user's line that led to it if it is known. */
  static void gap(String description, @Nullable String place) {
    System.out.println(GAP + description);
    if (place != null) {
      System.out.println(GAP_PLACE + place);
    }
  }

  static void threw(String description) {
    System.out.println(THREW + description);
  }

  /**
   * Describes the state that is being left. The numbers have a bit for each wait, and for each
   * postponed timer.
   */
  static void state(int waiters, int postponed) {
    System.out.println(STATE + waiters + " " + postponed);
  }

  /** Describes the step that was taken. The rounds are those of its process. */
  static void step(int outcome, int rounds, Step step) {
    String parties = step.process + " " + step.peer + " " + step.position;
    System.out.println(STEP + outcome + " " + rounds + " " + parties + " " + step.action.verb);
  }
}
