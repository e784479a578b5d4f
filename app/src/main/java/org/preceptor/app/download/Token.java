package org.preceptor.app.download;

import java.net.URI;
import org.preceptor.store.domain.BadInputException;

/**
 * The secret that opens gated models. It goes to one server only, and is never shown.
 *
 * @param server the scheme, host and port that may see it
 */
record Token(String secret, URI server) {
  Token {
    requireWellFormed(secret);
  }

  /** An HTTP client would quote a faulty header in its complaint, and so show it. */
  static void requireWellFormed(String secret) {
    if (!secret.matches("\\p{Graph}{1,500}")) {
      throw new BadInputException(
          "The token is not one word of letters and digits. Copy it again.");
    }
  }

  /** Over plain HTTP anybody on the way could read it, unless the server is this computer. */
  boolean mayGoTo(URI address) {
    return WebAddress.sameServer(server, address)
        && (address.getScheme().equalsIgnoreCase("https")
            || address.getHost().matches("(?i)localhost|127(\\.\\d+){3}|\\[::1]"));
  }

  @Override
  public String toString() {
    return "a token for " + server.getHost();
  }
}
