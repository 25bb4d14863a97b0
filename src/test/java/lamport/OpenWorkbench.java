package lamport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
  public void close() {
    command.interrupt();
    assertThatCode(command::join).doesNotThrowAnyException();
  }

  /** An answer's status, and all of its text. */
  public record Response(int status, String text) {
    public String body() {
      return text.substring(text.indexOf("\r\n\r\n") + 4);
    }
  }

  /** Sends a request word for word, to this workbench and nowhere else. */
  public Response send(String request, String body, String... headers) throws IOException {
    int length = body.getBytes(StandardCharsets.UTF_8).length;
    String head =
        request
            + " HTTP/1.1\r\nConnection: close\r\nContent-Length: "
            + length
            + "\r\n"
            + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining())
            + "\r\n";
    try (Socket socket =
        new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), address.getPort())) {
      socket.setSoTimeout((int) TimeUnit.MINUTES.toMillis(2));
      socket.getOutputStream().write((head + body).getBytes(StandardCharsets.UTF_8));
      String text = new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return new Response(Integer.parseInt(text.split(" ", 3)[1]), text);
    }
  }

  /** As the page asks. */
  public JsonNode ask(String name, Object request) throws IOException {
    ObjectMapper json = new ObjectMapper();
    Response response =
        send(
            "POST /" + name,
            json.writeValueAsString(request),
            "Host: " + address.getAuthority(),
            "Authorization: Bearer " + token());
    assertThat(response.status).as(response.text).isEqualTo(200);
    return json.readTree(response.body());
  }
}
