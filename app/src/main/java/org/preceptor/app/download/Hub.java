package org.preceptor.app.download;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.LongConsumer;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Fetches single files from huggingface.co, or from the mirror that {@code HF_ENDPOINT} names. */
final class Hub {
  private static final URI HUGGING_FACE = URI.create("https://huggingface.co");
  private static final Duration TIME_TO_CONNECT = Duration.ofSeconds(20);

  /** A mirror may fetch a whole file itself before it sends the first byte. */
  private static final Duration LONGEST_SILENCE = Duration.ofMinutes(2);

  private static final long POLL_MILLIS = 100;

  private final URI endpoint;
  private final HttpClient client;
  private final Duration longestSilence;

  Hub(Map<String, String> environment, Duration longestSilence) {
    this.endpoint = WebAddress.in(environment, "HF_ENDPOINT", "https").orElse(HUGGING_FACE);
    this.longestSilence = longestSilence;
    this.client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            // NORMAL follows the hub to its file servers, but never from https down to http.
            .followRedirects(HttpClient.Redirect.NORMAL)
            .connectTimeout(TIME_TO_CONNECT)
            .proxy(new EnvironmentProxies(environment))
            .build();
  }

  static Hub of(Map<String, String> environment) {
    return new Hub(environment, LONGEST_SILENCE);
  }

  String host() {
    return endpoint.getHost();
  }

  /**
   * Saves a repository's file of the same name as {@code file}.
   *
   * @param received told the bytes so far several times a second, even if none arrive, so that it
   *     can cancel by throwing
   * @throws IOException with a message that can follow a colon in a sentence for the user
   */
  void fetch(String repository, Path file, long limit, LongConsumer received) throws IOException {
    String base = endpoint.toString().replaceFirst("/+$", "");
    URI address = URI.create(base + "/" + repository + "/resolve/main/" + file.getFileName());
    received.accept(0);
    Future<HttpResponse<Path>> transfer =
        client.sendAsync(
            HttpRequest.newBuilder(address).header("User-Agent", "Preceptor").build(),
            HttpResponse.BodyHandlers.ofFile(file));
    try {
      int status = await(transfer, file, limit, received).statusCode();
      if (status != HttpURLConnection.HTTP_OK) {
        throw new IOException("the answer for " + file.getFileName() + " was HTTP " + status);
      }
      received.accept(file.toFile().length());
    } catch (ExecutionException e) {
      throw new IOException(explain(e.getCause()), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Cancelled.");
    } finally {
      transfer.cancel(true);
    }
  }

  private HttpResponse<Path> await(
      Future<HttpResponse<Path>> transfer, Path file, long limit, LongConsumer received)
      throws IOException, ExecutionException, InterruptedException {
    long bytes = 0;
    long lastHeard = System.nanoTime();
    while (true) {
      try {
        return transfer.get(POLL_MILLIS, MILLISECONDS);
      } catch (TimeoutException stillGoing) {
        long now = file.toFile().length();
        if (now > limit) {
          throw new IOException(file.getFileName() + " is larger than it should be", stillGoing);
        } else if (now > bytes) {
          bytes = now;
          lastHeard = System.nanoTime();
        } else if (System.nanoTime() - lastHeard > longestSilence.toNanos()) {
          throw new IOException("the server stopped sending", stillGoing);
        }
        received.accept(bytes);
      }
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
