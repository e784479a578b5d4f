package org.preceptor.app.download;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Chooses a proxy from {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY}, which Java
 * ignores, and otherwise from Java's own settings.
 */
final class EnvironmentProxies extends ProxySelector {
  private static final int USUAL_PORT = 80;
  private static final Pattern SEPARATOR = Pattern.compile("[,\\s]+");

  static {
    // Java otherwise withholds a password from the proxy of an https address. It reads this once.
    System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
  }

  private final Optional<URI> https;
  private final Optional<URI> http;
  private final List<String> exempt;

  EnvironmentProxies(Map<String, String> environment) {
    https = WebAddress.in(environment, "HTTPS_PROXY", "http");
    http = WebAddress.in(environment, "HTTP_PROXY", "http");
    exempt =
        WebAddress.setting(environment, "NO_PROXY").stream()
            .flatMap(SEPARATOR::splitAsStream)
            .map(domain -> domain.toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", ""))
            .toList();
  }

  @Override
  public List<Proxy> select(URI address) {
    if (isExempt(address)) {
      return List.of(Proxy.NO_PROXY);
    }
    return named(address)
        .map(proxy -> List.of(at(proxy)))
        .orElseGet(() -> ProxySelector.getDefault().select(address));
  }

  /** The header that logs in to this address's proxy, if that was given as user:password@host. */
  Optional<String> authorisation(URI address) {
    return named(address)
        .filter(any -> !isExempt(address))
        .map(URI::getUserInfo)
        .map(
            login ->
                "Basic "
                    + Base64.getEncoder().encodeToString(login.getBytes(StandardCharsets.UTF_8)));
  }

  @Override
  public void connectFailed(URI address, SocketAddress proxy, IOException fault) {
    // There is no second proxy to fall back on, and the download reports the fault.
  }

  private Optional<URI> named(URI address) {
    return address.getScheme().equalsIgnoreCase("https") ? https : http;
  }

  private boolean isExempt(URI address) {
    String host = address.getHost().toLowerCase(Locale.ROOT);
    return exempt.stream()
        .anyMatch(
            domain -> domain.equals("*") || host.equals(domain) || host.endsWith("." + domain));
  }

  private static Proxy at(URI proxy) {
    int port = proxy.getPort() < 0 ? USUAL_PORT : proxy.getPort();
    return new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.getHost(), port));
  }
}
