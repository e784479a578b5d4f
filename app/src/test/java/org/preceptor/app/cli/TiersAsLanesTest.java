package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiersAsLanesTest extends InProject {
  private static final String ELAN =
      """
      <ANNOTATION_DOCUMENT><TIME_ORDER>
        <TIME_SLOT TIME_SLOT_ID="a" TIME_VALUE="0"/><TIME_SLOT TIME_SLOT_ID="b" TIME_VALUE="2000"/>
        <TIME_SLOT TIME_SLOT_ID="c" TIME_VALUE="3000"/><TIME_SLOT TIME_SLOT_ID="d" TIME_VALUE="9000"/>
      </TIME_ORDER>
      <TIER TIER_ID="phases">%s%s%s</TIER><TIER TIER_ID="tools">%s%s</TIER>
      <TIER TIER_ID="second opinion">%s%s</TIER></ANNOTATION_DOCUMENT>
      """
          .formatted(
              span("Preparation", "a", "d"),
              span("bleeding", "b", "c"),
              span("Smoke", "b", "c"),
              span("hook", "a", "b"),
              span("Laser", "c", "d"),
              span("Preparation", "a", "c"),
              span("Clipper", "a", "b"));
  private static final String BORIS =
      """
      {"behaviors_conf": {"0": {"type": "State event", "code": "Preparation"},
                          "1": {"type": "State event", "code": "Tool"}},
       "observations": {"v": {"events": [
         [0, "", "Preparation", "", ""], [1, "", "Tool", "Hook|left", ""], [2, "", "Tool", "Hook|left", ""],
         [3, "", "Bile spill", "", "a little"], [4, "", "Phone", "", "rings"], [9, "", "Preparation", "", ""]]}}}
      """;

  @Test
  void withThePhasesComesWhatFitsALaneAndNothingIsAsked() {
    Ran ran = run("import phases", text("v.eaf", ELAN), "--rater=a");

    assertThat(segments("v")).containsExactly("Preparation 0.0 9.0");
    assertThat(marks()).containsExactly("instruments Hook 0.0 2.0", "events Bleeding 2.0 3.0");
    assertThat(comments()).containsExactly("Smoke");
    assertThat(ran.err()).contains("passed over: \"Laser\".");
  }

  @Test
  void aLabelThatFitsNoLaneIsAskedAboutAndYesNeverAnswers() {
    Ran ran = run("import marks", text("v.eaf", ELAN), "--rater=a", "--yes");

    assertThat(ran.err())
        .contains(
            "v.eaf, annotation Smokeb",
            "Nor is \"Laser\"",
            "--label \"Smoke=MEANING\"",
            "Nothing was imported.");
    assertThat(ids()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "phases, Bipolar, instruments Bipolar 3.0 9.0,",
    "marks, Bipolar, instruments Bipolar 3.0 9.0,",
    "phases, lane:Instruments, instruments Laser 3.0 9.0,",
    "marks, lane:Energy, Energy Laser 3.0 9.0,",
    "phases, comment,, Laser",
    "marks, comment,, Laser",
    "marks, ignore,,"
  })
  void eachAnswerIsCarriedOutOnceAndUndoneWhole(
      String kind, String meaning, @Nullable String mark, @Nullable String comment) {
    Object[] options = {
      text("v.eaf", ELAN), "--rater=a", "--label=Smoke=ignore", "--label=laser=" + meaning, "--json"
    };

    run("import " + kind, options).json();
    JsonNode once = show("v");
    run("import " + kind, options).json();

    assertThat(marks())
        .filteredOn(each -> each.endsWith("9.0"))
        .isEqualTo(Stream.ofNullable(mark).toList());
    assertThat(comments()).isEqualTo(Stream.ofNullable(comment).toList());
    assertThat(show("v")).isEqualTo(once);
    run("import undo");
    assertThat(ids()).isEmpty();
  }

  @Test
  void aLabelIsAddedOnceHoweverItIsSpeltAndUndoPutsTheCaseBack() {
    run("import phases", text("v.csv", "phase,start,end\nPreparation,0,9"), "--rater=a");
    JsonNode before = show("v");

    run(
            "import marks",
            text("s.csv", "case,label,start\nv,Laser,1\nv,laser,2\nw,LASER,3"),
            "--rater=a",
            "--label=laser=lane:events",
            "--json")
        .json();

    assertThat(marks()).containsExactly("events Laser 1.0 null", "events Laser 2.0 null");
    assertThat(show("w").findValuesAsText("label")).containsExactly("Laser");
    run("import undo");
    assertThat(show("v")).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"phases", "marks"})
  void borisPointsAndModifiersFindTheirLanes(String kind) {
    run("import " + kind, text("v.boris", BORIS), "--rater=a", "--label=Phone=comment", "--json")
        .json();

    assertThat(marks()).containsExactly("instruments Hook 1.0 2.0", "events Bile spill 3.0 null");
    assertThat(show("v").findValuesAsText("note")).containsExactly("left", "a little");
    assertThat(comments()).containsExactly("Phone: rings");
  }

  @Test
  void cvatsTagsAndBoxesComeWithItsPhases() {
    String images =
        """
        <annotations><image id="0" name="frame_000000" width="200" height="100">
          <tag label="Preparation"/><tag label="Bleeding"/>
          <box label="hook" xtl="20" ytl="50" xbr="210.5" ybr="75"/><box label="Liver" xtl="0" ytl="0" xbr="9" ybr="9"/>
        </image></annotations>
        """;

    run("import phases", text("v.xml", images), "--rater=a", "--fps=2", "--json").json();

    assertThat(marks()).containsExactly("events Bleeding 0.0 0.5", "instruments Hook 0.0 0.5");
    assertThat(boxes()).containsExactly("0.1 0.5 0.9 0.25");
    assertThat(comments()).isEmpty();
  }

  @Test
  void aCvatTrackHasABoxOnEachFrameThatItIsInView() {
    String tracks =
        """
        <annotations><meta><task><original_size><width>200</width><height>100</height></original_size></task></meta>
          <track id="0" label="Grasper"><box frame="4" outside="0" xtl="20" ytl="50" xbr="60" ybr="75"/>
          <box frame="5" outside="1" xtl="20" ytl="50" xbr="60" ybr="75"/></track></annotations>
        """;

    run("import marks", text("v.xml", tracks), "--rater=a", "--fps=2", "--json").json();

    assertThat(marks()).containsExactly("instruments Grasper 2.0 2.5");
    assertThat(boxes()).containsExactly("0.1 0.5 0.2 0.25");
  }

  @ParameterizedTest
  @ValueSource(strings = {"phases", "marks"})
  void aLabelStudioRectangleMovesEvenlyBetweenItsKeyFrames(String kind) {
    String export =
        """
        [{"data": {"video": "v.mp4"}, "annotations": [{"result": [
          {"from_name": "steps", "value": {"start": 0, "end": 9, "labels": ["Preparation"]}},
          {"from_name": "box", "value": {"labels": ["Hook"], "framesCount": 18, "sequence": [
            {"frame": 1, "time": 0.5, "enabled": true, "x": 10, "y": 0, "width": 20, "height": 50},
            {"frame": 3, "time": 1.5, "enabled": false, "x": 30, "y": 0, "width": 20, "height": 50}]}}]}]}]
        """;

    run("import " + kind, text("e.json", export), "--rater=a", "--json").json();

    assertThat(marks())
        .containsExactly(
            "instruments Hook 0.0 0.5", "instruments Hook 0.5 1.0", "instruments Hook 1.0 1.5");
    assertThat(boxes()).containsExactly("0.1 0.0 0.2 0.5", "0.2 0.0 0.2 0.5", "0.3 0.0 0.2 0.5");
  }

  private static String span(String label, String from, String to) {
    return """
    <ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="%1$s%2$s" TIME_SLOT_REF1="%2$s" TIME_SLOT_REF2="%3$s">
    <ANNOTATION_VALUE>%1$s</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>\
    """
        .formatted(label, from, to);
  }

  private List<String> marks() {
    return fields(show("v").get("marks").valueStream(), "lane", "label", "start", "end");
  }

  private List<String> boxes() {
    return fields(show("v").findValues("box").stream(), "x", "y", "width", "height");
  }

  private List<String> comments() {
    return show("v").findValuesAsText("text");
  }

  private static List<String> fields(Stream<JsonNode> nodes, String... names) {
    return nodes
        .map(
            node ->
                Stream.of(names)
                    .map(name -> node.get(name).asText())
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
