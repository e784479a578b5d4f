package org.preceptor.app.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.api.Pretrained.DINOV2_SMALL;
import static org.preceptor.inference.api.Pretrained.MINILM;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;

class PretrainedWeightsTest {
  /** The digest of "abc" is the first example in FIPS 180-2. */
  private static final Publication ABC =
      new Publication(
          "owner/model",
          List.of("config.json", "model.safetensors"),
          3,
          Optional.of("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"));

  private static final Monitor UNWATCHED = (activity, fraction) -> {};

  @TempDir Path root;
  private HttpServer server;
  private String address;
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private volatile HttpHandler config = exchange -> answer(exchange, 200, "{}");
  private volatile HttpHandler weights = exchange -> answer(exchange, 200, "abc");

  @BeforeEach
  void serve() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          String path = exchange.getRequestURI().getPath();
          requests.add(exchange.getRequestURI().toString());
          if (path.equals("/files/abc")) {
            answer(exchange, 200, "abc");
          } else {
            (path.endsWith("config.json") ? config : weights).handle(exchange);
          }
        });
    server.start();
    address = "http://127.0.0.1:" + server.getAddress().getPort();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void weightsAreFetchedOnceAndKept() {
    List<Double> fractions = new ArrayList<>();
    Path folder = obtain((activity, fraction) -> fractions.add(fraction));

    assertThat(folder.resolve("model.safetensors")).hasContent("abc");
    assertThat(fractions).isSorted().endsWith(1.0);
    assertThat(shelf().obtain(List.of(MINILM), Consent.WITHHELD, UNWATCHED)).containsValue(folder);
    assertThat(requests)
        .containsExactly(
            "/owner/model/resolve/main/config.json", "/owner/model/resolve/main/model.safetensors");
  }

  @Test
  void withoutConsentNothingIsRequestedAndTheSizeAndLicenceAreNamed() {
    assertThatThrownBy(() -> shelf().obtain(List.of(DINOV2_SMALL), Consent.WITHHELD, UNWATCHED))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("facebook/dinov2-small (88 MB, Apache-2.0 licence)");
    assertThat(requests).isEmpty();
  }

  @Test
  void aRedirectIsFollowed() {
    weights =
        exchange -> {
          exchange.getResponseHeaders().add("Location", "/files/abc");
          answer(exchange, 302, "Found, and longer than the weights");
        };

    assertThat(obtain(UNWATCHED).resolve("model.safetensors")).hasContent("abc");
  }

  @Test
  void aProxyInTheEnvironmentIsAskedForTheWholeAddress() {
    shelf(Map.of("HF_ENDPOINT", address, "http_proxy", address.substring("http://".length())))
        .obtain(List.of(MINILM), asked -> true, UNWATCHED);

    assertThat(requests).hasSize(2).allMatch(request -> request.startsWith(address + "/owner/"));
  }

  @Test
  void aHostInNoProxyIsAskedDirectly() {
    shelf(Map.of("HF_ENDPOINT", address, "HTTP_PROXY", address, "NO_PROXY", ".lan, 127.0.0.1"))
        .obtain(List.of(MINILM), asked -> true, UNWATCHED);

    assertThat(requests).hasSize(2).allMatch(request -> request.startsWith("/owner/"));
  }

  @Test
  void anEndpointThatIsNoWebAddressIsRefusedByName() {
    assertThatThrownBy(
            () ->
                shelf(Map.of("HF_ENDPOINT", "not an address"))
                    .obtain(List.of(MINILM), asked -> true, UNWATCHED))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("HF_ENDPOINT");
  }

  @Test
  void otherWeightsAreThrownAway() throws IOException {
    weights = exchange -> answer(exchange, 200, "abd");
    assertFailsCleanly("checksum");
  }

  @Test
  void aMissingFileIsNamedWithTheAnswer() throws IOException {
    weights = exchange -> answer(exchange, 404, "no");
    assertFailsCleanly("model.safetensors was HTTP 404");
  }

  @Test
  void aSignInPageIsNotTakenForTheConfiguration() throws IOException {
    config = exchange -> answer(exchange, 200, "<html>Sign in</html>");
    assertFailsCleanly("sign-in page");
  }

  @Test
  void aServerThatFallsSilentIsGivenUp() throws IOException {
    weights = exchange -> startAnswer(exchange, "a");
    assertFailsCleanly("stopped sending");
  }

  @Test
  void aFileThatOutgrowsItsSizeIsGivenUp() throws IOException {
    weights = exchange -> startAnswer(exchange, "abcdef");
    assertFailsCleanly("larger than it should be");
  }

  @Test
  void cancellingPartWayLeavesNothing() throws IOException {
    weights = exchange -> startAnswer(exchange, "a");
    Monitor cancelling =
        (activity, fraction) -> {
          if (fraction > 0) {
            throw new CancellationException();
          }
        };

    assertThatThrownBy(() -> obtain(cancelling)).isInstanceOf(CancellationException.class);
    assertThat(files()).isEmpty();
  }

  @Test
  void aFolderThatWasCutShortIsFetchedAgain() throws IOException {
    Files.writeString(obtain(UNWATCHED).resolve("model.safetensors"), "a");

    assertThat(shelf().missing(List.of(MINILM))).containsExactly(MINILM);
    assertThat(obtain(UNWATCHED).resolve("model.safetensors")).hasContent("abc");
  }

  private void assertFailsCleanly(String cause) throws IOException {
    assertThatThrownBy(() -> obtain(UNWATCHED))
        .isInstanceOf(DownloadFailedException.class)
        .hasMessageContainingAll("owner/model", cause);
    assertThat(files()).isEmpty();
  }

  private Path obtain(Monitor monitor) {
    return shelf().obtain(List.of(MINILM), asked -> true, monitor).get(MINILM);
  }

  private PretrainedWeights shelf() {
    return shelf(Map.of("HF_ENDPOINT", address + "/"));
  }

  private PretrainedWeights shelf(Map<String, String> environment) {
    return new PretrainedWeights(
        root, () -> new Hub(environment, Duration.ofSeconds(3)), any -> ABC);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> tree = Files.walk(root)) {
      return tree.filter(Files::isRegularFile).toList();
    }
  }

  private static void answer(HttpExchange exchange, int status, String body) throws IOException {
    exchange.sendResponseHeaders(status, body.length());
    exchange.getResponseBody().write(body.getBytes(UTF_8));
    exchange.close();
  }

  private static void startAnswer(HttpExchange exchange, String start) throws IOException {
    exchange.sendResponseHeaders(200, 0);
    exchange.getResponseBody().write(start.getBytes(UTF_8));
    exchange.getResponseBody().flush();
  }
}
