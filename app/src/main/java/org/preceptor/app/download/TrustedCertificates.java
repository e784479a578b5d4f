package org.preceptor.app.download;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.apache.hc.core5.ssl.SSLContexts;

/**
 * Java's own authorities, the system's, and those in {@code SSL_CERT_FILE}. A proxy that inspects
 * traffic signs with one that only the system knows.
 */
final class TrustedCertificates {
  private static final Logger LOG = System.getLogger(TrustedCertificates.class.getName());

  /** The types of key store through which Java reads Windows's and macOS's. */
  private static final List<String> STORES = List.of("Windows-ROOT", "KeychainStore");

  /** Where Debian, Red Hat and SUSE keep theirs. */
  private static final List<String> BUNDLES =
      List.of(
          "/etc/ssl/certs/ca-certificates.crt",
          "/etc/pki/tls/certs/ca-bundle.crt",
          "/etc/ssl/ca-bundle.pem");

  private TrustedCertificates() {}

  static SSLContext context(Map<String, String> environment) {
    try {
      List<Certificate> all = new ArrayList<>(javas());
      STORES.stream()
          .filter(type -> Security.getProviders("KeyStore." + type) != null)
          .forEach(type -> all.addAll(ifReadable(type, () -> inStore(type))));
      Stream.concat(
              BUNDLES.stream().filter(file -> Files.exists(Path.of(file))),
              WebAddress.setting(environment, "SSL_CERT_FILE").stream())
          .distinct()
          .forEach(file -> all.addAll(ifReadable(file, () -> inBundle(Path.of(file)))));
      KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
      trusted.load(null, null);
      for (Certificate each : all) {
        trusted.setCertificateEntry(Integer.toString(trusted.size()), each);
      }
      return SSLContexts.custom().loadTrustMaterial(trusted, null).build();
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException("Java cannot make secure connections", e);
    }
  }

  private static List<Certificate> javas() throws GeneralSecurityException {
    var factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init((KeyStore) null);
    return List.of(((X509TrustManager) factory.getTrustManagers()[0]).getAcceptedIssuers());
  }

  private static List<Certificate> inStore(String type)
      throws GeneralSecurityException, IOException {
    KeyStore store = KeyStore.getInstance(type);
    store.load(null, null);
    List<Certificate> authorities = new ArrayList<>();
    for (String alias : Collections.list(store.aliases())) {
      // A keychain also holds the user's own identities.
      if (store.isCertificateEntry(alias)) {
        authorities.add(store.getCertificate(alias));
      }
    }
    return authorities;
  }

  private static List<Certificate> inBundle(Path file)
      throws GeneralSecurityException, IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      return List.copyOf(CertificateFactory.getInstance("X.509").generateCertificates(in));
    }
  }

  /** The others may well be enough. */
  private static List<Certificate> ifReadable(String source, Callable<List<Certificate>> reader) {
    try {
      return reader.call();
    } catch (Exception e) {
      LOG.log(Logger.Level.WARNING, "Cannot read the certificates in " + source, e);
      return List.of();
    }
  }
}
