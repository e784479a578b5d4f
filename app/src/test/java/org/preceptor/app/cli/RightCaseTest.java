package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Imported work lands on the right case, time and person, or else is asked about. */
class RightCaseTest extends InProject {
  private static final String FIRST = "Preparation";
  private static final String SECOND = "ClippingCutting";

  @Test
  void foldersTellRecordersNamesApartAndABareNameIsAskedAbout() throws IOException {
    addMondayAndTuesday();
    Path bare = text("bare.csv", "video,rater,Overall\nVID001.MP4,b,2");

    run("import scores", text("s.csv", "video,rater,Overall\nD:\\tuesday\\VID001.MP4,a,1"));
    assertThat(run("import scores", bare, "--yes").err()).contains("VID001, VID001-2", "--video");
    run("import scores", bare, "--video", "VID001.MP4=VID001-2");
    run("import scores", text("ids.csv", "case,rater,Overall\nVID001,c,3"));

    assertThat(raters("VID001", "assessments")).containsExactly("c");
    assertThat(raters("VID001-2", "assessments")).containsExactly("a", "b");
  }

  @Test
  void twoVideosOfOneNameNeverBecomeOneCase() throws IOException {
    run("add", video("monday/VID001.MP4", 0, 1));
    Path sheet =
        text("s.csv", "video,rater,Overall\nE:/tuesday/VID001.MP4,a,1\nE:/monday/VID001.MP4,b,2");
    video("tuesday/VID001.MP4", 50, 2);

    assertThat(run("import scores", sheet).err()).contains("--video \"E:/tuesday/VID001.MP4=ID\"");
    assertThat(
            run("import scores", text("t.csv", "video,rater,Overall\ntuesday/VID001.MP4,a,1"))
                .err())
        .contains("is another file");
    assertThat(raters("VID001", "assessments")).isEmpty();
  }

  @Test
  void aFileNamedAfterAVideoBelongsToTheOneBesideIt() throws IOException {
    addMondayAndTuesday();
    String rows = "phase,start,end\n" + FIRST + ",0,1";

    assertThat(phases("VID001.csv", rows).err()).contains("--video");
    phases("tuesday/VID001.csv", rows);
    assertThat(raters("VID001", "tracks")).isEmpty();
    assertThat(segments("VID001-2")).containsExactly(FIRST + " 0.0 1.0");

    text("both/VID001-2.csv", rows);
    assertThat(phases("both/VID001.csv", rows).status()).isZero();
  }

  @Test
  void featuresWhoseNameFitsTwoCasesAreAskedAbout() throws IOException {
    addMondayAndTuesday();
    Path file = text("VID001-tool.txt", "Frame\tHook\n0\t1\n24\t0");

    assertThat(run("import features", file, "--name", "tools").err())
        .contains("several cases", "--case");
  }

  @Test
  void timesOnALaterPartCountFromItsStartAndLeaveTheOthersAlone() throws IOException {
    run("add", video("a.mp4", 0, 2), video("b.mp4", 50, 2), "--parts", "--id", "op");

    phases(
        "both.csv", "video,phase,start,end\nb.mp4,%s,0,2\na.mp4,%s,0,1".formatted(SECOND, FIRST));
    assertThat(segments("op")).containsExactly(FIRST + " 0.0 1.0", SECOND + " 2.0 4.0");

    phases("b-phase.txt", "25\t%1$s\n26\t%1$s".formatted(SECOND));
    assertThat(segments("op")).containsExactly(FIRST + " 0.0 1.0", SECOND + " 3.0 3.08");
    assertThat(ids()).containsExactly("op");
  }

