package lamport.io.child;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Locations;

/**
 * Runs a command in a second JVM that has the {@link JvmSettings}. The two JVMs share the terminal,
 * signals are forwarded to the second, and it ends when the first does.
 */
public final class Relaunch {
  private static final String PARENT = "lamport.parent";

  /**
   * The child adds this to its exit status. A JVM that fails to start exits with 1, which must not
   * be mistaken for "violated".
   */
  private static final int STATUS_OFFSET = 80;

  private static final int GREATEST_STATUS = 3;

  /** What a JVM ends with after a hang-up, Ctrl-C and a plain {@code kill}. */
  private static final List<Integer> INTERRUPTED = List.of(129, 130, 143);

  private static final int KILLED = 137;

  /**
   * The options of debuggers and profilers. They observe only this JVM, and a second JVM could not
   * reuse their ports or files.
   */
  private static final List<String> WATCHERS =
      List.of(
          "-agentlib:",
          "-agentpath:",
          "-Xrun",
          "-XX:StartFlightRecording",
          "-Dcom.sun.management.jmxremote");

  private Relaunch() {}

  /** Whether a debugger or a profiler expects the work to be done in this JVM. */
  public static boolean isWatched() {
    for (String option : JvmSettings.ofThisJvm()) {
      for (String watcher : WATCHERS) {
        if (option.startsWith(watcher)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Runs the main class, which must {@link #adopt} its arguments and end by {@link #halt}. */
  public static int run(Class<?> main, String[] args) {
    Thread current = Thread.currentThread();
    try {
      Process child = command(main, args).inheritIO().start();
      Runtime.getRuntime().addShutdownHook(new SignalRelay(child, current));
      return statusOf(child.waitFor());
    } catch (IOException | InterruptedException e) {
      throw new BadInput(FailureKind.ENVIRONMENT, "cannot start a JVM: " + e.getMessage(), e);
    }
  }

  /**
   * Returns the arguments as the user typed them. In the second JVM it decodes them, and starts
   * watching the parent.
   */
  public static String[] adopt(String[] args) {
    Long parent = Long.getLong(PARENT);
    if (parent == null) {
      return args;
    }
    ParentWatchdog.follow(parent);
    return Stream.of(args)
        .map(argument -> URLDecoder.decode(argument, StandardCharsets.UTF_8))
        .toArray(String[]::new);
  }

  /** Ends this JVM so that the user sees the status, whether it is the second or the only one. */
  public static void halt(int status) {
    boolean isRelayed = Long.getLong(PARENT) != null && status <= GREATEST_STATUS;
    Runtime.getRuntime().halt(isRelayed ? STATUS_OFFSET + status : status);
  }

  private static ProcessBuilder command(Class<?> main, String[] args) throws IOException {
    List<String> own = new ArrayList<>();
    for (String option : JvmSettings.ofThisJvm()) {
      // IDEs add a Java agent that talks to the IDE. It belongs to this JVM only.
      if (option.startsWith("-") && !option.startsWith("-javaagent:")) {
        own.add(option);
      }
    }
    own.addAll(JvmSettings.ofUser());
    own.add("-D" + PARENT + "=" + ProcessHandle.current().pid());
    List<String> arguments = new ArrayList<>();
    for (String argument : BareLocale.isInForce() ? BareLocale.asUtf8(args) : args) {
      // URL encoding gets an argument safely past any locale, and past Windows' quoting and
      // wildcards.
      arguments.add(URLEncoder.encode(argument, StandardCharsets.UTF_8).replace("*", "%2A"));
    }
    ProcessBuilder command =
        ChildJvm.unwatched(
            JvmSettings.followedBy(own), Locations.ofTool(), main.getName(), arguments);
    for (String variable : JvmSettings.VARIABLES) {
      command.environment().remove(variable); // They are among this JVM's options.
    }
    if (BareLocale.isInForce()) {
      command.environment().put("LC_ALL", "C.UTF-8");
    }
    return command;
  }

  private static int statusOf(int childs) {
    if (childs >= STATUS_OFFSET && childs <= STATUS_OFFSET + GREATEST_STATUS) {
      return childs - STATUS_OFFSET;
    } else if (INTERRUPTED.contains(childs)) {
      return childs;
    }
    throw new BadInput(
        FailureKind.ENVIRONMENT,
        childs == KILLED
            ? "the JVM was killed, perhaps for lack of memory; LAMPORT_JAVA_OPTS=-Xmx1g limits its heap"
            : "the JVM ended with status " + childs + " and no result");
  }

  /** Passes a signal on, and keeps this JVM alive while the child prints what it has found. */
  private static final class SignalRelay extends Thread {
    private static final long MOST_MILLIS = 30_000;

    private final Process child;
    private final Thread waiter;

    SignalRelay(Process child, Thread waiter) {
      this.child = child;
      this.waiter = waiter;
    }

    @Override
    public void run() {
      // On Windows destroy() would kill the child at once, and Ctrl-C reaches the child anyway.
      if (child.supportsNormalTermination()) {
        child.destroy();
      }
      try {
        waiter.join(MOST_MILLIS); // It halts this JVM with the child's status.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
