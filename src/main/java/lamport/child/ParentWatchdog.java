package lamport.child;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;

/**
 * The main class of every child: runs the real one, and halts when its standard input closes. That
 * happens however the parent ends, even by a kill that it cannot catch.
 */
public final class ParentWatchdog {
  private ParentWatchdog() {}

  @SuppressWarnings("nullness:argument") // A static method is invoked on null.
  public static void main(String[] args) throws Throwable {
    Thread watcher = new Thread(ParentWatchdog::haltWithParent, "parent-watchdog");
    watcher.setDaemon(true);
    watcher.start();
    Object rest = Arrays.copyOfRange(args, 1, args.length);
    try {
      Class.forName(args[0]).getMethod("main", String[].class).invoke(null, rest);
    } catch (InvocationTargetException e) {
      throw e.getCause() == null ? e : e.getCause();
    }
  }

  private static void haltWithParent() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      // A broken pipe means the same as a closed one.
    }
    Runtime.getRuntime().halt(2);
  }
}
