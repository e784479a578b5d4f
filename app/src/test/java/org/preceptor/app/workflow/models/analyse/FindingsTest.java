package org.preceptor.app.workflow.models.analyse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.linesOf;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.files.Folders;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.workflow.exchange.ExportMarks;
import org.preceptor.app.workflow.exchange.ExportPhases;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.Ward;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.inference.api.Calibration;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.PhaseEvidence;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.Sightings;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** A synthetic finding in a video of four seconds: two phases, and a hook in the middle two. */
class FindingsTest {
  private static final long SECOND = 1_000_000;
  private static final Author.Model MODEL = new Author.Model("timer");
  private static final String FIRST = "Preparation";
  private static final String NEXT = "CalotTriangleDissection";

  @TempDir Path folder;
  @AutoClose private Ward ward;
  private Case subject;
  private SavedModel model;

  @BeforeEach
  void open() throws IOException {
    ward = new Ward(folder.resolve("project"));
    Path video = NumberedVideos.write(folder.resolve("a.mp4"), 0, 100);
    VideoPart part = new VideoPart(video, "a", Time.ofSeconds(4), 100, 128, 64);
    subject = ward.save(ward.withoutVideo("a").withParts(List.of(part)));
    model = ward.trained(MODEL.name(), ModelTask.PHASES);
  }

  @Test
  void whatAModelSawBecomesItsOwnMarksAndNeverTheReference() {
    CaseWork work = store(Optional.empty());

    assertThat(work.marksBy(MODEL).marks())
        .containsExactly(
            Mark.over(new LaneLabel("instruments", "Hook"), TimeRange.ofSeconds(1, 3)));
    assertThat(work.reference().marks().isEmpty()).isTrue();
  }

  @Test
  void confidenceShowsOnlyOnceCalibratedAndNotForAStrangeCase() {
    assertThat(confidence(store(Optional.empty()))).isEmpty();

    // Odds of 9 to 1, under a slope of a half, are 3 to 1.
    model.card().withFindings(new Calibration(0.5, 0).figures(), List.of()).write(model.folder());
    assertThat(confidence(store(Optional.empty()))).hasValueCloseTo(0.75, within(1e-9));

    assertThat(confidence(store(Optional.empty(), "Unfamiliar."))).isEmpty();
  }

  @Test
  void aGuidedTimelineHoldsTheRatersPhasesExactlyAndLeavesThemAlone() {
    Track marked = Track.EMPTY.set(TimeRange.ofSeconds(2.2, 2.24), FIRST);
    ward.project.store().work().save(subject.id(), new AuthoredTrack(Ward.RATER, marked));

    CaseWork work = store(Optional.of(new Author.Person("RATER-A")));

    assertThat(work.trackBy(MODEL).orElseThrow().segments())
        .containsExactly(
            new Segment(FIRST, TimeRange.ofSeconds(0, 3)),
            new Segment(NEXT, TimeRange.ofSeconds(3, 4)));
    assertThat(work.cautionsOf(MODEL)).singleElement().asString().contains("as given");
    assertThat(work.trackBy(Ward.RATER)).hasValue(marked);
  }

  @Test
  void aGuideWhoHasMarkedNothingIsRefused() {
    assertThatThrownBy(() -> store(Optional.of(new Author.Person("rater-b"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("\"rater-b\" has marked no phase");
  }

  @Test
  void sightingsAreExportedAtTheFramesThatWereSeenHoweverUnlikely() {
    store(Optional.empty());
    Runnable export =
        () ->
            new ExportMarks(ward.project)
                .run(
                    new ExportPhases.Request(
                        "timer",
                        "sightings",
                        Destination.of(folder.resolve("out"), Destination.AGREED),
                        Optional.empty(),
                        Optional.empty()));

    export.run();

    // Half a second in, the frame that began at 0.48 s is showing.

    assertThat(linesOf(folder.resolve("out/a-sightings.csv")))
        .containsExactly(
            "time,label,probability,x,y",
            "0.48,Hook,0,0.5,0.5",
            "1.48,Hook,0.75,0.25,0.5",
            "2.48,Hook,1,0.5,0.5",
            "3.48,Hook,0.25,0.5,0.5");

    Folders.discard(ward.project.derived());
    assertThatThrownBy(export::run).hasMessageContaining("Analyse it with timer again");
  }

  @Test
  void aRingMovesBetweenTheSamplesThatHaveItsUnit() {
    Sightings seen = found().sightings().orElseThrow();

    assertThat(seen.inViewAt(900_000)).isEmpty();
    assertThat(seen.inViewAt(1_100_000)).extracting(Sightings.Sighting::x).containsExactly(0.25);
    assertThat(seen.inViewAt(2_000_000)).extracting(Sightings.Sighting::x).containsExactly(0.375);
  }

  private static OptionalDouble confidence(CaseWork work) {
    return work.trackBy(MODEL).orElseThrow().segments().get(0).confidence();
  }

  private CaseWork store(Optional<Author.Person> guide, String... warnings) {
    AnalysisRequest request =
        new AnalysisRequest(Optional.empty(), Map.of(), Causality.ALLOWED, Map.of(), guide);
    new Findings(AnalysisPlan.of(request, ward.project), ward.project, AnalyseCases.Listener.NONE)
        .event(new JobEvent.Timeline("a", found(warnings)));
    return ward.project.store().work().on(subject.id());
  }

  private static PhaseFindings found(String... warnings) {
    float[] first = {0, -3};
    float[] next = {-3, 0};
    return new PhaseFindings(
        List.of(
            new PredictedSegment(FIRST, 0, 2 * SECOND, 0.9, Map.of(), Map.of(), Map.of()),
            new PredictedSegment(NEXT, 2 * SECOND, 4 * SECOND, 0.9, Map.of(), Map.of(), Map.of())),
        List.of(warnings),
        Optional.of(
            new Sightings(
                new Rate(1),
                List.of("hook"),
                new float[] {0, .5f, .5f, .75f, .25f, .5f, 1, .5f, .5f, .25f, .5f, .5f})),
        Optional.of(
            new PhaseEvidence(
                List.of(FIRST, NEXT),
                new long[] {0, SECOND, 2 * SECOND, 3 * SECOND, 4 * SECOND},
                new float[][] {first, first, next, next},
                new double[4],
                new PhaseEvidence.Prices(1, new double[2][2], 1),
                new byte[][] {{9, 0}, {9, 0}, {9, 0}, {0, 9}})));
  }
}