  @Test
  void elanTakesTheOriginOfTheVideoThatTheProjectHas() throws IOException {
    String file =
        """
        <ANNOTATION_DOCUMENT><HEADER><MEDIA_DESCRIPTOR MEDIA_URL="file:///v/room.mp4"/>
        <MEDIA_DESCRIPTOR MEDIA_URL="file:///v/op.mp4" TIME_ORIGIN="700"/></HEADER>
        <TIME_ORDER><TIME_SLOT TIME_SLOT_ID="a" TIME_VALUE="0"/><TIME_SLOT TIME_SLOT_ID="b" TIME_VALUE="1000"/></TIME_ORDER>
        <TIER TIER_ID="phases"><ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="1" TIME_SLOT_REF1="a" TIME_SLOT_REF2="b">
        <ANNOTATION_VALUE>Preparation</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION></TIER></ANNOTATION_DOCUMENT>
        """;
    assertThat(phases("s.eaf", file).err()).contains("start at different times");

    run("add", video("op.mp4", 0, 2));
    phases("s.eaf", file);

    assertThat(segments("op")).containsExactly(FIRST + " 0.7 1.7");
  }

  @Test
  void borisFollowsItsPlayersAndItsPlaylist() throws IOException {
    run("add", video("one.mp4", 0, 2), video("two.mp4", 50, 2));

    phases(
        "p.boris",
        """
        {"behaviors_conf": {"0": {"code": "Preparation", "type": "State event"}},
         "observations": {"o": {"file": {"1": ["room.mp4"], "2": ["one.mp4", "two.mp4"]},
          "media_info": {"offset": {"2": 10}},
          "events": [[11, "", "Preparation", "", ""], [13.5, "", "Preparation", "", ""]]}}}
        """);

    assertThat(segments("one")).containsExactly(FIRST + " 1.0 2.0");
    assertThat(segments("two")).containsExactly(FIRST + " 0.0 1.5");
  }

  @Test
  void labelStudiosRateIsNeverTakenFromTheVideo() throws IOException {
    run("add", video("op.mp4", 0, 2));
    String file =
        """
        [{"data": {"video": "/data/upload/1/0a1b2c3d-op.mp4"}, "annotations": [{"result": [
          {"value": {"ranges": [{"start": 1, "end": 48}], "timelinelabels": ["Preparation"]}}]}]}]
        """;

    assertThat(phases("p.json", file, "--yes").err()).contains("or 24", "--fps");
    phases("p.json", file, "--fps", 24);

    assertThat(segments("op")).containsExactly(FIRST + " 0.0 2.0");
  }

  @Test
  void phaseNumbersWithNoZeroAreAskedAbout() {
    String rows = "phase,start,end\n1,0,10\n3,10,20";

    assertThat(phases("v.csv", rows, "--yes").err()).contains("--first-phase");
    phases("v.csv", rows, "--first-phase", 1);

    assertThat(segments("v")).containsExactly(FIRST + " 0.0 10.0", SECOND + " 10.0 20.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "case,rater,phase,start,end|v1,R1,0,0,5|,,2,5,9|v2,R2,0,0,6|v2,R1,0,0,7",
        "video,annotator,frame,phase|v1,R1,0,0|,,1,2|v2,R2,0,0|v2,R1,0,0"
      })
  void severalRatersEachGetTheirOwn(String rows) {
    phases("all.csv", rows.replace('|', '\n'), "--fps", 1);

    assertThat(raters("v1", "tracks")).containsExactly("R1");
    assertThat(segments("v1")).hasSize(2);
    assertThat(raters("v2", "tracks")).containsExactlyInAnyOrder("R1", "R2");
  }

  private void addMondayAndTuesday() throws IOException {
    run("add", video("monday/VID001.MP4", 0, 1));
    run("add", video("tuesday/VID001.MP4", 50, 1));
  }

  private Ran phases(String name, String content, Object... options) {
    return run(
        "import phases",
        Stream.concat(Stream.of(text(name, content), "--rater", "lead"), Stream.of(options))
            .toArray());
  }

  private List<String> raters(String id, String work) {
    return show(id).get(work).findValuesAsText(work.equals("tracks") ? "author" : "rater");
  }
}
