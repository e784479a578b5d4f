package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.preceptor.store.domain.BadInputException;

class ReachingTheHubTest extends OnATestHub {
  private static final String SECRET = "hf_madeUpForThisTest";

  @Test
  void aTokenGoesToTheHubButNotWhereTheHubRedirects() {
    environment.put("HF_TOKEN", SECRET);
    publication = new Publication("owner/model", "main", publication.files(), 56, Optional.empty());
    try (TestHub fileServer = new TestHub()) {
      fileServer.files.put("blob", CONTENT);
      hub.faults.put(
          WEIGHTS,
          exchange -> {
            exchange.getResponseHeaders().add("Location", fileServer.address() + "/blob");
            exchange.getResponseHeaders().add("X-Linked-ETag", '"' + CHECKSUM + '"');
            TestHub.answer(exchange, 302, "Found");
          });

      assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);

      assertThat(hub.requests).extracting(TestHub.Request::token).containsOnly("Bearer " + SECRET);
      assertThat(fileServer.requests).extracting(TestHub.Request::token).containsExactly("");
    }
  }

  @Test
  void aTokenStaysBehindOnEveryLaterHopAndASignedAddressIsKeptToTheLetter() {
    environment.put("HF_TOKEN", SECRET);
    String signed = "/a%2Fb/blob?name=UTF-8%27%27x%3B+y&Signature=a~b%2B__";
    try (TestHub fileServer = new TestHub()) {
      hub.faults.put(WEIGHTS, TestHub.redirect("/moved"));
      hub.faults.put("moved", TestHub.redirect(fileServer.address() + "/door"));
      fileServer.faults.put("door", TestHub.redirect(signed));
      fileServer.files.put("blob", CONTENT);

      assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);

      assertThat(hub.requests).extracting(TestHub.Request::token).containsOnly("Bearer " + SECRET);
      assertThat(fileServer.requests).extracting(TestHub.Request::token).containsOnly("");
      assertThat(fileServer.requests)
          .extracting(TestHub.Request::address)
          .containsExactly("/door", signed);
    }
  }

  @Test
  void aCircleOfRedirectsIsGivenUpWithoutShowingItsAddress() {
    hub.faults.put(WEIGHTS, TestHub.redirect(WEIGHTS + "?signature=private"));

    assertThatThrownBy(this::obtain)
        .hasMessageContaining("in a circle")
        .hasMessageNotContaining("private");
  }

  @Test
  void aTokenNeverTravelsUnencryptedOrIntoAMessage() {
    URI mirror = URI.create("http://mirror.invalid");
    assertThat(new Token(SECRET, mirror).mayGoTo(mirror)).isFalse();
    assertThat(new Token(SECRET, mirror).toString()).doesNotContain(SECRET);

    environment.put("HF_TOKEN", SECRET + "\nmore");
    assertThatThrownBy(this::obtain)
        .isInstanceOf(BadInputException.class)
        .hasNoCause()
        .hasMessageNotContaining(SECRET);
  }

  @Test
  void aGatedModelSaysHowToGetIn() {
    hub.faults.put("config.json", exchange -> TestHub.answer(exchange, 401, "Gated"));
    assertFails("give a token");

    shelf().settings().save(Map.of(HubSettings.TOKEN, SECRET));

    assertFails("check that your token");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void savedSettingsAreTheOwnersAloneAndGiveWayToTheEnvironment() throws IOException {
    shelf()
        .settings()
        .save(Map.of(HubSettings.TOKEN, SECRET, HubSettings.ENDPOINT, hub.address() + "/other"));

    obtain();

    assertThat(hub.requests)
        .allMatch(each -> each.address().startsWith("/owner/") && each.token().endsWith(SECRET));
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(home.resolve("hub-settings.txt"))))
        .isEqualTo("rw-------");
  }

  @Test
  void aProxyIsAskedForTheWholeAddressWithItsLogin() {
    environment.put("http_proxy", hub.address().replace("http://", "Aladdin:open%20sesame@"));

    obtain();

    // The login and its encoding are the example in RFC 7617.
    assertThat(hub.requests)
        .hasSize(2)
        .allMatch(each -> each.address().startsWith(hub.address() + "/owner/"))
        .allMatch(each -> each.proxyLogin().equals("Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ=="));
  }

  @Test
  void aHostInNoProxyIsAskedDirectlyAndNotToldTheProxysLogin() {
    environment.putAll(
        Map.of("HTTP_PROXY", hub.address().replace("//", "//a:b@"), "NO_PROXY", ".lan, 127.0.0.1"));

    obtain();

    assertThat(hub.requests)
        .hasSize(2)
        .allMatch(each -> each.address().startsWith("/owner/") && each.proxyLogin().isEmpty());
  }

  @Test
  void anEndpointThatIsNoWebAddressIsRefusedByName() {
    environment.put("HF_ENDPOINT", "not an address");

    assertThatThrownBy(this::obtain)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("HF_ENDPOINT");
  }
}
