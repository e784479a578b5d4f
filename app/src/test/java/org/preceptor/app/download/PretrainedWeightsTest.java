package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.api.Pretrained.DINOV2_SMALL;
import static org.preceptor.inference.api.Pretrained.MINILM;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.json.Sha256;

class PretrainedWeightsTest extends OnATestHub {
  @Test
  void weightsAreFetchedOnceAndKept() {
    List<Double> fractions = new ArrayList<>();

    Path folder = obtain((activity, fraction) -> fractions.add(fraction));

    assertThat(folder.resolve(WEIGHTS)).hasContent(CONTENT);
    assertThat(fractions).isSorted().endsWith(1.0);
    assertThat(shelf().obtain(List.of(MINILM), Consent.WITHHELD, UNWATCHED)).containsValue(folder);
    assertThat(hub.requests)
        .extracting(TestHub.Request::address)
        .containsExactly(
            "/owner/model/resolve/main/config.json", "/owner/model/resolve/main/model.safetensors");
  }

  @Test
  void withoutConsentNothingIsRequestedAndTheSizeAndLicenceAreNamed() {
    assertThatThrownBy(() -> shelf().obtain(List.of(DINOV2_SMALL), Consent.WITHHELD, UNWATCHED))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("facebook/dinov2-small (88 MB, Apache-2.0 licence)");
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void aDownloadThatIsCutOffHalfwayGoesOnFromThereNextTime() {
    hub.faults.put(WEIGHTS, exchange -> hub.serve(exchange, 28));
    assertFails("broke off");
    assertThat(shelf().stock(MINILM).arrivedBytes()).isEqualTo(28 + "{}".length());

    hub.faults.clear();

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
    assertThat(hub.ranges(WEIGHTS)).startsWith("").containsOnlyOnce("").endsWith("bytes=28-");
  }

  @Test
  void aLineThatKeepsDroppingIsTakenUpAgainWhileItGetsFurther() {
    hub.faults.put(WEIGHTS, exchange -> hub.serve(exchange, 20 * hub.ranges(WEIGHTS).size()));

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
    assertThat(hub.ranges(WEIGHTS)).containsExactly("", "bytes=20-", "bytes=40-");
  }

  @Test
  void aCancelledDownloadIsFinishedByAServerThatCannotResume() {
    hub.faults.put(WEIGHTS, exchange -> TestHub.stall(exchange, "abcd"));
    Monitor cancelling =
        (activity, fraction) -> {
          if (fraction > 0) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> obtain(cancelling)).isInstanceOf(CancellationException.class);

    hub.faults.put(WEIGHTS, exchange -> TestHub.answer(exchange, 200, CONTENT));

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
    assertThat(hub.ranges(WEIGHTS)).containsExactly("", "bytes=4-");
  }

  @Test
  void corruptWeightsAreThrownAwayAndFetchedAfresh() {
    hub.files.put(WEIGHTS, CONTENT.replace('q', 'x'));
    assertFails("checksum");

    hub.files.put(WEIGHTS, CONTENT);

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
    assertThat(hub.ranges(WEIGHTS)).containsExactly("", "");
  }

  @Test
  void shardsAreHeldToTheHubsChecksumsAndSoundOnesAreKept() {
    shard("{\"a\": \"1.safetensors\", \"b\": \"2.safetensors\", \"c\": \"2.safetensors\"}");
    hub.files.putAll(Map.of("1.safetensors", "01234", "2.safetensors", "56789"));
    hub.faults.put(
        "2.safetensors",
        exchange -> {
          exchange.getResponseHeaders().add("X-Linked-ETag", Sha256.of(Stream.of("56789")));
          TestHub.answer(exchange, 200, "5678x");
        });
    assertFails("2.safetensors arrived damaged");

    hub.faults.clear();

    assertThat(obtain().toFile().list())
        .containsExactlyInAnyOrder(
            "model.safetensors.index.json", "1.safetensors", "2.safetensors");
    assertThat(hub.ranges("1.safetensors")).hasSize(1);
  }

  @Test
  void aShardCannotBeOutsideItsFolder() {
    shard("{\"a\": \"../other.safetensors\"}");

    assertFails("does not list the files");
  }

  @Test
  void aMissingFileIsNamedWithTheAnswer() {
    hub.files.remove(WEIGHTS);

    assertFails("model.safetensors was HTTP 404");
  }

  @Test
  void aSignInPageIsNotTakenForTheConfiguration() {
    hub.files.put("config.json", "<html>Sign in</html>");

    assertFails("sign-in page");
  }

  @Test
  void aServerThatFallsSilentIsGivenUp() {
    hub.faults.put(WEIGHTS, exchange -> TestHub.stall(exchange, ""));

    assertFails("stopped sending");
  }

  @Test
  void aFileThatOutgrowsItsSizeIsGivenUp() {
    hub.faults.put(WEIGHTS, exchange -> TestHub.stall(exchange, CONTENT + "more"));

    assertFails("larger than it should be");
  }

  @Test
  void aFolderThatWasCutShortIsFetchedAgain() throws IOException {
    Files.writeString(obtain().resolve(WEIGHTS), "a");

    assertThat(shelf().missing(List.of(MINILM))).containsExactly(MINILM);
    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
  }

  private void shard(String weightMap) {
    publication =
        new Publication(
            "owner/model", "main", List.of("model.safetensors.index.json"), 10, Optional.empty());
    hub.files.put("model.safetensors.index.json", "{\"weight_map\": " + weightMap + "}");
  }
}
