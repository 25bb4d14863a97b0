package lamport.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import lamport.Cli;
import lamport.OpenWorkbench;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every request goes to the server that this test has started. */
class WorkbenchServerTest {
  private static OpenWorkbench workbench;
  private static String host;
  private static String bearer;
  private static String query;

  @BeforeAll
  static void start() throws Exception {
    workbench = new OpenWorkbench();
    host = "Host: " + workbench.address.getAuthority();
    bearer = "Authorization: Bearer " + workbench.token();
    query = "?token=" + workbench.token();
  }

  @AfterAll
  static void stop() throws Exception {
    workbench.close();
    assertThat(workbench.err.toString()).isEmpty();
  }

  @Test
  void theAddressIsOnLoopbackAndItsTokenIsNew() throws Exception {
    assertThat(workbench.address.toString())
        .matches("http://127\\.0\\.0\\.1:\\d+/\\?token=[0-9a-f]{32}");
    try (OpenWorkbench other = new OpenWorkbench("figure1")) {
      assertThat(workbench.send("GET /?token=" + other.token(), "", host).status()).isEqualTo(403);
    }
  }

  @Test
  void thePageKeepsItsTokenToItselfAndMayRunOnlyItsOwnScripts() throws Exception {
    OpenWorkbench.Response page = workbench.send("GET /" + query, "", host);
    assertThat(page.status()).isEqualTo(200);
    assertThat(page.text())
        .containsIgnoringCase("Referrer-Policy: no-referrer")
        .containsIgnoringCase("Cache-Control: no-store")
        .contains("default-src 'none'", "frame-ancestors 'none'", "connect-src 'self'")
        .containsPattern("script-src( 'sha256-[^']+'){2}\r\n")
        .doesNotContain(workbench.token());
  }

  @Test
  void aRequestWithoutTheTokenIsRefused() throws Exception {
    assertThat(workbench.send("POST /status", "{}", host, bearer).status()).isEqualTo(200);
    assertRefused("GET /", host);
    assertRefused("GET /?token=", host);
    assertRefused("GET /" + query.substring(0, query.length() - 1), host);
    assertRefused("POST /status", host);
    assertRefused("POST /status", host, "Authorization: Bearer " + "0".repeat(32));
    assertRefused("POST /status" + query, host);
  }

  @Test
  void aForeignHostIsRefusedEvenWithTheToken() throws Exception {
    int port = workbench.address.getPort();
    assertThat(workbench.send("GET /" + query, "", "Host: localhost:" + port).status())
        .isEqualTo(200);
    for (String foreign :
        List.of("example.test:" + port, "localhost.example.test:" + port, "127.0.0.1")) {
      assertRefused("GET /" + query, "Host: " + foreign);
      assertRefused("POST /status", "Host: " + foreign, bearer);
    }
    assertThat(workbench.send("GET /" + query, "").status()).isIn(400, 403);
  }

  @Test
  void aForeignOriginIsRefusedEvenWithTheToken() throws Exception {
    String own = "Origin: http://" + workbench.address.getAuthority();
    assertThat(workbench.send("POST /status", "{}", host, bearer, own).status()).isEqualTo(200);
    for (String foreign : List.of("http://example.test", "null", "http://127.0.0.1")) {
      assertRefused("POST /status", host, bearer, "Origin: " + foreign);
      assertRefused("OPTIONS /status", host, "Origin: " + foreign);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/pom.xml",
        "/../pom.xml",
        "/%2e%2e/pom.xml",
        "/lamport/ui/workbench.css",
        "/status/x"
      })
  void noOtherPathIsServed(String path) throws Exception {
    assertThat(workbench.send("GET " + path + query, "", host).status()).isEqualTo(404);
    assertThat(workbench.send("POST " + path, "{}", host, bearer).status()).isEqualTo(404);
  }

  @Test
  void aRequestThatIsTooLargeOrNoJsonGetsAMessage() throws Exception {
    String large = " ".repeat(WorkbenchServer.MOST_REQUEST_BYTES + 1);
    assertThat(workbench.send("POST /sheet", large, host, bearer).status()).isEqualTo(413);
    assertThat(workbench.send("POST /sheet", "{", host, bearer).body())
        .contains("the request cannot be read");
    assertThat(
            workbench
                .ask("sheet", Map.of("text", "P local\n".repeat(501)))
                .at("/failure/heading")
                .asText())
        .contains("up to 500 events");
  }

  @Test
  void aPortThatIsTakenIsBadInput() {
    Cli second = Cli.run("ui --port", workbench.address.getPort());
    assertThat(second.status()).isEqualTo(2);
    assertThat(second.err()).contains("cannot listen on port");
  }

  private static void assertRefused(String request, String... headers) throws IOException {
    OpenWorkbench.Response response = workbench.send(request, "", headers);
    assertThat(response.status()).as(request + List.of(headers)).isEqualTo(403);
    assertThat(response.text())
        .doesNotContain(workbench.token(), "<html")
        .doesNotContainIgnoringCase("Access-Control");
  }
}
