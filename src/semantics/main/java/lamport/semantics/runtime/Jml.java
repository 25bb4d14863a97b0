package lamport.semantics.runtime;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Collects the JML violations of one thread. A false clause does not throw, so the step continues
 * as it would without the check.
 */
public final class Jml {
  /** The loader adds this to each class that has invariants, its own or inherited. */
  public interface HasInvariants {
    void checkJmlInvariants(CheckedCall call);
  }

  /**
   * The loader adds this to all classes of a protocol if objects other than the processes have
   * invariants.
   */
  public interface ReachesInvariants {}

  private static final ThreadLocal<@Nullable Jml> OF_THREAD = new ThreadLocal<>();

  /** While a clause is evaluated, the methods that it calls check nothing. */
  boolean isEvaluating;

  /** The clause that is being evaluated. */
  @Nullable Evaluation clause;

  private @Nullable String firstFailure;

  private Jml() {}

  static Jml ofThread() {
    Jml own = OF_THREAD.get();
    if (own == null) {
      own = new Jml();
      OF_THREAD.set(own);
    }
    return own;
  }

  /**
   * Records a violation, unless one is recorded already. The sentence quotes the clause, with its
   * line and its values.
   */
  public static void fail(String sentence) {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>")) {
        // A class is initialized only once, so a recorded failure would not show in a replay.
        throw new AssertionError(sentence);
      }
    }
    Jml own = ofThread();
    if (own.firstFailure == null) {
      own.firstFailure = sentence;
    }
  }

  /** The first failure on this thread since the last call, if there was one. */
  public static @Nullable String takeFailure() {
    Jml own = ofThread();
    String failure = own.firstFailure;
    own.firstFailure = null;
    own.isEvaluating = false; // A stack overflow may have cut an evaluation short.
    own.clause = null;
    return failure;
  }

  /** The place of the clause that this thread is evaluating, if there is one. */
  public static @Nullable StackTraceElement clauseUnderWay() {
    Evaluation clause = ofThread().clause;
    return clause == null ? null : clause.place();
  }

  /** Turns the checks off or on again, around a step that has been checked before. */
  public static void setPaused(boolean isPaused) {
    ofThread().isEvaluating = isPaused;
  }

  /** Whether {@link #checkInvariants} has anything to do. */
  public static boolean hasInvariants(Object process) {
    return process instanceof HasInvariants || process instanceof ReachesInvariants;
  }

  /** Checks a process between two steps, and the objects that it reaches. Says if all is well. */
  public static boolean checkInvariants(Object process) {
    CheckedCall call = new CheckedCall();
    if (process instanceof ReachesInvariants) {
      for (Object object : new HeapSnapshot(process).objects()) {
        call.checkInvariantsOf(object);
      }
    } else {
      call.checkInvariantsOf(process);
    }
    return call.report(" after the step");
  }

  /** Stops a clause from sending, which could not be undone. */
  public static void requireNoClause() {
    if (ofThread().isEvaluating) {
      throw new IllegalStateException("a clause must not send");
    }
  }
}
