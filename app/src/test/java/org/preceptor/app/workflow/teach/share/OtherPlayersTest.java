package org.preceptor.app.workflow.teach.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.preceptor.app.workflow.teach.redact.Classroom.CALOT;
import static org.preceptor.app.workflow.teach.redact.Classroom.CLIPPING;
import static org.preceptor.app.workflow.teach.redact.Classroom.phase;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.report.Report;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.teach.redact.InAClassroom;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.InputFiles;

/**
 * Exports in the programs that they are for. It needs {@code mpv} and {@code chromium} on the PATH.
 */
@Tag("slow")
class OtherPlayersTest extends InAClassroom {
  private static final Monitor UNWATCHED = (activity, fraction) -> {};

  /** Frames 7 to 18, less the cut 8 to 11, with the lowest bit masked. */
  private static final List<Integer> EXPORTED = List.of(6, 12, 12, 14, 14, 16, 16, 18);

  /** Seeks, and reads the bars of the picture that lies between two shares of the video's width. */
  private static final String READER =
      """
      var player = document.querySelector('video');
      var when = name => new Promise((done, fail) => {
        player.addEventListener(name, done, {once: true});
        player.addEventListener('error', () => fail(player.error.message), {once: true});
      });
      var ready = async () => { while (player.readyState < 2 || player.seeking) await when(player.seeking ? 'seeked' : 'loadeddata'); };
      var bars = async () => {
        await ready();
        const pen = new OffscreenCanvas(128, 64).getContext('2d', {willReadFrequently: true});
        pen.drawImage(player, 0, 0, 128, 64);
        return [...Array(8).keys()].reduce((sum, bit) => sum + (pen.getImageData(16 * bit + 8, 22, 1, 1).data[1] > 128 ? 1 << bit : 0), 0);
      };
      var barsAt = async seconds => { await ready(); player.currentTime = seconds; return bars(); };
      """;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void mpvShowsExactlyTheChosenFrames(boolean sound) throws Exception {
    Path pictures = folder.resolve("pictures");
    Process mpv =
        new ProcessBuilder(
                "mpv",
                "--no-config",
                "--really-quiet",
                "--ao=null",
                "--framedrop=no",
                "--vo=image",
                "--vo-image-format=png",
                "--vo-image-outdir=" + pictures,
                clip(sound).toString())
            .inheritIO()
            .redirectInput(ProcessBuilder.Redirect.PIPE)
            .start();
    assertThat(mpv.waitFor()).isZero();

    List<Integer> shown = new ArrayList<>();
    for (Path picture : InputFiles.under(pictures, name -> true, "pictures")) {
      shown.add(NumberedVideos.numberIn(ImageIO.read(picture.toFile())));
    }
    assertThat(shown).isEqualTo(EXPORTED);
  }

  @Test
  void chromiumPlaysAClipFromItsFirstFrameToItsLast() throws Exception {
    Path page = folder.resolve("clip.html");
    AtomicFile.write(
        page,
        "<video src=\"data:video/mp4;base64,"
            + Base64.getEncoder().encodeToString(Files.readAllBytes(clip(false)))
            + "\"></video>");
    try (Chromium browser = new Chromium(folder.resolve("profile"))) {
      browser.open(page);
      browser.evaluate(READER);

      assertThat(browser.evaluate("barsAt(0)").asInt()).isEqualTo(6);
      assertThat(browser.evaluate("player.play(); when('ended').then(bars)").asInt()).isEqualTo(18);
      assertThat(browser.evaluate("player.duration").asDouble()).isCloseTo(0.32, within(0.001));
      for (int frame = 0; frame < EXPORTED.size(); frame++) {
        assertThat(browser.evaluate("barsAt(%s)".formatted((frame + 0.5) / 25)).asInt())
            .isEqualTo(EXPORTED.get(frame));
      }
    }
  }

  @Test
  void eachClipOnATraineesPagePlaysOffline() throws Exception {
    Case subject = room.add("reviewed", 125);
    room.rate(
        subject,
        3,
        Comment.at(Time.ZERO, Comment.Kind.STRENGTH, "<img src=x>"),
        Comment.at(Time.ofSeconds(1), Comment.Kind.IMPROVE, ""));
    Path page = folder.resolve("feedback.html");
    new ExportFeedback(room.project, false)
        .write(
            Report.unsigned(room.project.store().work().on(subject.id())),
            Destination.of(room.project, page, Destination.AGREED),
            (activity, done) -> {});

    try (Chromium browser = new Chromium(folder.resolve("profile"))) {
      browser.open(page);

      // Each runs from the start until 3 s after its comment.
      assertThat(
              browser.evaluate(
                  "Promise.all([...document.querySelectorAll('video')].map(each =>"
                      + " each.play().then(() => Math.round(each.duration))))"))
          .map(JsonNode::asInt)
          .containsExactly(3, 4);
      assertThat(browser.evaluate("document.images.length").asInt()).isZero();
    }
  }

