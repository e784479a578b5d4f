package org.preceptor.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.api.Store;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.history.Revision;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonSlide;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Question;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.json.Documents;

class SqliteTeachingTest {
  private static final Author EDITOR = new Author.Person("rater-a");
  private static final TimeRange RANGE = TimeRange.ofSeconds(1, 2);
  private static final Mask CORNER = new Mask(new Spot(0, 0), new Spot(0.5, 0.25));
  private static final Stroke LABEL =
      new Stroke(
          Time.ofSeconds(1),
          Stroke.Tool.TEXT,
          Stroke.Ink.CYAN,
          List.of(new Spot(0.5, 0.25)),
          "Duct");

  private final Case subject =
      Case.create(
          new CaseLabel("one"),
          Definitions.procedure("cholecystectomy"),
          Definitions.rubric("osats"));
  @TempDir Path folder;

  @Test
  void aProjectFromBeforeLessonsIsUpgradedAndKeepsThem() {
    try (Database old = new Database(folder.resolve("project.db"))) {
      new Migrations(Migrations.released().subList(0, 2))
          .apply(old, folder.resolve("project.db"), folder);
    }
    Lesson lesson = Lesson.create("Clips").adding(List.of(Clip.of(subject.id(), RANGE, "First")));
    try (Store store = open()) {
      store.teaching().save(lesson, EDITOR);
      store.teaching().save(lesson.withTitle("Clipping"), EDITOR);
    }
    try (Store store = open()) {
      assertThat(store.teaching().lessons()).containsExactly(lesson.withTitle("Clipping"));
    }
  }

  @Test
  void slidesPairsAndOwnQuestionsAreKeptAndGoWithAPurgedCase() {
    try (Store store = open()) {
      store.cases().save(subject, EDITOR);
      UUID picture = store.teaching().addPicture(new byte[] {1, 2});
      UUID other = store.teaching().addPicture(new byte[] {3});
      Clip left =
          Clip.of(CaseId.parse(UUID.randomUUID().toString()), RANGE, "")
              .asking(Question.of(RANGE.start(), "Why?", "Because."));
      Lesson lesson =
          Lesson.create("L")
              .adding(
                  List.of(
                      LessonSlide.BLANK.withPicture(Optional.of(picture)),
                      left,
                      ClipPair.of(left, Clip.of(subject.id(), RANGE, ""))));
      store.teaching().save(lesson, EDITOR);
      store
          .teaching()
          .save(
              Lesson.create("M").adding(List.of(LessonSlide.BLANK.withPicture(Optional.of(other)))),
              EDITOR);

      assertThat(store.teaching().lessons()).startsWith(lesson);
      assertThatThrownBy(() -> store.bin().delete(subject.id(), EDITOR))
          .hasMessageContaining("is in the lesson");
      store.teaching().delete(lesson, EDITOR);
      store.bin().delete(subject.id(), EDITOR);
      store.bin().purge(subject.id(), EDITOR);
      assertThat(store.teaching().picture(picture)).isEmpty();
      assertThat(store.teaching().picture(other).orElseThrow()).containsExactly(3);
    }
  }

  @Test
  void aTitleIsTakenUntilItsLessonIsDeleted() {
    try (Store store = open()) {
      Lesson first = Lesson.create("Clipping");
      Lesson second = Lesson.create("CLIPPING");
      store.teaching().save(first, EDITOR);
      assertThatThrownBy(() -> store.teaching().save(second, EDITOR))
          .hasMessageContaining("already a lesson");
      store.teaching().delete(first, EDITOR);
      store.teaching().save(second, EDITOR);
      assertThat(store.teaching().lessons()).containsExactly(second);
    }
  }

