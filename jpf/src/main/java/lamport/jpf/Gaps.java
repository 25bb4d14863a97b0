package lamport.jpf;

import java.util.List;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Distinguishes gaps in JPF's model of Java from a protocol's own exceptions, and finds the user's
 * line for both.
 */
public final class Gaps {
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
        if (ReportingHarness.isRunning()) {
          Host.gap(textOf(one), placeOf(one));
        }
        throw new Refusal("Java PathFinder cannot run this code: " + describe(one));
      }
    }
    return caught;
  }

  /** An exception in one line, with the innermost line of the user's that led to it. */
  static String describe(Throwable thrown) {
    String place = placeOf(thrown);
    return place == null ? textOf(thrown) : textOf(thrown) + " at " + place;
  }

  private static String textOf(Throwable thrown) {
    return thrown.toString().replace('\n', ' ');
  }

  /**
   * Whether an exception shows a gap in JPF. A protocol has already been linked and may not use
   * reflection, so on a real JVM it never meets these.
   */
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
