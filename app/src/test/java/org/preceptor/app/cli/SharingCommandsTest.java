package org.preceptor.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.Recording;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.Endoscopy;

class SharingCommandsTest extends InProject {
  private static final String PLANTED = "Plantedname";

  @Test
  void aClipStartsAndEndsOnTheChosenFramesAndLacksWhatIsMaskedOrCut() throws IOException {
    run("add", video("one.mp4", 0, 2));
    assertThat(Classroom.numbersIn(clip("one", "--from", 0.28, "--to", 0.44)))
        .containsExactly(7, 8, 9, 10);

    // The mask covers the bar of the lowest bit.
    assertThat(
            run("masks", "one", "--mask", "0,0,16,32", "--cut", "0.32-0.48", "--blank", "0.56-0.64")
                .status())
        .isZero();
    assertThat(Classroom.numbersIn(clip("one", "--from", 0.28, "--to", 0.76)))
        .containsExactly(6, 12, 12, 0, 0, 16, 16, 18);

    JsonNode left =
        run("masks", "one", "--unmask", 1, "--restore", "0.4-0.6", "--json").json().at("/cases/0");
    assertThat(left.toString())
        .contains(
            "\"masks\":[],\"cuts\":[{\"start\":0.32,\"end\":0.4}],\"blanks\":[{\"start\":0.6,\"end\":0.64}]");
  }

  @Test
  void timesRoundedToTheMillisecondMeanTheFramesThatTheyStandFor() {
    run("add", NumberedVideos.fixture("h264-ntsc.mov"), "--id", "ntsc");
    // At 30000/1001 a second, frame 4 starts at 0.133467 s and frame 8 at 0.266933 s.
    assertThat(Classroom.numbersIn(clip("ntsc", "--from", 0.133, "--to", 0.267)))
        .containsExactly(4, 5, 6, 7);
  }

  @Test
  void aDrawnFrameIsHeldForThreeSecondsWithItsDrawing() throws IOException {
    run("add", video("one.mp4", 0, 1));
    assertThat(
            run("draw", "one", "--at", 0.21, "--tool", "spotlight", "--points", "0.25,0,0.375,0.5")
                .status())
        .isZero();

    // The spotlight leaves only the bar of the fours lit.
    List<Integer> held = Collections.nCopies(1 + 75, 4);
    assertThat(Classroom.numbersIn(clip("one", "--from", 0.2, "--to", 0.32)))
        .isEqualTo(Stream.concat(held.stream(), Stream.of(6, 7)).toList());
    assertThat(Classroom.numbersIn(clip("one", "--from", 0.2, "--to", 0.32, "--overlays", "none")))
        .containsExactly(5, 6, 7);
  }

  @Test
  void aClipHidesWhatIsFoundAndSaysSoUntilThatIsKept() {
    run(
        "add",
        Endoscopy.write(folder.resolve("one.mp4"), 5, Endoscopy.theatre(0, 1), Endoscopy.NAME));
    Path first = folder.resolve("first.mp4");

    assertThat(
            run("export clip", "one", "--from", 0, "--to", 4, "--overlays", "none", "--out", first)
                .err())
        .contains(
            "one: text at the top left is hidden.", "0:00–0:02, outside the body, is hidden.");
    List<BufferedImage> hidden = Classroom.frames(first);
    assertThat(hidden)
        .hasSize(20)
        .allMatch(each -> Endoscopy.brightest(each, Endoscopy.NAME_PLACE) < 30);

    assertThat(run("masks", "one", "--keep-text", 2).err()).contains("one has no text 2");
    JsonNode found =
        run("masks", "one", "--keep", "0-1", "--keep-text", 1, "--json")
            .json()
            .at("/cases/0/found");
    assertThat(found.toString())
        .contains(
            "\"kept\":true",
            "\"hidden\":[{\"start\":1.0,\"end\":2.1}],\"kept\":[{\"start\":0.0,\"end\":1.0}]");
    BufferedImage kept =
        Classroom.frames(clip("one", "--from", 0, "--to", 1, "--overlays", "none")).get(0);
    assertThat(Endoscopy.brightest(kept, Endoscopy.NAME_PLACE)).isGreaterThan(200);

    assertThat(
            run("masks", "one", "--keep-nothing", "--suggest", "--json")
                .json()
                .at("/cases/0/suggested")
                .toString())
        .isEqualTo("[{\"start\":0.0,\"end\":2.1}]");
  }

