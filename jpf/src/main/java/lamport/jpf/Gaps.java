package lamport.jpf;

import java.util.List;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Tells JPF's own failures from a protocol's exceptions, and finds the protocol's line in both. */
public final class Gaps {
  /** Starts the message of the refusal that ends a search. */
  public static final String CANNOT_RUN = "Java PathFinder cannot run this code: ";

  private Gaps() {}

  /**
   * Returns what a catch block has caught, unless it is a failure of JPF's.
   *
   * @throws Refusal if it is, which no catch block keeps
   */
  public static Throwable passOn(Throwable caught) {
    for (Throwable one = caught; one != null; one = one.getCause()) {
      if (one instanceof Refusal) {
        throw (Refusal) one;
      } else if (isGap(one)) {
        throw new Refusal(CANNOT_RUN + describe(one));
      }
    }
    return caught;
  }

  /** An exception in one line, with the innermost line of the user's that led to it. */
  static String describe(Throwable thrown) {
    String place = placeOf(thrown);
    String text = thrown.toString().replace('\n', ' ');
    return place == null ? text : text + " at " + place;
  }

  /** A protocol has been linked, and may not reflect. So on a real JVM it meets none of these. */
  private static boolean isGap(Throwable thrown) {
    return thrown instanceof IncompatibleClassChangeError
        || thrown instanceof UnsatisfiedLinkError
        || thrown instanceof NoSuchMethodException
        || thrown instanceof NoSuchFieldException
        || thrown instanceof ClassNotFoundException;
  }

  private static @Nullable String placeOf(Throwable thrown) {
    Throwable cause = thrown.getCause();
    String deeper = cause == null ? null : placeOf(cause);
    if (deeper != null) {
      return deeper;
    }
    for (StackTraceElement frame : thrown.getStackTrace()) {
      String path = frame.getFileName();
      if (path != null && frame.getLineNumber() > 0 && isUsers(frame.getClassName())) {
        return path.substring(path.lastIndexOf('/') + 1) + ":" + frame.getLineNumber();
      }
    }
    return null;
  }

  private static boolean isUsers(String className) {
    for (String prefix : List.of("java.", "jdk.", "sun.", "gov.nasa.jpf.", "lamport.")) {
      if (className.startsWith(prefix)) {
        return false;
      }
    }
    return true;
  }
}
