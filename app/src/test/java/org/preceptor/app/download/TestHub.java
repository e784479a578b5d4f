package org.preceptor.app.download;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.preceptor.store.json.Sha256;

/**
 * A hub on this computer, which serves files by name as huggingface.co does, or misbehaves as told.
 */
public final class TestHub implements AutoCloseable {
  /** One request. {@code range} and the two authorisations are empty if it had none. */
  record Request(String method, String address, String range, String token, String proxyLogin) {}

  final List<Request> requests = new CopyOnWriteArrayList<>();
  final Map<String, String> files = new ConcurrentHashMap<>();
  final Map<String, HttpHandler> faults = new ConcurrentHashMap<>();

  private final HttpServer server;

  public TestHub() {
    this(null);
  }

  /** Speaks https, if it is given an identity. */
  TestHub(SSLContext identity) {
    InetSocketAddress loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try {
      server = identity == null ? HttpServer.create(loopback, 0) : HttpsServer.create(loopback, 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (server instanceof HttpsServer secure) {
      secure.setHttpsConfigurator(new HttpsConfigurator(identity));
    }
    server.createContext("/", this::handle);
    server.start();
  }

  public String address() {
    return (server instanceof HttpsServer ? "https" : "http") + "://127.0.0.1:" + port();
  }

  int port() {
    return server.getAddress().getPort();
  }

  /** The ranges that were asked of a file, in order. */
  List<String> ranges(String file) {
    return requests.stream()
        .filter(each -> each.method().equals("GET") && each.address().endsWith(file))
        .map(Request::range)
        .toList();
  }

  /** Sends the file from where the request says, but only up to {@code end}, and hangs up. */
  void serve(HttpExchange exchange, int end) throws IOException {
    String content = files.get(name(exchange));
    if (content == null) {
      answer(exchange, 404, "no");
      return;
    }
    exchange.getResponseHeaders().add("ETag", '"' + Sha256.of(Stream.of(content)) + '"');
    String range = header(exchange, "Range");
    int from = range.isEmpty() ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
    if (exchange.getRequestMethod().equals("HEAD") || from >= content.length()) {
      answer(exchange, from == 0 ? 200 : 416, "");
      return;
    }
    exchange
        .getResponseHeaders()
        .add(
            "Content-Range",
            "bytes %d-%d/%d".formatted(from, content.length() - 1, content.length()));
    exchange.sendResponseHeaders(from == 0 ? 200 : 206, content.length() - from);
    String sent = content.substring(from, Math.max(from, Math.min(end, content.length())));
    exchange.getResponseBody().write(sent.getBytes(StandardCharsets.UTF_8));
    exchange.getResponseBody().flush();
    if (end < content.length()) {
      // Lets the client take what was sent, which it drops if the break comes with it.
      LockSupport.parkNanos(150_000_000);
      throw new IOException("Hanging up");
    }
    exchange.close();
  }

  static void answer(HttpExchange exchange, int status, String body) throws IOException {
    boolean bare = body.isEmpty() || exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, bare ? -1 : body.length());
    if (!bare) {
      exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
    }
    exchange.close();
  }

  static HttpHandler redirect(String location) {
    return exchange -> {
      exchange.getResponseHeaders().add("Location", location);
      answer(exchange, 302, "Found");
    };
  }

  /** Sends the start of an answer of unstated length, and then nothing. */
  static void stall(HttpExchange exchange, String start) throws IOException {
    exchange.sendResponseHeaders(200, 0);
    exchange.getResponseBody().write(start.getBytes(StandardCharsets.UTF_8));
    exchange.getResponseBody().flush();
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void handle(HttpExchange exchange) throws IOException {
    requests.add(
        new Request(
            exchange.getRequestMethod(),
            exchange.getRequestURI().toString(),
            header(exchange, "Range"),
            header(exchange, "Authorization"),
            header(exchange, "Proxy-Authorization")));
    faults.getOrDefault(name(exchange), sound -> serve(sound, Integer.MAX_VALUE)).handle(exchange);
  }

  private static String name(HttpExchange exchange) {
    return exchange.getRequestURI().getPath().replaceFirst(".*/", "");
  }

  private static String header(HttpExchange exchange, String name) {
    return Objects.toString(exchange.getRequestHeaders().getFirst(name), "");
  }
}
