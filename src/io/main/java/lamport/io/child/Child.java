package lamport.io.child;

import com.fasterxml.jackson.core.type.TypeReference;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.io.Json;
import lamport.io.Listener;
import lamport.io.Locations;
import lamport.io.Text;
import lamport.io.Threads;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A handle on a child JVM that answers one request at a time. A request is a line of JSON on the
 * child's standard input, and each {@link Reply} is a line on its standard output. The child's main
 * method calls {@link ChildServer#serve}.
 */
public final class Child implements AutoCloseable {
  /** The line that asks the child to stop searching and answer with what it has found. */
  static final String INTERRUPT = "interrupt";

  private static final int POLL_MILLIS = 100;
  private static final int MOST_LINES_SHOWN = 12;

  /** A process that a signal ends has this status plus the signal's number. */
  private static final int SIGNAL_OFFSET = 128;

  public final Process process;

  private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();

  /** How the child ended, once it has. Every further request fails with that. */
  private volatile @Nullable Failure death;

  private Child(Process process) {
    this.process = process;
  }

  /**
   * Starts one of the tool's main classes in a working folder. The given JVM options follow the
   * tool's own, and so override them.
   */
  public static Child start(Class<?> main, List<String> jvmOptions, Path folder) {
    // Pass on the launcher's class data sharing archive, which shortens start-up.
    Stream<String> archive =
        JvmSettings.ofThisJvm().stream()
            .filter(option -> option.startsWith("-XX:SharedArchiveFile="));
    List<String> options =
        JvmSettings.followedBy(Stream.concat(archive, jvmOptions.stream()).toList());
    return start(main.getName(), options, Locations.ofTool(), folder);
  }

  public static Child start(
      String main, List<String> jvmOptions, List<Path> classPath, Path folder) {
    try {
      Child child =
          new Child(
              ChildJvm.unwatched(jvmOptions, classPath, main, List.of())
                  .directory(folder.toAbsolutePath().toFile())
                  .redirectErrorStream(true)
                  .start());
      try {
        Threads.daemon("replies", child::readReplies);
      } catch (BadInput noThread) {
        child.close();
        throw noThread;
      }
      return child;
    } catch (IOException e) {
      throw new BadInput(FailureKind.ENVIRONMENT, "cannot start a JVM: " + e.getMessage(), e);
    }
  }

  /**
   * Sends a request and waits for its result. A failure in the child is thrown as a {@link
   * BadInput}.
   */
  public <R> R ask(Object request, Class<R> type, Listener listener) {
    return ask(request, type, listener, () -> {});
  }

  /**
   * Sends a request and waits for its result, calling {@code limit} several times a second. That
   * can end the wait by throwing, and the caller must then close the child.
   */
  public <R> R ask(Object request, Class<R> type, Listener listener, Runnable limit) {
    send(Json.line(request));
    while (true) {
      Reply reply = nextReply();
      if (reply != null) {
        if (reply.result() != null) {
          return Json.convert(reply.result(), type);
        } else if (reply.failure() != null) {
          throw new BadInput(reply.failure(), null);
        } else if (reply.progress() != null) {
          listener.progress(reply.progress());
        } else {
          listener.note(reply.note());
        }
      }
      limit.run();
      if (listener.isInterrupted()) {
        send(INTERRUPT + "\n");
      }
    }
  }

  /** Kills the child. Another thread may call this during a request. */
  @Override
  public void close() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  private @Nullable Reply nextReply() {
    try {
      // The death is read first, since every reply is in the queue by the time that it is set.
      Failure known = death;
      Reply reply = replies.poll(known == null ? POLL_MILLIS : 0, TimeUnit.MILLISECONDS);
      return reply != null || known == null ? reply : new Reply("", null, null, known);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BadInput(FailureKind.ENVIRONMENT, "the check was interrupted", e);
    }
  }

  private void send(String line) {
    try {
      process.getOutputStream().write(line.getBytes(StandardCharsets.UTF_8));
      process.getOutputStream().flush();
    } catch (IOException hasEnded) {
      // The child has ended, and that is reported in place of a reply.
    }
  }

  /**
   * Queues the child's replies until it ends, and then queues a failure. Any other output goes into
   * that failure, since it may explain a crash.
   */
  private void readReplies() {
    List<String> other = new ArrayList<>();
    try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Optional<Reply> reply =
            line.startsWith("{")
                ? Json.read(line, new TypeReference<Reply>() {})
                : Optional.empty();
        reply.ifPresent(replies::add);
        if (reply.isEmpty() && !line.isBlank() && other.size() < MOST_LINES_SHOWN) {
          other.add(line);
        }
      }
    } catch (IOException e) {
      other.add(e.toString());
      process.destroyForcibly();
    }
    int status = process.onExit().join().exitValue();
    String why =
        status > SIGNAL_OFFSET
            ? "the check's JVM was ended by signal " + (status - SIGNAL_OFFSET)
            : "the check's JVM ended with status " + status + " and no result";
    String output = String.join("\n", other);
    death =
        new Failure(
            FailureKind.ENVIRONMENT,
            (why + "\n" + output).strip(),
            (why + "\n" + Text.head(output)).strip());
  }
}
