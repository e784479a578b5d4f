package org.preceptor.app.download;

import java.io.IOException;
import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.util.TimeValue;

/** Asks a busy or faulty server again: when it says to, or else after 1, 2, 4 and 8 seconds. */
final class Retries extends DefaultHttpRequestRetryStrategy {
  private static final int MOST = 4;

  /** The hub counts requests over five minutes. */
  private static final TimeValue LONGEST_WAIT = TimeValue.ofMinutes(5);

  /** A transfer that breaks off is the downloader's to resume. */
  @Override
  public boolean retryRequest(
      HttpRequest request, IOException fault, int tries, HttpContext context) {
    return false;
  }

  @Override
  public boolean retryRequest(HttpResponse answer, int tries, HttpContext context) {
    return tries <= MOST
        && (answer.getCode() == HttpStatus.SC_TOO_MANY_REQUESTS
            || answer.getCode() >= HttpStatus.SC_SERVER_ERROR)
        && getRetryInterval(answer, tries, context).compareTo(LONGEST_WAIT) <= 0;
  }

  @Override
  public TimeValue getRetryInterval(HttpResponse answer, int tries, HttpContext context) {
    return answer.containsHeader(HttpHeaders.RETRY_AFTER)
        ? super.getRetryInterval(answer, tries, context)
        : TimeValue.ofSeconds(1L << (tries - 1));
  }
}
