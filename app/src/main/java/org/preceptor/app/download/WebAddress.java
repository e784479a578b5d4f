package org.preceptor.app.download;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.preceptor.store.domain.BadInputException;

/** Reads an address from an environment variable, as people really write it. */
final class WebAddress {
  private WebAddress() {}

  /** A variable's value under its name in either case, unless it is blank. */
  static Optional<String> setting(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable.toLowerCase(Locale.ROOT)))
        .filter(value -> !value.isBlank())
        .or(() -> Optional.ofNullable(environment.get(variable)))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  static boolean isOn(Map<String, String> environment, String variable) {
    return setting(environment, variable).orElse("").matches("(?i)1|true|yes|on");
  }

  static Optional<URI> in(Map<String, String> environment, String variable, String usualScheme) {
    return setting(environment, variable)
        .map(text -> parse(variable, text.contains("://") ? text : usualScheme + "://" + text));
  }

  /** Whether two addresses have one scheme, host and port. */
  static boolean sameServer(URI first, URI second) {
    return first.getScheme().equalsIgnoreCase(second.getScheme())
        && first.getHost().equalsIgnoreCase(second.getHost())
        && port(first) == port(second);
  }

  private static int port(URI address) {
    int usual = address.getScheme().equalsIgnoreCase("https") ? 443 : 80;
    return address.getPort() < 0 ? usual : address.getPort();
  }

  /** The value is left out of the message, since a proxy's address can hold a password. */
  private static URI parse(String variable, String text) {
    String refusal = variable + " is not an address of the form http[s]://host[:port].";
    try {
      URI address = new URI(text);
      if (address.getHost() == null || !address.getScheme().matches("(?i)https?")) {
        throw new BadInputException(refusal);
      }
      return address;
    } catch (URISyntaxException e) {
      throw new BadInputException(refusal);
    }
  }
}