  @Test
  void masksAndDrawingsAreRevisionsOfTheirCaseAndAreNotSavedTwice() {
    try (Store store = open()) {
      store.cases().save(subject, EDITOR);
      for (int time = 0; time < 2; time++) {
        store.teaching().save(subject.id(), Redaction.masking(CORNER), EDITOR);
        store.teaching().save(subject.id(), Sketchbook.EMPTY.with(LABEL), EDITOR);
      }
      assertThat(store.teaching().redaction(subject.id()).masks()).containsExactly(CORNER);
      assertThat(store.teaching().sketchbook(subject.id()).strokes()).containsExactly(LABEL);
      assertThat(store.work().history(subject.id()))
          .extracting(Revision::kind)
          .containsExactly(Revision.Kind.CASE, Revision.Kind.REDACTION, Revision.Kind.DRAWINGS);
    }
  }

  @Test
  void aKeyKeepsItsNumber() {
    try (Store store = open()) {
      store.teaching().number("Trainee", List.of("b", "b", "c"));
      assertThat(store.teaching().number("Trainee", List.of("a", "c")))
          .isEqualTo(Map.of("b", 1, "c", 2, "a", 3));
      assertThat(store.teaching().number("Rater", List.of("c"))).isEqualTo(Map.of("c", 1));
    }
  }

  @Test
  void storedDocumentsGoOnBeingRead() {
    String range = "{\"start\": {\"micros\": 1000000}, \"end\": {\"micros\": 2000000}}";
    String redaction =
        """
        {"masks": [{"topLeft": {"x": 0, "y": 0}, "bottomRight": {"x": 0.5, "y": 0.25}}],
         "cuts": [%1$s], "blanks": [%1$s]}
        """;
    String drawings =
        """
        {"strokes": [{"moment": {"micros": 1000000}, "tool": "TEXT", "ink": "CYAN",
                      "path": [{"x": 0.5, "y": 0.25}], "text": "Duct"}]}
        """;
    String lesson =
        """
        {"id": "%1$s", "title": "L", "clips": [{"subject": {"value": "%1$s"}, "range": %2$s,
         "title": "T", "notes": "N", "questions": [{"moment": {"micros": 1000000}, "kind": "WHAT_NEXT"}]}]}
        """;
    assertThat(Documents.read(redaction.formatted(range), Redaction.class))
        .isEqualTo(new Redaction(List.of(CORNER), List.of(RANGE), List.of(RANGE)));
    assertThat(Documents.read(drawings, Sketchbook.class).strokes()).containsExactly(LABEL);
    assertThat(Documents.read(lesson.formatted(subject.id(), range), Lesson.class).clips())
        .containsExactly(
            new Clip(
                subject.id(),
                RANGE,
                "T",
                "N",
                List.of(new Question(RANGE.start(), Question.Kind.WHAT_NEXT))));
  }

  private Store open() {
    return SqliteStore.open(folder.resolve("project.db"), folder, Clock.systemUTC());
  }

  @Test
  void aMaskInAPackageThatGivesNoTimeLastsThroughout() {
    String sent = "{\"topLeft\": {\"x\": 0, \"y\": 0}, \"bottomRight\": {\"x\": 0.5, \"y\": 0.25}}";
    assertThat(Documents.readForeign(sent, Mask.class)).isEqualTo(CORNER);
  }

  @Test
  void aStoredScreeningIsRead() {
    String stored =
        """
        {"videos": ["f"], "procedure": "p", "method": "COLOUR_AND_ENCODER",
         "found": {"masks": [{"topLeft": {"x": 0, "y": 0}, "bottomRight": {"x": 0.5, "y": 0.25},
                              "during": %1$s}], "cuts": [], "blanks": [%1$s]},
         "kept": {"masks": [], "cuts": [], "blanks": [%1$s]}}
        """
            .formatted("{\"start\": {\"micros\": 1000000}, \"end\": {\"micros\": 2000000}}");

    assertThat(Documents.read(stored, Screening.class).hidden())
        .isEqualTo(
            Redaction.masking(
                new Mask(CORNER.topLeft(), CORNER.bottomRight(), Optional.of(RANGE))));
  }
}
