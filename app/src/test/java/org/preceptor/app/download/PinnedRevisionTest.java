package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.text.AtomicFile;

class PinnedRevisionTest extends OnATestHub {
  private static final String REPUBLISHED = CONTENT.replace('q', 'x');

  @BeforeEach
  void pin() {
    publication =
        new Publication(
            "owner/model", "1a2b", publication.files(), 56, publication.weightsSha256());
  }

  @Test
  void everyChecksumIsOfOneCommit() {
    assertThat(Pretrained.values())
        .filteredOn(each -> each.weightsSha256().isPresent())
        .isNotEmpty()
        .allMatch(each -> Publication.of(each).revision().matches("[0-9a-f]{40}"));
  }

  @Test
  void weightsThatWereRepublishedAreFetchedAsTheyWere() {
    hub.faults.put(
        WEIGHTS,
        exchange ->
            TestHub.answer(
                exchange,
                200,
                exchange.getRequestURI().getPath().contains("/resolve/1a2b/")
                    ? CONTENT
                    : REPUBLISHED));

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
    assertThat(hub.requests).allMatch(each -> each.address().contains("/resolve/1a2b/"));
  }

  @Test
  void aMirrorOfMainAloneServesWhileItsChecksumFits() {
    hub.faults.put(
        WEIGHTS,
        exchange ->
            TestHub.answer(
                exchange,
                exchange.getRequestURI().getPath().contains("/resolve/main/") ? 200 : 404,
                hub.files.get(WEIGHTS)));
    hub.files.put(WEIGHTS, REPUBLISHED);
    assertFails("checksum");

    hub.files.put(WEIGHTS, CONTENT);

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
  }

  @Test
  void aMirrorOfMainAloneIsHeldToItsOwnChecksumWhereNoneIsBuiltIn() {
    String sha256 = publication.weightsSha256().orElseThrow();
    publication = new Publication("owner/model", "1a2b", publication.files(), 56, Optional.empty());
    hub.faults.put(
        WEIGHTS,
        exchange -> {
          exchange.getResponseHeaders().set("ETag", sha256);
          TestHub.answer(
              exchange,
              exchange.getRequestURI().getPath().contains("/resolve/main/") ? 200 : 404,
              REPUBLISHED);
        });

    assertFails("checksum");
  }

  @Test
  void aCacheGivesThePinnedSnapshotRatherThanANewerOne() throws IOException {
    Path pinned = Files.setLastModifiedTime(snapshot("1a2b", CONTENT), FileTime.fromMillis(0));
    snapshot("3c4d", REPUBLISHED);
    environment.put("HF_HUB_CACHE", home.resolve("cache").toString());

    assertThat(obtain()).isEqualTo(pinned);
  }

  private Path snapshot(String revision, String weights) {
    Path folder = home.resolve("cache/models--owner--model/snapshots").resolve(revision);
    AtomicFile.write(folder.resolve("config.json"), "{}");
    AtomicFile.write(folder.resolve(WEIGHTS), weights);
    return folder;
  }
}
