package org.preceptor.app.workflow.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.api.Backup;
import org.preceptor.store.domain.DamagedDatabaseException;

class BackupsTest {
  @TempDir Path folder;

  @Test
  void theLatestFourAreKeptWithTheLastOfSevenDaysAndOfSixMonths() {
    Instant newest = Instant.parse("2026-12-20T18:00:00Z");
    List<Backup> everySixHours =
        IntStream.range(0, 4 * 365)
            .mapToObj(n -> new Backup(Path.of("" + n), "", newest.minus(Duration.ofHours(6L * n))))
            .toList();
    List<Backup> kept = new ArrayList<>(everySixHours);
    kept.removeAll(Set.copyOf(Backups.surplus(everySixHours, ZoneOffset.UTC)));

    assertThat(kept.stream().map(each -> each.time().toString().substring(5, 13)))
        .containsExactly(
            "12-20T18",
            "12-20T12",
            "12-20T06",
            "12-20T00",
            "12-19T18",
            "12-18T18",
            "12-17T18",
            "12-16T18",
            "12-15T18",
            "12-14T18",
            "11-30T18",
            "10-31T18",
            "09-30T18",
            "08-31T18",
            "07-31T18");
  }

  @Test
  void anAutomaticOneNeedsAChangeAndAQuarterOfAnHour() throws IOException {
    Team.project(folder).close();
    Instant start = Instant.parse("2026-03-04T09:00:00Z");

    assertThat(afterRefreshing(start, start.minusSeconds(1))).isEqualTo(1);
    assertThat(afterRefreshing(start.plusSeconds(900), start.minusSeconds(1))).isEqualTo(1);
    assertThat(afterRefreshing(start.plusSeconds(899), start.plusSeconds(1))).isEqualTo(1);
    assertThat(afterRefreshing(start.plusSeconds(900), start.plusSeconds(1))).isEqualTo(2);
  }

  @Test
  void restoringWaitsForOtherWindowsAndCanItselfBeUndone() {
    Backups backups = new Backups(folder);
    Backup empty;
    try (Project project = Team.project(folder)) {
      empty = backups.make();
      Team.add(project, 2, 1);
      assertThatThrownBy(() -> backups.restore(empty)).hasMessageContaining("another window");
    }
    Backup before = backups.restore(empty).orElseThrow();
    assertThat(cases()).isZero();
    backups.restore(before);
    assertThat(cases()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"emptied", "cut short", "a page overwritten"})
  void aDamagedDatabaseIsRefusedUntouchedAndKeptWhenABackupIsRestored(String harm)
      throws IOException {
    Backups backups = new Backups(folder);
    try (Project project = Team.project(folder)) {
      Team.add(project, 2, 1);
      backups.make();
    }
    Path database = folder.resolve("project.db");
    byte[] bytes = Files.readAllBytes(database);
    Arrays.fill(bytes, 5 * 4096, 6 * 4096, (byte) 7);
    byte[] damaged =
        Arrays.copyOf(
            bytes, Map.of("emptied", 0, "cut short", 9000).getOrDefault(harm, bytes.length));
    Files.write(database, damaged);

    assertThatThrownBy(this::cases).isInstanceOf(DamagedDatabaseException.class);
    assertThat(database).hasBinaryContent(damaged);

    Backup kept = backups.restore(backups.all().get(0)).orElseThrow();
    assertThat(kept.file().resolve("project.db")).hasBinaryContent(damaged);
    assertThat(cases()).isEqualTo(2);
  }

  @Test
  void aNewerProjectIsNeitherOpenedNorRestoredOver() throws IOException {
    Team.project(folder).close();
    Backup backup = new Backups(folder).make();
    Path database = folder.resolve("project.db");
    byte[] newer = Files.readAllBytes(database);
    // The schema's version is at this offset in SQLite's header.
    ByteBuffer.wrap(newer).putInt(60, 9999);
    Files.write(database, newer);

    assertThatThrownBy(this::cases).hasMessageContaining("newer Preceptor");
    assertThatThrownBy(() -> new Backups(folder).restore(backup))
        .hasMessageContaining("newer Preceptor");
    assertThat(database).hasBinaryContent(newer);
  }

  @ParameterizedTest
  @CsvSource({
    "/mnt/study, nfs4, network share",
    "/Volumes/study, smbfs, network share",
    "/home/a/OneDrive - Hospital/study, ext4, synced folder (OneDrive - Hospital)",
    "/home/a/Dropbox/x/study, ext4, synced folder (Dropbox)"
  })
  void aShareOrASyncedFolderGetsAWarning(String path, String fileSystem, String words) {
    assertThat(UnsafeLocations.warning(Path.of(path), fileSystem).orElseThrow())
        .contains(words, "this computer's own disk");
    assertThat(UnsafeLocations.warning(Path.of("/home/a/dropbox trainer"), "ext4")).isEmpty();
  }

  private int afterRefreshing(Instant now, Instant changed) throws IOException {
    Files.setLastModifiedTime(folder.resolve("project.db"), FileTime.from(changed));
    Backups backups = new Backups(folder, Clock.fixed(now, ZoneOffset.UTC));
    assertThat(backups.refresh()).isEmpty();
    return backups.all().size();
  }

  private int cases() {
    try (Project project = Project.open(folder)) {
      return project.store().cases().all().size();
    }
  }
}
