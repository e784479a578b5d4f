package org.preceptor.app.workflow.benchmark.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.definitions.MigrationChoice;
import org.preceptor.app.workflow.project.definitions.ReviseDefinitions;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class PackagesTest {
  @TempDir Path folder;
  private Laptops laptops;
  private Store home;
  private Case subject;

  @BeforeEach
  void assignOneCase() {
    laptops = new Laptops(folder);
    home = laptops.home.store();
    Path video = NumberedVideos.write(folder.resolve("Zygmunt lap chole.mp4"), 0, 10);
    subject =
        Case.create(new CaseLabel("Zygmunt-3"), Team.PROCEDURE, Team.OSATS)
            .withTrainee("Zygmunt")
            .withDate(LocalDate.of(2019, 3, 4))
            .withParts(List.of(VideoFile.open(video).asPart()));
    home.cases().save(subject, Team.LEAD);
    Team.assign(laptops.home, 2, 2, false);
  }

  @AfterEach
  void close() {
    laptops.close();
  }

  @Test
  void aBlindPackagesBytesNameNoTraineeOtherRaterOrModel() throws IOException {
    Author.Model model = new Author.Model("secret-model");
    home.work().save(subject.id(), Team.scored(Team.B, 2).withNarrative("Other words."));
    home.work().save(subject.id(), new PhaseRun(model, Team.marked(model, 9).track(), List.of()));
    home.work()
        .save(
            subject.id(),
            new AuthoredTrack(Team.A, Team.marked(Team.A, 9).track(), Optional.of(model)));
    home.work()
        .revise(subject, List.of(Team.scored(Team.A, 4).withNarrative("Own words.")), Team.LEAD);
    String[] secrets = {
      "Zygmunt", "2019-03", "rater-b", "Other words", "secret-model", "coordinator"
    };
    Set<PackageExtra> all = Set.of(PackageExtra.values());
    assertThat(contents(laptops.send(Team.A, all))).contains(secrets);

    home.assignments().setBlind(true);
    assertThatThrownBy(() -> laptops.send(Team.A, all)).hasMessageContaining("blind mode");
    Path file = laptops.send(Team.A, true);

    assertThat(contents(file))
        .contains("Own words.")
        .doesNotContain(secrets)
        .doesNotContain(folder.toString());
    Store laptop = laptops.unpack(file).store();
    assertThat(laptop.assignments().isBlind()).isTrue();
    VideoPart copy = laptop.cases().all().get(0).parts().get(0);
    assertThat(VideoFile.open(copy.path()).duration()).isEqualTo(subject.duration());
    assertThat(copy.fingerprint()).isNotEqualTo(subject.parts().get(0).fingerprint());
  }

  @Test
  void aSignedReportTravelsWithOnlyWhatItsPackageHolds() throws IOException {
    home.work().save(subject.id(), Team.scored(Team.B, 2).withNarrative("Other words."));
    home.work().save(subject.id(), Team.scored(Team.A, 4).signed(Instant.EPOCH));
    home.signedReports().sealTheRest();
    home.signedReports()
        .keep(
            home.signedReports()
                .of(subject.id())
                .get(0)
                .withStills(List.of(new SignedReport.Still(Time.ZERO, "APICTURE"))));
    Path file = laptops.send(Team.A, false);
    assertThat(contents(file))
        .contains("sealedLate")
        .doesNotContain("Zygmunt", "2019-03", "rater-b", "Other words", "APICTURE");

    Project laptop = laptops.unpack(file);
    laptop.store().work().save(subject.id(), Team.marked(Team.A, 9));
    laptop
        .store()
        .work()
        .save(subject.id(), Team.scored(Team.A, 5).signed(Instant.EPOCH.plusSeconds(60)));
    laptop.store().signedReports().sealTheRest();
    laptop.store().work().save(subject.id(), Team.marked(Team.A, 30));
    Laptops.merge(laptops.home, laptops.back(laptop, Team.A));

    SignedReport arrived = home.signedReports().of(subject.id()).get(1);
    assertThat(arrived.work().tracks()).containsExactly(Team.marked(Team.A, 9));
    assertThat(arrived.work().subject().trainee()).contains("Zygmunt");
    assertThat(arrived.amends()).containsExactly(Instant.EPOCH);
  }

  @Test
  void aUsualPackageNamesNobodyAndItsWorkComesBackToTheCase() throws IOException {
    home.work().save(subject.id(), Team.scored(Team.B, 2).withNarrative("Other words."));
    home.work().revise(subject, List.of(Team.scored(Team.A, 4)), Team.LEAD);
    Path file = laptops.send(Team.A, true);

    assertThat(contents(file))
        .doesNotContain("Zygmunt", "2019-03", "rater-b", "Other words", "coordinator");
    Project laptop = laptops.unpack(file);
    laptop.store().work().save(subject.id(), Team.scored(Team.A, 5));
    laptop.store().work().save(subject.id(), Team.marked(Team.A, 0.2));

    assertThat(Laptops.merge(laptops.home, laptops.back(laptop, Team.A)).conflicts()).isZero();
    assertThat(home.cases().all()).containsExactly(subject);
    assertThat(home.work().on(subject.id()).assessments()).contains(Team.scored(Team.A, 5));
    assertThat(home.work().on(subject.id()).tracks()).containsExactly(Team.marked(Team.A, 0.2));

    Laptops.merge(laptop, laptops.send(Team.A, Set.of(PackageExtra.NAMES)));
    Case named = laptop.store().cases().require(subject.id());
    assertThat(named.label()).isEqualTo(subject.label());
    assertThat(named.details()).isEqualTo(subject.details());
  }

  @ParameterizedTest
  @ValueSource(strings = {"beeps-aac.mp4", "mpeg2.mxf"})
  void anOriginalTravelsOnlyWhenItIsAskedFor(String fixture) {
    Path original = NumberedVideos.fixture(fixture);
    VideoPart part = VideoFile.open(original).asPart();
    home.cases().save(subject.withParts(List.of(part)), Team.LEAD);

    VideoPart copy = videoIn(laptops.send(Team.A, true));

    assertThat(copy.path().toString()).endsWith(".mp4");
    assertThat(copy.fingerprint()).isNotEqualTo(part.fingerprint());
    assertThat(Recording.open(List.of(copy.path())).hasSound()).isFalse();
    assertThat(copy.duration()).isEqualTo(part.duration());
    assertThat(copy.frameCount()).isEqualTo(part.frameCount());
    assertThat(videoIn(laptops.send(Team.A, Set.of(PackageExtra.ORIGINALS))).path())
        .hasSameBinaryContentAs(original);
  }

  @Test
  void masksTravelAndAMaskedVideoNeverDoesAsItIs() {
    Redaction mask = Redaction.masking(new Mask(new Spot(0, 0), new Spot(1, 1)));
    Project laptop = laptops.unpack(laptops.send(Team.A, false));
    home.teaching().save(subject.id(), mask, Team.LEAD);

    Path file = laptops.send(Team.A, Set.of(PackageExtra.ORIGINALS));
    Laptops.merge(laptop, file);
    Laptops.merge(laptops.home, file);

    VideoPart copy = laptop.store().cases().all().get(0).parts().get(0);
    assertThat(laptop.store().teaching().redaction(subject.id())).isEqualTo(mask);
    assertThat(RelinkVideos.isInPlace(copy)).isTrue();
    assertThat(copy.fingerprint()).isNotEqualTo(subject.parts().get(0).fingerprint());
    assertThat(home.cases().all()).containsExactly(subject);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRatersVideoLacksMaskedPixelsAndCutFrames(boolean blind) {
    home.assignments().setBlind(blind);
    home.teaching()
        .save(
            subject.id(),
            Redaction.masking(Classroom.LOW_BITS)
                .plus(Redaction.cutting(TimeRange.ofSeconds(0.2, 0.28))),
            Team.LEAD);

    Store laptop = laptops.unpack(laptops.send(Team.A, true)).store();

    // The file itself is read, as another player would read it. Frames 5 and 6 are black.
    assertThat(Classroom.numbersIn(laptop.cases().all().get(0).parts().get(0).path()))
        .containsExactly(0, 0, 0, 0, 4, 0, 0, 4, 8, 8);
  }

  @Test
  void withoutVideosTheRatersOwnCopyIsFoundByItsContent() {
    Project laptop = laptops.unpack(laptops.send(Team.A, false));

    RelinkVideos.Result found =
        new RelinkVideos(laptop, Team.A)
            .from(subject.parts().get(0).path(), (file, done, all) -> {});

    assertThat(found.relinked()).containsExactly(Blinding.code(subject.id()));
  }

  @Test
  void aConflictKeepsBothVersionsUntilItIsSettledAndThenStaysSettled() {
    home.work().save(subject.id(), Team.scored(Team.A, 1));
    Project laptop = laptops.unpack(laptops.send(Team.A, false));
    home.work().save(subject.id(), Team.scored(Team.A, 2));
    laptop.store().work().save(subject.id(), Team.scored(Team.A, 3));
    Path back = laptops.back(laptop, Team.A);

    assertThat(Laptops.merge(laptops.home, back).conflicts()).isEqualTo(1);
    List<Version> rivals = home.versions().conflicts().get(0).versions();
    assertThat(rivals)
        .extracting(Version::work)
        .containsExactly(Team.scored(Team.A, 3), Team.scored(Team.A, 2));

    new SettleConflicts(laptops.home, Team.LEAD).keep(SettleConflicts.shortId(rivals.get(1)));

    assertThat(Laptops.merge(laptops.home, back).conflicts()).isZero();
    assertThat(Laptops.merge(laptop, laptops.send(Team.A, false)).conflicts()).isZero();
    assertThat(Stream.of(home, laptop.store()))
        .allMatch(
            store ->
                store
                    .work()
                    .on(subject.id())
                    .assessments()
                    .equals(List.of(Team.scored(Team.A, 2))));
  }

  @Test
  void workFromBeforeAChangeOfProtocolIsCarriedOverOrReportedButNeverPooled() {
    Project laptop = laptops.unpack(laptops.send(Team.A, false));
    laptop.store().work().save(subject.id(), Team.scored(Team.A, 3));
    Path back = laptops.back(laptop, Team.A);
    home.work().save(subject.id(), Team.scored(Team.B, 2));
    RubricItem only = new RubricItem("Economy", List.of(), Map.of());
    Map<String, Optional<String>> labels = new HashMap<>();
    Team.OSATS.itemNames().forEach(item -> labels.put(item, Optional.empty()));
    labels.put("Time and motion", Optional.of("Economy"));
    ReviseDefinitions revise = new ReviseDefinitions(laptops.home, Team.LEAD);

    revise.save(Optional.empty(), rubric(2, 5, only), new MigrationChoice.MapLabels(labels));
    Laptops.merge(laptops.home, back);
    assertThat(home.work().on(subject.id()).reference().scores()).isEqualTo(Map.of("Economy", 2.5));

    laptop.store().work().save(subject.id(), Team.scored(Team.A, 4));
    revise.save(Optional.empty(), rubric(3, 9, only), new MigrationChoice.RateAgain());
    assertThat(Laptops.merge(laptops.home, laptops.back(laptop, Team.A)).leftOut())
        .singleElement()
        .asString()
        .contains("rater-a", "version 1", "version 3", "Zygmunt-3");
    assertThat(home.work().on(subject.id()).reference().scores()).isEmpty();
  }

  @Test
  void aBadPackageIsNamedAndLeavesNothingBehindEvenOfTheGoodOnes() throws IOException {
    home.work().save(subject.id(), Team.scored(Team.A, 3));
    Path good = laptops.send(Team.A, Set.of(PackageExtra.ORIGINALS));
    String print = subject.parts().get(0).fingerprint();
    Path cut =
        Files.write(laptops.fresh(".preceptor"), Arrays.copyOf(Files.readAllBytes(good), 900));
    Map<Path, String> bad =
        Map.of(
            cut,
            "not copied whole",
            edited(good, text -> text.replace(print, "../../escaped")),
            "is damaged",
            edited(good, text -> text.replace("\"mp4\"", "\"mp4/../../../escaped.mp4\"")),
            "is damaged",
            edited(good, text -> text.replace(print, "0".repeat(64))),
            "is damaged",
            edited(good, text -> text.replace("\"format\":3", "\"format\":4")),
            "newer Preceptor",
            edited(good, text -> text.replace("\"procedure\":0", "\"procedure\":7")),
            "is damaged",
            edited(good, text -> text.replace("\"frameCount\":10", "\"frameCount\":0")),
            "is damaged",
            edited(good, text -> text.replace("\"narrative\":\"\"", "\"narrative\":null")),
            "is damaged",
            edited(good, text -> text.replace("{\"kind\":\"given\",\"value\":3}", "null")),
            "is damaged",
            edited(good, text -> "null"),
            "is damaged");

    try (Project empty = Team.project(laptops.fresh(""))) {
      bad.forEach(
          (file, cause) ->
              assertThatThrownBy(() -> Laptops.merge(empty, good, file))
                  .isInstanceOf(BadInputException.class)
                  .hasMessageContainingAll(file.toString(), cause, "Nothing was merged"));
      assertThat(empty.store().cases().all()).isEmpty();
      assertThat(empty.videos().resolve("received")).isEmptyDirectory();
    }
  }

  @Test
  void aManifestBeyondTheLimitIsRefusedUnread() throws IOException {
    Path file = laptops.fresh(".preceptor");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.setLevel(Deflater.BEST_SPEED);
      zip.putNextEntry(new ZipEntry("package.json"));
      byte[] megabyte = new byte[1 << 20];
      for (int written = 0; written <= 128; written++) {
        zip.write(megabyte);
      }
    }

    assertThatThrownBy(() -> Laptops.merge(laptops.home, file))
        .hasMessageContaining("more than 128 MB");
  }

  @Test
  void workGoesOnlyIntoTheProjectThatSentItsCases() {
    home.work().save(subject.id(), Team.scored(Team.A, 1));
    Path back = laptops.back(laptops.home, Team.A);

    try (Project other = Team.project(laptops.fresh(""))) {
      assertThatThrownBy(() -> Laptops.merge(other, back))
          .hasMessageContaining("None of its cases");
    }
  }

  private VideoPart videoIn(Path file) {
    return laptops.unpack(file).store().cases().require(subject.id()).parts().get(0);
  }

  private static Rubric rubric(int version, int highest, RubricItem item) {
    return new Rubric(
        "osats", version, "OSATS", new Scale(1, highest), List.of(item), Team.OSATS.overall(), "");
  }

  /** Every entry's name and bytes. */
  private static String contents(Path file) throws IOException {
    return entries(file).toString();
  }

  private static Map<String, String> entries(Path file) throws IOException {
    Map<String, String> entries = new LinkedHashMap<>();
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        entries.put(
            entry.getName(),
            new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1));
      }
    }
    return entries;
  }

  /** A copy with a change to the entries' names and to the manifest. */
  private Path edited(Path file, UnaryOperator<String> change) throws IOException {
    Path copy = laptops.fresh(".preceptor");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(copy))) {
      for (Map.Entry<String, String> entry : entries(file).entrySet()) {
        boolean manifest = entry.getKey().equals("package.json");
        zip.putNextEntry(new ZipEntry(manifest ? entry.getKey() : change.apply(entry.getKey())));
        zip.write(
            (manifest ? change.apply(entry.getValue()) : entry.getValue())
                .getBytes(StandardCharsets.ISO_8859_1));
      }
    }
    return copy;
  }
}
