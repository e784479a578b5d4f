package org.preceptor.app.workflow.cases.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartNamesTest {
  private static List<PartNames.Group> group(String names) {
    return PartNames.group(
        Stream.of(names.split(",", -1)).map(name -> Path.of("stick", name)).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chole_part1.mp4,chole_part2.mp4                 | chole
          chole - Pt 1 of 2.mov,chole - Pt 2 of 2.mov     | chole
          胆囊 (1 of 2).mp4,胆囊 (2 of 2).mp4                 | 胆囊
          chole.mp4,chole part 2.mp4                      | chole
          part1.mp4,part2.mp4                             | stick
          ch1_video_001.mp4,ch1_video_002.mp4             | ch1_video
          VTS_01_1.VOB,VTS_01_2.VOB                       | VTS_01
          GH010417.MP4,GH020417.MP4                       | GH010417
          GOPR0417.MP4,GP010417.MP4                       | GOPR0417
          20260304_101500_000.ts,20260304_101500_001.ts   | 20260304_101500
          VID001.MP4,VID001_002.MP4                       | VID001
          """)
  void partsAreJoinedInTheirOwnOrder(String names, String name) {
    List<Path> files = Stream.of(names.split(",", -1)).map(each -> Path.of("stick", each)).toList();

    assertThat(PartNames.group(List.of(files.get(1), files.get(0))))
        .containsExactly(new PartNames.Group(name, files, false));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "VID001.mp4,VID002.mp4",
        "case_001.mp4,case_002.mp4",
        "2026_03_04.mp4,2026_03_05.mp4",
        "20260304_001.mp4,20260304_002.mp4",
        "GH010417.MP4,GH010418.MP4",
        "attempt1.mp4,attempt2.mp4",
        "a/x_part1.mp4,b/x_part2.mp4",
        "x.mp4,x_part1.mp4",
        "x.mp4,x (2).mp4",
        "x.mp4,x.mov"
      })
  void filesThatMayBeSeparateCasesStaySo(String names) {
    assertThat(group(names)).hasSize(2);
  }

  @Test
  void aMissingPartIsNoticed() {
    assertThat(group("x_part1.mp4,x_part3.mp4,y_part2.mp4,z_part1.mp4"))
        .extracting(PartNames.Group::hasGap)
        .containsExactly(true, true, false);
  }

  @Test
  void aStickIsKnownByItsFileSystemOrWhereItIsMounted() {
    assertThat(Drives.looksRemovable("E:\\a.mp4", "exFAT")).isTrue();
    assertThat(Drives.looksRemovable("/run/media/u/STICK/a.mp4", "ntfs3")).isTrue();
    assertThat(Drives.looksRemovable("/srv/media/a.mp4", "ext4")).isFalse();
  }
}
