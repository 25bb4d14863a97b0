package lamport.semantics;

import java.lang.reflect.InvocationTargetException;

/**
 * Rethrows the cause of an {@code InvocationTargetException} unchanged, even if it is a checked
 * exception.
 */
public final class Rethrow {
  private Rethrow() {}

  /** Always throws. The return type lets the caller write {@code throw Rethrow.unchanged(e)}. */
  public static RuntimeException unchanged(InvocationTargetException wrapper) {
    Throwable cause = wrapper.getCause();
    return Rethrow.<RuntimeException>erased(cause == null ? wrapper : cause);
  }

  // The unchecked cast is intended.
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <T extends Throwable> T erased(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
