package lamport.ui;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.Json;

/**
 * Serves the page and a workbench's answers on the loopback address. No request can name a file to
 * open.
 */
public final class WorkbenchServer implements AutoCloseable {
  /** This is large enough for a run of the maximum length. */
  static final int MOST_REQUEST_BYTES = 12 << 20;

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final AccessRule access;
  private final WorkbenchPage page = WorkbenchPage.create();
  private final Workbench workbench;

  /** The answer to a request that could not be met. */
  record Failed(FailureView failure) {}

  private WorkbenchServer(HttpServer server, Workbench workbench) {
    this.server = server;
    this.workbench = workbench;
    access = new AccessRule(server.getAddress());
  }

  /** Starts the server. Port 0 means any free port. */
  public static WorkbenchServer start(Workbench workbench, int port) {
    // Turn off Nagle's algorithm, which would delay each answer by 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
      HttpServer server = HttpServer.create(new InetSocketAddress(loopback, port), 0);
      WorkbenchServer started = new WorkbenchServer(server, workbench);
      server.createContext("/", started::serve);
      server.setExecutor(started.threads);
      server.start();
      return started;
    } catch (IOException e) {
      throw new BadInput("cannot listen on port " + port + ": " + e.getMessage(), e);
    }
  }

  /** Returns the page's URL. It contains the secret token, so show it only to the user. */
  public String address() {
    return access.address();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String objection = access.objectionTo(exchange);
      String method = exchange.getRequestMethod();
      String path = String.valueOf(exchange.getRequestURI().getRawPath());
      Function<String, Object> request = workbench.requests().get(path.replaceFirst("^/", ""));
      if (objection != null) {
        send(exchange, HttpURLConnection.HTTP_FORBIDDEN, "text/plain", objection);
      } else if (method.equals("GET") && path.equals("/")) {
        send(exchange, HttpURLConnection.HTTP_OK, "text/html", page.html());
      } else if (method.equals("POST") && request != null) {
        answer(exchange, request);
      } else {
        send(exchange, HttpURLConnection.HTTP_NOT_FOUND, "text/plain", "There is only one page.");
      }
    }
  }

  private void answer(HttpExchange exchange, Function<String, Object> request) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MOST_REQUEST_BYTES + 1);
    if (body.length > MOST_REQUEST_BYTES) {
      String limit = "A request may have " + (MOST_REQUEST_BYTES >> 20) + " MB.";
      send(exchange, HttpURLConnection.HTTP_ENTITY_TOO_LARGE, "text/plain", limit);
      return;
    }
    Object answer;
    try {
      answer = request.apply(new String(body, StandardCharsets.UTF_8));
    } catch (RuntimeException | Error e) {
      answer = new Failed(FailureView.of(Failure.of(e), workbench.files()));
    }
    send(exchange, HttpURLConnection.HTTP_OK, "application/json", Json.line(answer));
  }

  private void send(HttpExchange exchange, int status, String type, String text)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("Content-Security-Policy", page.policy());
    headers.set("Referrer-Policy", "no-referrer");
    headers.set("Cache-Control", "no-store");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
      return;
    }
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
  }
}