  @Test
  void soundIsDroppedUnlessItIsAskedFor() {
    run("add", NumberedVideos.fixture("beeps-aac.mp4"), "--id", "beeps");
    assertThat(Recording.open(List.of(clip("beeps", "--from", 1, "--to", 1.4))).hasSound())
        .isFalse();
    assertThat(
            Recording.open(List.of(clip("beeps", "--from", 1, "--to", 1.4, "--keep-sound")))
                .hasSound())
        .isTrue();
  }

  @Test
  void aNamePlantedEverywhereIsInNoExport() throws IOException {
    Path source = video(PLANTED + " 2024.mp4", 0, 1);
    // Overwrites the one tag that the file has, which names its encoder.
    String tagged =
        Pattern.compile("Lavf[\\d.]{7}")
            .matcher(Files.readString(source, ISO_8859_1))
            .replaceAll(PLANTED);
    assertThat(tagged).contains(PLANTED);
    Files.writeString(source, tagged, ISO_8859_1);
    String id = PLANTED + " 2024";
    run("add", source, "--trainee", "Dr " + PLANTED);
    run(
        "import phases",
        text("phases.txt", "Frame\tPhase\n0\tPreparation\n4\tClippingCutting\n"),
        "--case",
        id,
        "--rater",
        PLANTED + " senior");
    run("draw", id, "--at", 0.9, "--tool", "text", "--points", "0,0", "--text", PLANTED);
    String lesson = "How " + PLANTED + " clips";
    run(
        "lessons add",
        lesson,
        "--case",
        id,
        "--to",
        0.2,
        "--title",
        PLANTED.toUpperCase(Locale.ROOT) + "'s",
        "--notes",
        "See " + source);

    run(
        "export clip",
        id,
        "--from",
        0,
        "--to",
        1,
        "--title",
        PLANTED,
        "--out",
        folder.resolve("out/clip.mp4"));
    run("export lesson", lesson, "--overlays", "ribbon", "--out", folder.resolve("out/lesson.mp4"));
    run("export lesson", lesson, "--notes", "--out", folder.resolve("out/lesson.html"));
    run("export timeline", "--out", folder.resolve("out/timeline.svg"));
    run("export timeline", "--out", folder.resolve("out/timeline.png"));

    for (String name :
        List.of("clip.mp4", "lesson.mp4", "lesson.html", "timeline.svg", "timeline.png")) {
      String bytes = Files.readString(folder.resolve("out").resolve(name), ISO_8859_1);
      String embedded =
          Pattern.compile("class=\"piece\">([^<]+)")
              .matcher(bytes)
              .results()
              .map(piece -> new String(Base64.getDecoder().decode(piece.group(1)), ISO_8859_1))
              .collect(Collectors.joining());
      // Without zeros, so that it would be found in UTF-16 too.
      assertThat(
              (bytes + embedded)
                  .replace("\0", "")
                  .toLowerCase(Locale.ROOT)
                  .contains(PLANTED.toLowerCase(Locale.ROOT)))
          .as(name)
          .isFalse();
    }
    assertThat(folder.resolve("out/lesson.html"))
        .content()
        .contains("How [name] clips", "See [file]", "class=\"piece\"");
    assertThat(project().resolve("cache")).isDirectoryNotContaining("glob:**.mp4");

    run("export timeline", "--keep-names", "--out", folder.resolve("named.svg"));
    assertThat(folder.resolve("named.svg")).content().contains(id);
  }

