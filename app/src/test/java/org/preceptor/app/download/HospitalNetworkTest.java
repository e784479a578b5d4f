package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.apache.hc.core5.ssl.SSLContexts;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Downloads from a hub whose certificate Java does not know, as an inspecting proxy's is. */
class HospitalNetworkTest extends OnATestHub {
  private static final String PASSWORD = "madeUp";

  private static Path bundle;
  private static SSLContext identity;

  private final TestHub inspected = new TestHub(identity);

  @BeforeAll
  static void issueACertificate(@TempDir Path folder)
      throws IOException, InterruptedException, GeneralSecurityException {
    Path keys = folder.resolve("keys.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    String options = "-genkeypair -alias hub -keyalg EC -dname CN=hub -ext san=ip:127.0.0.1";
    List<String> command =
        Stream.concat(
                Stream.of(keytool, "-keystore", keys.toString(), "-storepass", PASSWORD),
                Stream.of(options.split(" ")))
            .toList();
    assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    KeyStore store = KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray());
    identity = SSLContexts.custom().loadKeyMaterial(store, PASSWORD.toCharArray()).build();
    bundle =
        Files.writeString(
            folder.resolve("bundle.pem"),
            "# Red Hat's bundle has comments\n-----BEGIN CERTIFICATE-----\n%s\n-----END CERTIFICATE-----\n"
                .formatted(
                    Base64.getMimeEncoder()
                        .encodeToString(store.getCertificate("hub").getEncoded())));
  }

  @BeforeEach
  void useTheInspectedHub() {
    inspected.files.putAll(hub.files);
    environment.putAll(
        Map.of("HF_ENDPOINT", inspected.address(), "SSL_CERT_FILE", bundle.toString()));
  }

  @AfterEach
  void stopTheInspectedHub() {
    inspected.close();
  }

  @Test
  void aCertificateInSslCertFileIsTrusted() {
    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
  }

  @Test
  void anUnknownCertificateIsRefusedWithTheCure() {
    environment.put("SSL_CERT_FILE", home.resolve("missing.pem").toString());

    assertFails("SSL_CERT_FILE");
    assertThat(inspected.requests).isEmpty();
  }

  @Test
  void aTrustedCertificateIsStillOnlyForItsOwnHost() {
    environment.put("HF_ENDPOINT", "https://localhost:" + inspected.port());

    assertFails("secure connection");
    assertThat(inspected.requests).isEmpty();
  }

  @Test
  void aRedirectNeverLeavesHttps() {
    inspected.faults.put(WEIGHTS, TestHub.redirect(hub.address() + "/" + WEIGHTS));

    assertFails("HTTP 302");
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void theProxyHearsOnlyItsLoginAndTheHubOnlyItsToken() throws IOException {
    try (TestTunnel proxy = new TestTunnel(inspected)) {
      environment.put("HTTPS_PROXY", "Aladdin:open%20sesame@127.0.0.1:" + proxy.port());
      environment.put("HF_TOKEN", "hf_madeUp");

      assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);

      assertThat(proxy.heard)
          .contains("Proxy-Authorization: Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==")
          .noneMatch(line -> line.contains("hf_madeUp"));
      assertThat(inspected.requests)
          .hasSize(2)
          .allMatch(each -> each.token().equals("Bearer hf_madeUp") && each.proxyLogin().isEmpty());
    }
  }

  /** A test cannot change the desktop's settings, so it checks that Java is told to read them. */
  @Test
  void javaIsToldToUseTheSystemsProxy() {
    obtain();

    assertThat(System.getProperty("java.net.useSystemProxies")).isEqualTo("true");
  }
}
