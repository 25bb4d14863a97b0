package lamport.ui;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Decides which requests the server accepts. It listens only on loopback, but other users of the
 * machine and any website open in the browser can reach it there.
 */
final class AccessRule {
  private static final int TOKEN_BYTES = 16;
  private static final SecureRandom RANDOM = new SecureRandom();

  private final String token;
  private final List<String> hosts;

  AccessRule(InetSocketAddress listening) {
    int port = listening.getPort();
    byte[] secret = new byte[TOKEN_BYTES];
    RANDOM.nextBytes(secret);
    token = HexFormat.of().formatHex(secret);
    hosts = List.of(listening.getAddress().getHostAddress() + ":" + port, "localhost:" + port);
  }

  String address() {
    return "http://" + hosts.get(0) + "/?token=" + token;
  }

  /** Why a request is refused, or null if it is not. */
  @Nullable String objectionTo(HttpExchange request) {
    Headers headers = request.getRequestHeaders();
    String host = valueOf(headers, "Host").toLowerCase(Locale.ROOT);
    // Checking the Host header stops DNS rebinding, in which a site points its own name at
    // 127.0.0.1.
    if (!hosts.contains(host)) {
      return "The workbench answers only as " + String.join(" or ", hosts) + ".";
    } else if (headers.containsKey("Origin")
        && !valueOf(headers, "Origin").equals("http://" + host)) {
      return "The workbench answers only its own page.";
    }
    boolean hasToken =
        request.getRequestMethod().equals("POST")
            ? isEqual("Bearer " + token, valueOf(headers, "Authorization"))
            : isEqual("token=" + token, String.valueOf(request.getRequestURI().getRawQuery()));
    return hasToken ? null : "Open the whole address that `lamport ui` printed, with its token.";
  }

  private static String valueOf(Headers headers, String name) {
    List<String> values = headers.get(name);
    return values == null ? "" : String.join(",", values);
  }

  /** Compares in constant time, so that timing does not reveal how much of a guess is right. */
  private static boolean isEqual(String secret, String guess) {
    return MessageDigest.isEqual(
        secret.getBytes(StandardCharsets.UTF_8), guess.getBytes(StandardCharsets.UTF_8));
  }
}