  @Test
  void aBadExportSaysWhyAndWritesNothing() throws IOException {
    Path source = video("one.mp4", 0, 1);
    byte[] before = Files.readAllBytes(source);
    run("add", source);
    run("masks", "one", "--cut", "0.6-1");
    Path out = folder.resolve("clip.mp4");
    Map.of(
            List.of(0.4, 0.2, out), "must end after it starts",
            List.of(-1, 0.2, out), "so -1.0 is outside it",
            List.of(0, "NaN", out), "so NaN is outside it",
            List.of(0, 60, out), "runs from 0 to 1.0 seconds",
            List.of(0.7, 0.9, out), "is cut from the case",
            List.of(0, 0.2, folder.resolve("clip.avi")), "is written as .mp4",
            List.of(0, 0.2, source.resolve("clip.mp4")), "cannot be written",
            List.of(0, 0.2, source), "is never written to")
        .forEach(
            (given, why) -> {
              Ran ran =
                  run(
                      "export clip",
                      "one",
                      "--from",
                      given.get(0),
                      "--to",
                      given.get(1),
                      "--out",
                      given.get(2));
              assertThat(ran.status()).as(why).isEqualTo(2);
              assertThat(ran.err()).contains(why);
            });
    assertThat(out).doesNotExist();
    assertThat(source).hasBinaryContent(before);
  }

  @Test
  void aLessonIsBuiltEditedAndComparedFromTheCommandLine() throws IOException {
    run("add", video("one.mp4", 0, 2), video("two.mp4", 1, 4));
    run(
        "import phases",
        text("one-phase.txt", "Frame\tPhase\n0\tPreparation\n25\tClippingCutting\n"),
        text("two-phase.txt", "Frame\tPhase\n0\tClippingCutting\n50\tClippingCutting\n"),
        "--rater",
        "rater-a");

    run("lessons add", "Clipping", "--phase", "Clipping and cutting");
    run(
        "lessons edit",
        "clipping",
        "--clip",
        2,
        "--move-to",
        1,
        "--title",
        "Slow",
        "--to",
        3,
        "--ask-phase",
        1);
    assertThat(run("lessons edit", "Clipping", "--clip", 3, "--title", "x").err())
        .contains("has no clip 3");
    assertThat(run("lessons add", "Other").status()).isEqualTo(2);

    JsonNode lessons = run("lessons list", "--json").json();
    assertThat(lessons.findValuesAsText("case")).containsExactly("two", "one");
    assertThat(lessons.at("/lessons/0/clips/0").toString())
        .contains("\"end\":3.0", "\"title\":\"Slow\"", "Which phase is this?");
    assertThat(run("compare", "one", "two", "--json").json().get("phases").toString())
        .isEqualTo(
            "[{\"phase\":\"Preparation\",\"left\":1.0,\"right\":null,\"difference\":null},{\"phase\":\"ClippingCutting\",\"left\":1.0,\"right\":4.0,\"difference\":3.0}]");
    run("lessons edit", "Clipping", "--clip=2", "--from=0", "--ask", "0.5", "Why?", "Because.");
    run("lessons slide", "Clipping", "--text=Two clips stay");
    JsonNode paired = run("lessons edit", "Clipping", "--clip=1", "--pair", "--json").json();
    assertThat(paired.at("/clips/0/pair/1/questions/0/answer").asText()).isEqualTo("Because.");
    assertThat(paired.at("/clips/1/slide/text").asText()).isEqualTo("Two clips stay");
    run("lessons remove", "Clipping");
    assertThat(run("lessons list", "--json").json().get("lessons")).isEmpty();
  }

  private Path clip(String id, Object... options) {
    Path out = folder.resolve("clip.mp4");
    Ran ran =
        run(
            "export clip",
            Stream.concat(Stream.of(id, "--out", out, "--yes"), Stream.of(options)).toArray());
    assertThat(ran.status()).as(ran.err()).isZero();
    return out;
  }
}
