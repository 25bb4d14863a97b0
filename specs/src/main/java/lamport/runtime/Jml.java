package lamport.runtime;

import org.checkerframework.checker.nullness.qual.Nullable;

/** Where checked JML reports. A false clause does not throw, so the step goes on as it would. */
public final class Jml {
  private static final ThreadLocal<@Nullable String> FIRST_FAILURE = new ThreadLocal<>();

  private Jml() {}

  /** The sentence quotes the clause with its line and its values. */
  public static void fail(String sentence) {
    if (FIRST_FAILURE.get() == null) {
      FIRST_FAILURE.set(sentence);
    }
  }

  /** The first failure on this thread since the last call, if there was one. */
  public static @Nullable String takeFailure() {
    String failure = FIRST_FAILURE.get();
    FIRST_FAILURE.set(null);
    return failure;
  }
}
