package org.preceptor.app.workflow.teach.redact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.app.workflow.teach.redact.Endoscopy.NAME;
import static org.preceptor.app.workflow.teach.redact.Endoscopy.NAME_PLACE;
import static org.preceptor.app.workflow.teach.redact.Endoscopy.brightest;
import static org.preceptor.app.workflow.teach.redact.Endoscopy.theatre;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.preceptor.app.files.Folders;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.benchmark.packages.MergePackages;
import org.preceptor.app.workflow.benchmark.packages.PackageExtra;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.MarkUp;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

class ScreenVideosTest extends InAClassroom {
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final Rectangle MIDDLE = new Rectangle(120, 60, 80, 30);
  private static final int BLACK = 30;

  @Test
  void aCopyOfAVideoThatNobodyHasLookedAtLacksTheNameAndTheTheatre() {
    Case subject = add(8, theatre(4, 4.2), NAME);

    List<BufferedImage> frames =
        Classroom.frames(videos().copy(subject, folder.resolve("out"), QUIET).get(0));

    assertThat(frames).hasSize(40).allMatch(each -> each.getWidth() == Endoscopy.SIZE.width());
    assertThat(frames).allMatch(each -> brightest(each, NAME_PLACE) < BLACK);
    // The one frame is sampled at 4.1 s. With 1.2 s on each side, that touches frames 14 to 26.
    assertThat(IntStream.range(0, 40).filter(each -> brightest(frames.get(each), MIDDLE) < BLACK))
        .isEqualTo(IntStream.rangeClosed(14, 26).boxed().toList());
  }

  @Test
  void theCircleHighlightsAndAStillInstrumentAreNotText() {
    assertThat(screen(add(6)).found()).isEqualTo(Redaction.NONE);
  }

  @Test
  void colouredTextIsMaskedOnlyAroundTheTimeForWhichItShows() {
    Case subject = add(20, Endoscopy.text("Testname, Jane", Color.GREEN, 120, 80).during(15, 18));

    Mask mask = screen(subject).found().masks().get(0);
    List<BufferedImage> frames =
        Classroom.frames(videos().copy(subject, folder.resolve("out"), QUIET).get(0));

    assertThat(mask.during()).contains(TimeRange.ofSeconds(5, 20));
    Rectangle place = new Rectangle(120, 69, 90, 14);
    assertThat(brightest(frames.get(0), place)).isGreaterThan(100);
    assertThat(frames.subList(75, 90)).allMatch(each -> brightest(each, place) < BLACK);
  }

  @Test
  void theRunningDigitsOfAClockAreMaskedWithTheNameBesideThem() {
    Endoscopy.Overprint clock =
        (graphics, seconds) ->
            Endoscopy.text("Wu Li 10:41:0" + (int) seconds, Color.YELLOW, 6, 170)
                .paint(graphics, seconds);

    assertThat(screen(add(6, clock)).found().masks())
        .singleElement()
        .satisfies(mask -> assertThat(mask.topLeft().x()).isZero())
        .satisfies(mask -> assertThat(mask.bottomRight().x() * 320).isGreaterThan(100));
  }

  @Test
  void aTitleCardIsHiddenThoughItIsNearlyBlack() {
    Endoscopy.Overprint card =
        (graphics, seconds) -> {
          Endoscopy.filled(Color.BLACK).paint(graphics, seconds);
          NAME.paint(graphics, seconds);
        };
    assertThat(screen(add(6, card.during(0, 1))).found().blanks())
        .containsExactly(TimeRange.ofSeconds(0, 2.1));
  }

  @Test
  void aFixedCameraOnABenchIsNotOutsideABodyButItsTextIsMasked() {
    Screening screening = screen(add(4, theatre(0, 4), NAME));

    assertThat(screening.method()).isEqualTo(Screening.Method.NONE);
    assertThat(screening.found().blanks()).isEmpty();
    assertThat(screening.found().masks()).hasSize(1);
  }

  @Test
  void theProcedureHasASayAndAnotherIsScreenedAfresh() {
    Case subject = add(6, theatre(0, 1));
    assertThat(screen(subject).found().blanks()).hasSize(1);

    Case eye = subject.withProcedure(Definitions.procedure("cataract-surgery"));
    assertThat(videos().isUnscreened(eye)).isTrue();
    assertThat(screen(eye).found().blanks()).isEmpty();
  }

