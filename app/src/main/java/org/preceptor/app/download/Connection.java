package org.preceptor.app.download;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Sends requests through any proxy, and follows redirects itself, so that a token stays behind. */
final class Connection {
  private static final Duration TIME_TO_CONNECT = Duration.ofSeconds(20);
  private static final long POLL_MILLIS = 100;
  private static final int MOST_REDIRECTS = 10;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  /** Looks at a request that is under way, several times a second. It stops it by throwing. */
  @FunctionalInterface
  interface Watch {
    void look() throws IOException;
  }

  private final EnvironmentProxies proxies;
  private final Optional<Token> token;
  private final HttpClient client;

  Connection(Map<String, String> environment, Optional<Token> token) {
    this.proxies = new EnvironmentProxies(environment);
    this.token = token;
    this.client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(TIME_TO_CONNECT)
            .proxy(proxies)
            .build();
  }

  /**
   * The last answer to a request.
   *
   * @param follows whether a redirect to this address is taken, or is itself the answer
   */
  <T> HttpResponse<T> send(
      HttpRequest first, HttpResponse.BodyHandler<T> body, Predicate<URI> follows, Watch watch)
      throws IOException {
    URI address = first.uri();
    for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
      HttpResponse<T> answer = await(client.sendAsync(to(address, first), body), watch);
      Optional<URI> next = redirect(answer).filter(follows);
      if (next.isEmpty()) {
        return answer;
      }
      address = next.get();
    }
    throw new IOException("the server redirects in a circle");
  }

  private HttpRequest to(URI address, HttpRequest pattern) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(pattern, (name, value) -> true)
            .uri(address)
            .header("User-Agent", "Preceptor");
    token
        .filter(each -> each.mayGoTo(address))
        .ifPresent(each -> request.header("Authorization", "Bearer " + each.secret()));
    proxies.authorisation(address).ifPresent(value -> request.header("Proxy-Authorization", value));
    return request.build();
  }

  private static Optional<URI> redirect(HttpResponse<?> answer) throws IOException {
    Optional<String> location =
        answer
            .headers()
            .firstValue("Location")
            .filter(any -> REDIRECTS.contains(answer.statusCode()));
    if (location.isEmpty()) {
      return Optional.empty();
    }
    try {
      URI next = answer.uri().resolve(new URI(location.get()));
      String allowed =
          answer.uri().getScheme().equalsIgnoreCase("https") ? "(?i)https" : "(?i)https?";
      if (next.getHost() == null || !next.getScheme().matches(allowed)) {
        throw new IOException("the server redirects to an address that is not secure");
      }
      return Optional.of(next);
    } catch (URISyntaxException signedAndSoNotToBeShown) {
      throw new IOException("the server redirects to something that is no address");
    }
  }

  private static <T> T await(Future<T> exchange, Watch watch) throws IOException {
    try {
      while (true) {
        try {
          return exchange.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillGoing) {
          watch.look();
        }
      }
    } catch (ExecutionException e) {
      throw new IOException(explain(e.getCause()), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Cancelled.");
    } finally {
      exchange.cancel(true);
    }
  }

  private static String explain(@Nullable Throwable fault) {
    if (fault instanceof ConnectException || fault instanceof HttpConnectTimeoutException) {
      return "there is no connection to it (behind a proxy, set HTTPS_PROXY)";
    }
    if (fault instanceof SSLException) {
      return "a secure connection could not be made (" + fault.getMessage() + ")";
    }
    return "the transfer broke off (" + fault + ")";
  }
}
