package org.preceptor.app.download;

import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.ClientProtocolException;
import org.apache.hc.client5.http.ConnectTimeoutException;
import org.apache.hc.client5.http.classic.HttpClient;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.DefaultRedirectStrategy;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.Method;
import org.apache.hc.core5.http.io.HttpClientResponseHandler;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/**
 * Sends requests that can be cancelled, through any proxy, with a token for its own server alone.
 */
final class Connection {
  private static final Timeout TIME_TO_CONNECT = Timeout.ofSeconds(20);
  private static final long POLL_MILLIS = 100;

  private final Proxies proxies;
  private final HttpClient client;

  Connection(Map<String, String> environment, Optional<Token> token, Duration longestSilence) {
    Timeout silence = Timeout.of(longestSilence);
    ConnectionConfig patience =
        ConnectionConfig.custom()
            .setConnectTimeout(TIME_TO_CONNECT)
            .setSocketTimeout(silence)
            .build();
    proxies = new Proxies(environment);
    client =
        HttpClients.custom()
            .setConnectionManager(
                PoolingHttpClientConnectionManagerBuilder.create()
                    .setDefaultConnectionConfig(patience)
                    .setTlsSocketStrategy(
                        new DefaultClientTlsStrategy(TrustedCertificates.context(environment)))
                    .build())
            .setDefaultRequestConfig(
                RequestConfig.custom().setProtocolUpgradeEnabled(false).build())
            .setConnectionReuseStrategy((request, answer, context) -> false)
            .setRoutePlanner(proxies)
            .setRedirectStrategy(new SafeRedirects())
            .addRequestInterceptorLast((hop, body, context) -> authorise(hop, context, token))
            .setUserAgent("Preceptor")
            .setRetryStrategy(new Retries())
            .disableContentCompression()
            .disableCookieManagement()
            .build();
  }

  /**
   * What {@code reader} makes of the last answer to a request.
   *
   * @param waiting run on this thread several times a second, so that it can cancel by throwing
   */
  <T> T send(HttpUriRequestBase request, HttpClientResponseHandler<T> reader, Runnable waiting)
      throws IOException {
    FutureTask<T> exchange =
        new FutureTask<>(
            () -> reader.handleResponse(client.executeOpen(null, request, proxies.logins())));
    Thread thread = new Thread(exchange, "download");
    thread.setDaemon(true);
    thread.start();
    try {
      while (true) {
        try {
          return exchange.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillGoing) {
          waiting.run();
        }
      }
    } catch (ExecutionException e) {
      throw new IOException(explain(e.getCause()), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Cancelled.");
    } finally {
      // Hangs up. Closing the answer would first read all the rest of it.
      request.cancel();
      exchange.cancel(true);
    }
  }

  private static void authorise(HttpRequest hop, HttpContext context, Optional<Token> token) {
    URI server = URI.create(HttpClientContext.cast(context).getHttpRoute().getTargetHost().toURI());
    hop.removeHeaders(HttpHeaders.AUTHORIZATION);
    token
        .filter(each -> each.mayGoTo(server))
        .ifPresent(each -> hop.addHeader(HttpHeaders.AUTHORIZATION, "Bearer " + each.secret()));
  }

  private static String explain(@Nullable Throwable fault) {
    if (fault instanceof ConnectException
        || fault instanceof ConnectTimeoutException
        || fault instanceof UnknownHostException) {
      return "there is no connection to it (behind a proxy, set HTTPS_PROXY)";
    }
    if (fault instanceof SocketTimeoutException) {
      return "the server stopped sending";
    }
    if (fault instanceof SSLException) {
      return "a secure connection could not be made ("
          + fault.getMessage()
          + "). If your network inspects traffic, ask for its certificate to be installed on this"
          + " computer, or name that file in SSL_CERT_FILE";
    }
    // Its message may quote a signed address.
    return fault instanceof ClientProtocolException
        ? "the server redirects in a circle, or to something that is no address"
        : "the transfer broke off (" + fault + ")";
  }

  /** None leads from https to http, and a question about a file is for one server to answer. */
  private static final class SafeRedirects extends DefaultRedirectStrategy {
    @Override
    public boolean isRedirectAllowed(
        HttpHost from, HttpHost to, HttpRequest next, HttpContext context) {
      return Method.HEAD.isSame(next.getMethod())
          ? WebAddress.sameServer(URI.create(from.toURI()), URI.create(to.toURI()))
          : to.getSchemeName().matches(from.getSchemeName().equals("https") ? "https" : "https?");
    }
  }
}
