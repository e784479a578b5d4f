package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.store.text.AtomicFile;

/** The token that {@code hf auth login} saves. */
class SavedLoginTest extends OnATestHub {
  @BeforeEach
  void logIn() {
    AtomicFile.write(home.resolve("caches/huggingface/token"), "hf_login\n");
  }

  @Test
  void itIsSentWhenNoOtherIsGiven() {
    assertTokenSent("Bearer hf_login");
  }

  @ParameterizedTest
  @CsvSource({"HF_HOME, other", "HF_TOKEN_PATH, other/token"})
  void itIsFoundWhereTheEnvironmentPutsIt(String variable, String place) {
    AtomicFile.write(home.resolve("other/token"), "hf_other");
    environment.put(variable, home.resolve(place).toString());

    assertTokenSent("Bearer hf_other");
  }

  @ParameterizedTest
  @CsvSource({"HF_TOKEN, hf_given, Bearer hf_given", "HF_HUB_DISABLE_IMPLICIT_TOKEN, 1, ''"})
  void theEnvironmentOverrulesIt(String variable, String value, String sent) {
    environment.put(variable, value);

    assertTokenSent(sent);
  }

  @Test
  void aMirrorThatOnlyThisProgramWasToldOfNeverSeesIt() {
    shelf().settings().save(Map.of(HubSettings.ENDPOINT, environment.remove("HF_ENDPOINT")));

    assertTokenSent("");
  }

  @Test
  void aDamagedOneIsLeftOut() {
    AtomicFile.write(home.resolve("caches/huggingface/token"), "two words");

    assertTokenSent("");
  }

  @Test
  void anExpiredOneDoesNotBarAnOpenModel() {
    hub.faults.put(
        "config.json",
        exchange ->
            TestHub.answer(
                exchange,
                exchange.getRequestHeaders().containsKey("Authorization") ? 401 : 200,
                "{}"));

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
    assertThat(hub.requests)
        .extracting(TestHub.Request::token)
        .containsExactly("Bearer hf_login", "", "");
  }

  private void assertTokenSent(String header) {
    obtain();
    assertThat(hub.requests).extracting(TestHub.Request::token).containsOnly(header);
  }
}
