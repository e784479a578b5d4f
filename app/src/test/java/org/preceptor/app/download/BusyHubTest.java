package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.message.BasicHttpResponse;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.junit.jupiter.api.Test;

class BusyHubTest extends OnATestHub {
  @Test
  void aServersFaultIsTriedAgain() {
    hub.faults.put(WEIGHTS, once(exchange -> TestHub.answer(exchange, 502, "Bad gateway")));

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
    assertThat(hub.ranges(WEIGHTS)).hasSize(2);
  }

  @Test
  void aRateLimitIsWaitedOutForAsLongAsItSays() {
    hub.faults.put(WEIGHTS, once(limited(2)));
    long start = System.nanoTime();

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
    assertThat(Duration.ofNanos(System.nanoTime() - start))
        .isGreaterThanOrEqualTo(Duration.ofSeconds(2));
  }

  @Test
  void aWaitOfAnHourIsNotBegun() {
    hub.faults.put(WEIGHTS, limited(3600));

    assertFails("HTTP 429");
    assertThat(hub.ranges(WEIGHTS)).hasSize(1);
  }

  @Test
  void aWaitCanBeCancelled() {
    hub.faults.put(WEIGHTS, limited(300));

    assertThatThrownBy(
            () ->
                obtain(
                    (activity, fraction) -> {
                      if (!hub.ranges(WEIGHTS).isEmpty()) {
                        throw new CancellationException();
                      }
                    }))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void aLastingFaultIsTriedFourMoreTimesAtLengtheningIntervals() {
    Retries retries = new Retries();
    HttpResponse fault = new BasicHttpResponse(500);
    HttpContext context = HttpClientContext.create();

    assertThat(
            IntStream.rangeClosed(1, 9)
                .filter(tries -> retries.retryRequest(fault, tries, context))
                .mapToLong(tries -> retries.getRetryInterval(fault, tries, context).toSeconds()))
        .containsExactly(1L, 2L, 4L, 8L);
  }

  private HttpHandler once(HttpHandler fault) {
    return exchange -> {
      hub.faults.clear();
      fault.handle(exchange);
    };
  }

  private static HttpHandler limited(int seconds) {
    return exchange -> {
      exchange.getResponseHeaders().add("Retry-After", Integer.toString(seconds));
      TestHub.answer(exchange, 429, "Too many requests");
    };
  }
}
