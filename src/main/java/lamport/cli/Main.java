package lamport.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import lamport.check.Supervisor;

/** The entry point of the jar. */
public final class Main {
  private static final int SECONDS_TO_FINISH = 20;
  private static final int INTERRUPTED = 130;

  private Main() {}

  public static void main(String[] args) {
    PrintWriter out = writer(FileDescriptor.out);
    PrintWriter err = writer(FileDescriptor.err);
    CompletableFuture<Integer> status = new CompletableFuture<>();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(status)));
    status.complete(Commands.run(args, System.in, out, err));
    Runtime.getRuntime().halt(status.join());
  }

  /** On Ctrl-C a search under way ends as at any other limit, and its result is still printed. */
  private static void finish(CompletableFuture<Integer> status) {
    int seconds = Supervisor.interruptAll() ? SECONDS_TO_FINISH : 0;
    Runtime.getRuntime()
        .halt(status.completeOnTimeout(INTERRUPTED, seconds, TimeUnit.SECONDS).join());
  }

  static PrintWriter writer(FileDescriptor descriptor) {
    return new PrintWriter(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
  }
}