  @Test
  void whatIsKeptOutlastsTheCacheButDoesNotPassToAnotherVideo() {
    Case subject = add(8, theatre(0, 1), theatre(7, 8));
    screen(subject);
    new MarkUp(room.project, subject.id(), Classroom.RATER)
        .review(old -> old.keeping(Redaction.blanking(TimeRange.ofSeconds(0, 3))));
    Folders.discard(room.project.cache());

    Monitor noSecondSearch = (activity, fraction) -> Assertions.fail("It was searched again");
    assertThat(videos().hidden(subject, noSecondSearch).blanks())
        .containsExactly(TimeRange.ofSeconds(5.9, 8));

    Path other = Endoscopy.write(folder.resolve("other.mp4"), 8, theatre(0, 1));
    assertThat(
            videos()
                .hidden(subject.withParts(List.of(VideoFile.open(other).asPart())), QUIET)
                .blanks())
        .containsExactly(TimeRange.ofSeconds(0, 2.1));
  }

  @Test
  void aSearchThatIsCutShortOrCannotReadTheVideoLeavesTheCaseUnscreened() throws IOException {
    Case subject = add(4, NAME);
    Monitor halfway =
        (activity, fraction) -> {
          if (fraction > 0.5) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> videos().open(subject, halfway))
        .isInstanceOf(CancellationException.class);
    Files.delete(subject.parts().get(0).path());

    assertThat(new ScreenVideos(room.project, Optional.empty()).all(List.of(subject.id()), QUIET))
        .hasSize(1);
    assertThat(videos().isUnscreened(subject)).isTrue();
    assertThatThrownBy(() -> videos().hidden(subject, QUIET)).isInstanceOf(BadInputException.class);
  }

  @Test
  void anEncoderThatArrivesLaterAddsWhatHasTheColourOfTissue() {
    Case subject = add(12, theatre(0, 1));
    screen(subject);
    UnusualScenes encoder =
        (any, usual, monitor) -> {
          assertThat(usual).isEqualTo(IntStream.range(2, 12).boxed().toList());
          return IntStream.range(0, 12).mapToObj(second -> second == 8 ? 0.6 : 0.1).toList();
        };

    new ScreenVideos(room.project, Optional.of(encoder)).all(List.of(subject.id()), QUIET);

    assertThat(videos().hidden(subject, QUIET).blanks())
        .containsExactly(TimeRange.ofSeconds(0, 2.1), TimeRange.ofSeconds(6.5, 10.5));
  }

  @Test
  void anEncoderThatFailsLeavesWhatColourFoundAndSaysSo() {
    Case subject = add(4, theatre(0, 1));
    UnusualScenes damaged =
        (any, usual, monitor) -> {
          throw new BadInputException("The weights are damaged.");
        };

    Screening screening = new ScreenVideos(room.project, Optional.of(damaged)).one(subject, QUIET);

    assertThat(screening.hidden().blanks()).containsExactly(TimeRange.ofSeconds(0, 2.1));
    assertThat(new ScreeningSummary(room.project).of(List.of(Clip.whole(subject))))
        .anyMatch(line -> line.endsWith("by colour alone."));
  }

  @Test
  void stillsOfAnUnscreenedVideoAreScreenedByThemselves() throws IOException {
    Case subject = add(16, theatre(0, 6), NAME);

    Map<Time, byte[]> stills = videos().stills(subject, List.of(Time.ZERO, Time.ofSeconds(12)));

    assertThat(stills).containsOnlyKeys(Time.ofSeconds(12));
    BufferedImage still = ImageIO.read(new ByteArrayInputStream(stills.get(Time.ofSeconds(12))));
    assertThat(brightest(still, NAME_PLACE)).isLessThan(BLACK);
    assertThat(videos().isUnscreened(subject)).isTrue();
  }

  @Test
  void anOriginalWithSomethingToHideDoesNotGoIntoAPackage() {
    Case subject = add(4, NAME);
    Path file = folder.resolve("cases" + SendPackage.ENDING);

    new SendPackage(room.project)
        .toRater(
            new SendPackage.Request(
                Classroom.RATER,
                Optional.of(List.of(subject)),
                Set.of(PackageExtra.ORIGINALS),
                Destination.of(room.project, file, Destination.AGREED)),
            QUIET);

    try (Project laptop = MergePackages.projectFor(file, folder.resolve("laptop"))) {
      new MergePackages(laptop, Classroom.RATER).merge(List.of(file), QUIET);
      assertThat(Classroom.frames(laptop.store().cases().all().get(0).parts().get(0).path()))
          .hasSize(20)
          .allMatch(each -> brightest(each, NAME_PLACE) < BLACK);
    }
  }

  private Case add(int seconds, Endoscopy.Overprint... layers) {
    return room.add("one", Endoscopy.write(folder.resolve("one.mp4"), seconds, layers));
  }

  private Screening screen(Case subject) {
    return new ScreenVideos(room.project, Optional.empty()).one(subject, QUIET);
  }

  private RedactedVideos videos() {
    return new RedactedVideos(room.project);
  }
}
