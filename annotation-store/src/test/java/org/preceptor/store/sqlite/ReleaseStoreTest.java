package org.preceptor.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.TISSUE;
import static org.preceptor.store.domain.Samples.caseNamed;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.benchmark.TestCases;
import org.preceptor.store.domain.timeline.Time;

class ReleaseStoreTest {
  private static final SplitRule RULE = SplitRule.usual(1);

  @TempDir Path folder;
  private final Case taught = caseNamed("a").withTrainee("trainee-1");
  private Case tested;
  private Store store;

  @BeforeEach
  void open() {
    store = SqliteStore.open(folder.resolve("project.db"), folder, Clock.systemUTC());
    tested = caseNamed("b").withTrainee("trainee-2").withParts(List.of(video("b.mp4")));
    store.cases().save(taught, RATER_A);
    store.cases().save(tested, RATER_A);
    score(2);
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void laterEditsDoNotReachAReleaseButItFollowsAMovedVideo() {
    CaseWork frozen = store.work().byPeopleOn(taught.id());
    String checksum = freeze("v1").checksum();
    score(5);
    store.cases().save(tested.withParts(List.of(video("moved.mp4"))), RATER_A);

    Release release = store.releases().require("V1");

    assertThat(release.on(Release.Side.TRAIN)).containsExactly(frozen);
    assertThat(release.on(Release.Side.TEST).get(0).subject().parts().get(0).path())
        .hasFileName("moved.mp4");
    assertThat(freeze("v2").checksum()).isNotEqualTo(checksum);
    score(2);
    assertThat(freeze("v3").checksum()).isEqualTo(checksum);
  }

  @Test
  void aNameIsUsedOnce() {
    freeze("v1");

    assertThatThrownBy(() -> freeze("V1")).hasMessageContaining("releases never change");
    assertThatThrownBy(() -> freeze("../v1")).hasMessageContaining("cannot name a release");
  }

  @Test
  void aReleaseThatWasTamperedWithIsRefused() {
    freeze("v1");
    try (Database other = new Database(folder.resolve("project.db"))) {
      other.update(
          sql ->
              sql.execute("UPDATE release_cases SET document = replace(document, ':2}', ':3}')"));
    }

    assertThatThrownBy(() -> store.releases().require("v1")).hasMessageContaining("checksum");
  }

  @Test
  void aTestCaseIsKnownByItsIdItsTraineeAndItsVideo() {
    freeze("v1");
    store.cases().save(tested.withTrainee("trainee-two"), RATER_A);

    TestCases held = store.releases().testCases();

    assertThat(held.objectionTo(taught)).isEmpty();
    assertThat(held.objectionTo(tested)).hasValue("is a test case of the release v1");
    assertThat(Stream.of("TRAINEE-2", "trainee-two").map(caseNamed("c")::withTrainee))
        .allSatisfy(each -> assertThat(held.objectionTo(each).orElseThrow()).contains("trainee"));
    assertThat(held.objectionTo(caseNamed("d").withParts(List.of(video("copy.mp4")))))
        .hasValue("has the same video as a test case of the release v1");
  }

  private void score(int points) {
    store.work().save(taught.id(), Assessment.blank(RATER_A).withScore(TISSUE, Score.of(points)));
  }

  private VideoPart video(String name) {
    return new VideoPart(folder.resolve(name), "print", Time.ofSeconds(4), 100, 64, 48);
  }

  private Release.Summary freeze(String name) {
    return store
        .releases()
        .freeze(
            name,
            RULE,
            List.of(
                new Release.Member(store.work().byPeopleOn(tested.id()), Release.Side.TEST),
                new Release.Member(store.work().byPeopleOn(taught.id()), Release.Side.TRAIN)));
  }
}
