package org.preceptor.store.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.TISSUE;
import static org.preceptor.store.domain.Samples.track;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.Transition;
import org.preceptor.store.domain.Unit;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** Projects on users' disks hold documents like these, so they must go on being read. */
class DocumentsTest {
  @Test
  void aStoredAssessmentIsRead() {
    String stored =
        """
        {"rater": {"kind": "human", "name": "rater-a"},
         "scores": {"Respect for tissue": {"kind": "notAssessable"}},
         "overall": {"kind": "given", "value": 4}, "narrative": "Test text.",
         "comments": [{"time": {"micros": 1500000}, "end": null, "kind": "STRENGTH",
           "item": null, "text": "Here."}],
         "takeovers": [{"start": {"micros": 0}, "end": {"micros": 2000000}}],
         "decision": {"model": {"kind": "model", "name": "m"}, "original": "Draft.",
           "outcome": "EDITED"},
         "signedAt": "1970-01-01T00:00:00Z", "sawModelOutput": true}
        """;
    assertStoredAs(
        stored,
        Assessment.blank(RATER_A)
            .withScore(TISSUE, Score.NOT_ASSESSABLE)
            .withOverall(Score.of(4))
            .adopting(new Author.Model("m"), "Draft.")
            .withNarrative("Test text.")
            .afterSeeingModelOutput()
            .signed(Instant.EPOCH));
    assertThat(EarlierDocuments.lanesOf(stored))
        .extracting(LaneMarks::marks)
        .containsExactly(
            MarkSet.EMPTY.withComments(
                List.of(Comment.at(Time.ofSeconds(1.5), Comment.Kind.STRENGTH, "Here."))),
            MarkSet.EMPTY.withTakeovers(List.of(TimeRange.ofSeconds(0, 2))));
  }

  @Test
  void anAssessmentStoredWithoutTakeoversOrADecisionHasNone() {
    String stored =
        """
        {"rater": {"kind": "human", "name": "rater-a"}, "scores": {}, "overall": null,
         "narrative": "", "comments": [], "signedAt": null, "sawModelOutput": false}
        """;
    assertThat(Documents.read(stored, Assessment.class)).isEqualTo(Assessment.blank(RATER_A));
  }

  @Test
  void storedModelOutputIsRead() {
    String run =
        """
        {"model": {"kind": "model", "name": "m"},
         "track": {"segments": [{"phase": "a", "confidence": 0.5,
           "range": {"start": {"micros": 0}, "end": {"micros": 2000000}}}]},
         "attention": [{"range": {"start": {"micros": 0}, "end": {"micros": 2000000}},
           "phases": {"a": 1.0}, "transitions": {}, "units": {"hook": 0.25}}],
         "cautions": ["Unfamiliar."]}
        """;
    String report =
        """
        {"model": {"kind": "model", "name": "m"}, "text": "Draft.", "scores": {"a": 3.5},
         "overall": null, "cautions": ["Few cases."]}
        """;
    TimeRange range = TimeRange.ofSeconds(0, 2);
    Author.Model model = new Author.Model("m");
    assertStoredAs(
        run,
        new PhaseRun(
            model,
            track(new Segment("a", range, OptionalDouble.of(0.5))),
            List.of(new Attention(range, Map.of("a", 1.0), Map.of(), Map.of("hook", 0.25))),
            List.of("Unfamiliar.")));
    assertThat(
            Documents.read(run.replaceFirst(",\\s*\"cautions.*]", ""), PhaseRun.class).cautions())
        .isEmpty();
    assertStoredAs(
        report,
        new DraftReport(
            model,
            "Draft.",
            Map.of("a", 3.5),
            OptionalDouble.empty(),
            List.of("Few cases."),
            List.of(),
            List.of(),
            false,
            List.of()));
    assertStoredAs(
        """
        {"author": {"kind": "synthetic"}, "track": {"segments": []},
         "begunFrom": {"kind": "model", "name": "m"}}
        """,
        new AuthoredTrack(new Author.Generator(), Track.EMPTY, Optional.of(model)));
  }

  @Test
  void aTrackThatNamesNoOriginOwesNothingToAModel() {
    String track = "{\"author\": {\"kind\": \"synthetic\"}, \"track\": {\"segments\": []}}";

    assertThat(Documents.read(track, AuthoredTrack.class).begunFrom()).isEmpty();
  }

  @Test
  void storedDefinitionsAreRead() {
    String procedure =
        """
        {"id": "p", "version": 1, "name": "P", "describedBy": "A test.", "synthetic": true,
         "phases": [{"id": "a", "name": "A", "colour": "#000000", "key": "1", "description": "x"},
           {"id": "b", "name": "B", "colour": "#FFFFFF", "key": null, "description": "y"}],
         "transitions": [{"from": "a", "to": "b", "description": "z"}],
         "units": [{"name": "u", "description": "v", "phases": ["a"]}]}
        """;
    String rubric =
        """
        {"id": "r", "version": 1, "name": "R", "scale": {"min": 1, "max": 3}, "source": "A test.",
         "items": [{"name": "a", "aliases": ["b"], "anchors": {"1": "Low."}}],
         "overall": {"name": "Overall", "aliases": [], "anchors": {}}}
        """;
    List<Phase> phases =
        List.of(
            new Phase("a", "A", "#000000", Optional.of("1"), "x"),
            new Phase("b", "B", "#FFFFFF", Optional.empty(), "y"));
    assertStoredAs(
        procedure,
        new Procedure(
            "p",
            1,
            "P",
            phases,
            List.of(new Transition("a", "b", "z")),
            List.of(new Unit("u", "v", List.of("a"))),
            "A test.",
            true));
    assertStoredAs(
        rubric,
        new Rubric(
            "r",
            1,
            "R",
            new Scale(1, 3),
            List.of(new RubricItem("a", List.of("b"), Map.of(1, "Low."))),
            new RubricItem("Overall", List.of(), Map.of()),
            "A test."));
  }

  private static void assertStoredAs(String document, Object value) {
    assertThat(Documents.read(document, value.getClass())).isEqualTo(value);
    assertThat(Documents.read(Documents.write(value), value.getClass())).isEqualTo(value);
  }
}
