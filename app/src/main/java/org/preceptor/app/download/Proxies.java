package org.preceptor.app.download;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hc.client5.http.ContextBuilder;
import org.apache.hc.client5.http.auth.UsernamePasswordCredentials;
import org.apache.hc.client5.http.impl.routing.SystemDefaultRoutePlanner;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a proxy from {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY}, which Java
 * ignores, and otherwise from Java's own settings or the system's.
 */
final class Proxies extends SystemDefaultRoutePlanner {
  private static final int USUAL_PORT = 80;
  private static final Pattern SEPARATOR = Pattern.compile("[,\\s]+");

  static {
    // Java reads this once, when it first chooses a proxy, which only this package has it do.
    System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
  }

  private final Optional<URI> https;
  private final Optional<URI> http;
  private final List<String> exempt;

  Proxies(Map<String, String> environment) {
    super(null);
    https = WebAddress.in(environment, "HTTPS_PROXY", "http");
    http = WebAddress.in(environment, "HTTP_PROXY", "http");
    exempt =
        WebAddress.setting(environment, "NO_PROXY").stream()
            .flatMap(SEPARATOR::splitAsStream)
            .map(domain -> domain.toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", ""))
            .toList();
  }

  /** For one request: logs in to each proxy that was given as user:password@host. */
  HttpContext logins() {
    ContextBuilder context = ContextBuilder.create();
    for (URI proxy : Stream.concat(http.stream(), https.stream()).toList()) {
      if (proxy.getUserInfo() != null) {
        String[] login = proxy.getUserInfo().split(":", 2);
        char[] password = login.length > 1 ? login[1].toCharArray() : new char[0];
        context.preemptiveBasicAuth(at(proxy), new UsernamePasswordCredentials(login[0], password));
      }
    }
    return context.build();
  }

  @Override
  protected @Nullable HttpHost determineProxy(HttpHost target, HttpContext context)
      throws HttpException {
    if (isExempt(target.getHostName().toLowerCase(Locale.ROOT))) {
      return null;
    }
    Optional<URI> named = target.getSchemeName().equals("https") ? https : http;
    return named.isPresent() ? at(named.get()) : super.determineProxy(target, context);
  }

  private boolean isExempt(String host) {
    return exempt.stream()
        .anyMatch(
            domain -> domain.equals("*") || host.equals(domain) || host.endsWith("." + domain));
  }

  private static HttpHost at(URI proxy) {
    return new HttpHost(proxy.getHost(), proxy.getPort() < 0 ? USUAL_PORT : proxy.getPort());
  }
}
