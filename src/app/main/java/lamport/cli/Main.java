package lamport.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import lamport.io.BadInput;
import lamport.io.child.JvmSettings;
import lamport.io.child.OpenedPackages;
import lamport.io.child.Relaunch;

/**
 * The entry point of the jar. If this JVM lacks the tool's settings, it runs the command in a
 * second JVM that has them, unless a debugger or a profiler is attached.
 */
public final class Main {
  private static final int SECONDS_TO_FINISH = 20;
  private static final int INTERRUPTED = 130;

  /** These commands run no protocol in this JVM, so they do not need the tool's JVM settings. */
  private static final Set<String> LIGHT_COMMANDS =
      Set.of("help", "--help", "-h", "--version", "list", "new", "grade");

  private Main() {}

  public static void main(String[] args) {
    try {
      if (JvmSettings.areInForce() || (isLight(args) && JvmSettings.ofUser().isEmpty())) {
        run(Relaunch.adopt(args));
      } else if (Relaunch.isWatched()) {
        OpenedPackages.require();
        run(args);
      } else {
        Relaunch.halt(Relaunch.run(Main.class, args));
      }
    } catch (BadInput e) {
      writer(FileDescriptor.err).println(Terminal.PREFIX + e.getMessage());
      Relaunch.halt(Commands.BAD_INPUT);
    }
  }

  private static boolean isLight(String[] args) {
    return args.length == 0 || LIGHT_COMMANDS.contains(args[0]);
  }

  private static void run(String[] args) {
    PrintWriter out = writer(FileDescriptor.out);
    Terminal terminal = new Terminal(writer(FileDescriptor.err));
    CompletableFuture<Integer> status = new CompletableFuture<>();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(terminal, status)));
    status.complete(new Commands(out, terminal).execute(args, System.in));
    Relaunch.halt(status.join());
  }

  /** Handles Ctrl-C. A running search gets some time to stop and print its partial result. */
  private static void finish(Terminal terminal, CompletableFuture<Integer> status) {
    int seconds = terminal.interrupt() ? SECONDS_TO_FINISH : 0;
    Relaunch.halt(status.completeOnTimeout(INTERRUPTED, seconds, TimeUnit.SECONDS).join());
  }

  private static PrintWriter writer(FileDescriptor descriptor) {
    return new PrintWriter(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
  }
}
