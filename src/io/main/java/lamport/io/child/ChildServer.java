package lamport.io.child;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiFunction;
import lamport.io.Failure;
import lamport.io.Json;
import lamport.io.Listener;
import lamport.io.Progress;
import lamport.io.Threads;

/**
 * The part of {@link Child} that runs in the child JVM. It answers requests until the parent ends.
 */
public final class ChildServer implements Listener {
  private final PrintWriter out =
      new PrintWriter(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
  private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();
  private volatile boolean isInterrupted;

  private ChildServer() {}

  /**
   * Answers requests, and never returns. A signal ends the child without a reply, so that a search
   * which was stopped from outside is never mistaken for a result.
   */
  public static <Q> void serve(Class<Q> type, BiFunction<Q, Listener, Object> handler)
      throws InterruptedException {
    ChildServer server = new ChildServer();
    Threads.daemon("requests", server::readRequests);
    while (true) {
      String line = server.requests.take();
      try {
        Q request =
            Json.convert(Json.read(line, new TypeReference<JsonNode>() {}).orElseThrow(), type);
        server.print(new Reply("", null, Json.tree(handler.apply(request, server)), null));
      } catch (RuntimeException | Error e) {
        server.print(new Reply("", null, null, Failure.of(e)));
      }
    }
  }

  @Override
  public void note(String text) {
    print(new Reply(text, null, null, null));
  }

  @Override
  public void progress(Progress progress) {
    print(new Reply("", progress, null, null));
  }

  @Override
  public boolean isInterrupted() {
    return isInterrupted;
  }

  /**
   * Queues requests, and halts this JVM when standard input closes. That happens whenever the
   * parent ends, even if it is killed.
   */
  private void readRequests() {
    try {
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
          .lines()
          .forEach(
              line -> {
                isInterrupted = line.equals(Child.INTERRUPT);
                if (!isInterrupted) {
                  requests.add(line);
                }
              });
    } finally {
      Runtime.getRuntime().halt(2);
    }
  }

  /** Prints a reply on a fresh line, since the JVM or a library may have left a line unfinished. */
  private void print(Reply reply) {
    out.println("\n" + Json.line(reply));
  }
}
