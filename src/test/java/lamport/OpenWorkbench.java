package lamport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.cli.Commands;

/** {@code lamport ui}, running in this JVM until it is closed. */
public final class OpenWorkbench implements AutoCloseable {
  private static final Pattern ADDRESS = Pattern.compile("http://\\S+(?=\\n)");

  public final StringWriter out = new StringWriter();
  public final StringWriter err = new StringWriter();
  public final URI address;
  private final Thread command;

  /** Strings are split at spaces; paths are taken whole. */
  public OpenWorkbench(Object... arguments) throws Exception {
    String[] words =
        Stream.concat(
                Stream.of("ui"),
                Stream.of(arguments)
                    .flatMap(
                        one ->
                            one instanceof String text
                                ? Stream.of(text.split(" "))
                                : Stream.of(one.toString())))
            .toArray(String[]::new);
    command =
        new Thread(
            () ->
                Commands.run(
                    words,
                    InputStream.nullInputStream(),
                    new PrintWriter(out),
                    new PrintWriter(err)));
    command.start();
    await(() -> !command.isAlive() || ADDRESS.matcher(out.toString()).find());
    Matcher printed = ADDRESS.matcher(out.toString());
    assertThat(printed.find()).as(err.toString()).isTrue();
    address = URI.create(printed.group());
  }

  public String token() {
    return address.getQuery().substring("token=".length());
  }

  /** The limit is only there to turn a hang into a failure. */
  public static void await(Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
    while (!condition.call()) {
      assertThat(System.nanoTime() - end).as("a wait of 2 minutes").isNegative();
      TimeUnit.MILLISECONDS.sleep(20);
    }
  }

  @Override
  public void close() throws InterruptedException {
    command.interrupt();
    command.join();
  }
}