  @Test
  void aLessonsPageStopsToAskAndThenPlaysOn() throws Exception {
    Clip clip =
        Clip.whole(room.add("operation", 25))
            .asking(Question.of(Time.ofSeconds(0.4), "Why?", "Because."));
    Path page = folder.resolve("lesson.html");
    new ExportLesson(room.project, new ShareOptions(Set.of(), false, false, false))
        .write(
            Lesson.create("L").adding(List.of(clip)),
            Destination.of(room.project, page, Destination.AGREED),
            UNWATCHED);
    String asked = "document.querySelector('main').innerText";

    try (Chromium browser = new Chromium(folder.resolve("profile"))) {
      browser.open(page);
      browser.evaluate(READER);
      assertThat(browser.evaluate(asked).asText()).doesNotContain("Why?");
      assertThat(browser.evaluate("player.play(); when('seeked').then(bars)").asInt())
          .isEqualTo(10);
      assertThat(browser.evaluate(asked).asText()).contains("Why?").doesNotContain("Because.");
      browser.click("summary", 0.1);
      assertThat(browser.evaluate(asked).asText()).contains("Because.");
      assertThat(
              browser
                  .evaluate("document.querySelector('.resume').click(); when('ended').then(bars)")
                  .asInt())
          .isEqualTo(24);
      assertThat(browser.evaluate(asked).asText()).doesNotContain("Why?");
      assertThat(browser.events("Runtime.exceptionThrown")).isEmpty();
    }
  }

  @Test
  void aLessonsPageWorksOfflineAndKeepsMarkupAsText() throws Exception {
    String markup =
        "</title></text><script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"
            + " <!--video--> {{title}} & \"Q\"";
    Case subject = room.add("operation", 100, phase(CALOT, 0, 3), phase(CLIPPING, 3, 4));
    Lesson lesson =
        Lesson.create(markup)
            .adding(
                List.of(
                    Clip.of(subject.id(), TimeRange.ofSeconds(0.4, 1.4), markup).withNotes(markup),
                    Clip.of(subject.id(), TimeRange.ofSeconds(2.8, 3.8), "Second")));
    Path page = folder.resolve("alone/lesson.html");
    new ExportLesson(room.project, new ShareOptions(Overlay.USUAL, false, false, true))
        .write(lesson, Destination.of(room.project, page, Destination.AGREED), UNWATCHED);

    try (Chromium browser = new Chromium(folder.resolve("profile"))) {
      browser.open(page);
      browser.evaluate(READER);

      assertThat(
              browser.evaluate(
                  "[document.title, ...['h1', '.clip', '.notes'].map(each =>"
                      + " document.querySelector(each).textContent)]"))
          .map(JsonNode::asText)
          .containsExactly(markup, markup, "1. " + markup, markup);
      assertThat(
              browser.evaluate("[navigator.onLine, 'ran' in window, document.images.length > 0]"))
          .map(JsonNode::asBoolean)
          .containsOnly(false);
      assertThat(browser.evaluate("barsAt(0)").asInt()).isEqualTo(10);
      // 0.31 of 2 s is frame 15 of the first clip, which starts at frame 10.
      browser.click("#timeline", 0.31);
      assertThat(browser.evaluate("bars()").asInt()).isEqualTo(25);
      browser.click("li:last-child .phase:last-child", 0.5);
      assertThat(browser.evaluate("bars()").asInt()).isEqualTo(75);
      assertThat(browser.evaluate("player.play(); when('ended').then(bars)").asInt()).isEqualTo(94);
      assertThat(
              browser.evaluate("document.querySelector('.phase.now .name').textContent").asText())
          .isEqualTo("Clipping and cutting");

      assertThat(browser.events("Network.requestWillBeSent"))
          .map(request -> request.at("/request/url").asText())
          .filteredOn(url -> !url.matches("(blob|data):.*"))
          .containsExactly(page.toUri().toString());
      assertThat(browser.events("Runtime.exceptionThrown")).isEmpty();
      assertThat(browser.events("Log.entryAdded")).isEmpty();
    }
  }

  private Path clip(boolean sound) {
    Case subject = room.add("operation", 25, phase(CALOT, 0, 1));
    room.redact(
        subject,
        Redaction.masking(new Mask(new Spot(0, 0), new Spot(0.125, 0.5)))
            .plus(Redaction.cutting(TimeRange.ofSeconds(0.32, 0.48))));
    Path file = folder.resolve("clip.mp4");
    new ExportClip(room.project, new ShareOptions(Overlay.USUAL, sound, false, false))
        .write(
            Clip.of(subject.id(), TimeRange.ofSeconds(0.28, 0.76), ""),
            Destination.of(room.project, file, Destination.AGREED),
            UNWATCHED);
    return file;
  }
}
