package lamport.semantics;

import java.lang.reflect.InvocationTargetException;

/** Lets what reflection has wrapped through as it is, even a checked exception. */
public final class Rethrow {
  private Rethrow() {}

  /** It never returns. The type is for {@code throw Rethrow.unchanged(e)}. */
  public static RuntimeException unchanged(InvocationTargetException wrapper) {
    Throwable cause = wrapper.getCause();
    return Rethrow.<RuntimeException>erased(cause == null ? wrapper : cause);
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The erased cast is the point.
  private static <T extends Throwable> T erased(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
