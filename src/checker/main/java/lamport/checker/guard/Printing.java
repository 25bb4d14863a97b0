package lamport.checker.guard;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import lamport.checker.heap.Summarized;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Replaces {@code System.out} and {@code System.err}. What a protocol prints is attached to its
 * current step, and all other output goes to the original stream.
 */
final class Printing extends PrintStream implements Summarized {
  private static final int MOST_BYTES_PER_STEP = 4096;

  private final String name;

  private Printing(PrintStream original, String name) {
    super(new Router(original), true, StandardCharsets.UTF_8);
    this.name = name;
  }

  @SuppressWarnings("SystemOut") // These are the streams to route.
  static synchronized void install() {
    if (!(System.out instanceof Printing)) {
      System.setOut(new Printing(System.out, "System.out"));
    }
    if (!(System.err instanceof Printing)) {
      System.setErr(new Printing(System.err, "System.err"));
    }
  }

  @Override
  public String summary() {
    return name;
  }

  /** A log handler closes the stream that it is done with, but the tool still needs it. */
  @Override
  public void close() {
    flush();
  }

  /** A search drops millions of lines, so it should not pay for encoding them. */
  @Override
  public void println(@Nullable String line) {
    Call call = Call.active();
    if (call == null || call.printed != null) {
      super.println(line);
    }
  }

  private static final class Router extends OutputStream {
    private final PrintStream original;

    Router(PrintStream original) {
      this.original = original;
    }

    @Override
    public void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      Call call = Call.active();
      ByteArrayOutputStream printed = call == null ? null : call.printed;
      if (call == null) {
        original.write(bytes, offset, length);
      } else if (printed != null) {
        printed.write(bytes, offset, Math.min(length, MOST_BYTES_PER_STEP - printed.size()));
      }
    }

    @Override
    public void flush() {
      if (Call.active() == null) {
        original.flush();
      }
    }
  }
}
