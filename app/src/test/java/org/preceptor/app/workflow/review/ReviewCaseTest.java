package org.preceptor.app.workflow.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.home.Home;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.cases.ListCases;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class ReviewCaseTest {
  private static final Instant NOW = Instant.parse("2026-03-04T05:06:07Z");
  private static final Author.Person RATER = new Author.Person("rater-a");
  private static final Rubric OSATS = Definitions.rubric("osats");

  @TempDir Path folder;
  private Project project;
  private ReviewCase review;

  @BeforeEach
  void open() {
    Case subject = Case.create(new CaseLabel("a"), Definitions.procedure("cholecystectomy"), OSATS);
    project = Project.create(folder, subject.procedure(), OSATS);
    project.store().cases().save(subject, RATER);
    Autosave saves = new Autosave(project, new Home(folder.resolve("home")));
    review = new ReviewCase(project, saves, subject.id(), RATER, Clock.fixed(NOW, ZoneOffset.UTC));
    review.begin();
  }

  @AfterEach
  void close() {
    project.close();
  }

  @Test
  void aCaseGoesFromNewToStartedToSignedAndAChangeReopensIt() {
    assertThat(status()).isEqualTo(CaseSummary.Status.NEW);
    review.saveTrack(Track.EMPTY.set(TimeRange.ofSeconds(0, 4), "Preparation"), Optional.empty());
    assertThat(status()).isEqualTo(CaseSummary.Status.STARTED);
    review.sign(allItems().withOverall(Score.of(3)));
    Assessment signed = review.load().assessments().get(0);
    assertThat(review.load().assessments().get(0).signedAt()).contains(NOW);
    assertThat(status()).isEqualTo(CaseSummary.Status.SIGNED);
    review.saveAssessment(signed.withNarrative("On reflection."));
    assertThat(status()).isEqualTo(CaseSummary.Status.STARTED);
  }

  @Test
  void signingNamesWhatIsUnanswered() {
    assertThatThrownBy(() -> review.sign(allItems()))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith(": Overall.");
    assertThat(review.load().assessments()).isEmpty();
  }

  private CaseSummary.Status status() {
    return new ListCases(project).all().get(0).status();
  }

  private static Assessment allItems() {
    Assessment assessment = Assessment.blank(RATER);
    for (String item : OSATS.itemNames()) {
      assessment = assessment.withScore(item, Score.NOT_ASSESSABLE);
    }
    return assessment;
  }
}
