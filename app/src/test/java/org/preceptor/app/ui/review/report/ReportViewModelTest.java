package org.preceptor.app.ui.review.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.report.Report;
import org.preceptor.app.ui.desk.LiveDraft;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.report.ReportViewModel.Draft;
import org.preceptor.app.ui.review.report.ReportViewModel.Prediction;
import org.preceptor.app.ui.review.report.ReportViewModel.Stage;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.DraftDecision;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.ScoreEvidence;
import org.preceptor.store.domain.timeline.Time;

class ReportViewModelTest extends OnABench {
  private static final Author.Model MODEL = new Author.Model("reports-1");

  private OwnAssessment own;
  private ReportViewModel model;
  private SignViewModel signing;
  private Case subject;

  @BeforeEach
  void openACase() {
    own = new OwnAssessment(bench.desk, Runnable::run);
    model = new ReportViewModel(bench.desk, own);
    signing = new SignViewModel(bench.desk, own);
    subject = bench.open(bench.add("one"));
  }

  @Test
  void theDraftIsHiddenUntilEveryItemIsScoredAndThenTheScoresCountAsBlind() {
    drafted("Steady hands.");
    assertThat(model.stage.getValue()).isEqualTo(Stage.HIDDEN);
    assertThat(model.draft.getValue()).isEmpty();

    scoreEverything();
    own.noteDraftSeen();
    model.accept();

    Draft draft = model.draft.getValue().orElseThrow();
    assertThat(draft.scores())
        .containsExactly(
            new Prediction(
                "Time and motion",
                2.5,
                0.5,
                Optional.of(Score.of(3)),
                new ScoreEvidence(Optional.of("Time and motion"), Optional.empty(), List.of())),
            new Prediction(
                "Overall",
                4,
                0.8,
                Optional.of(Score.of(3)),
                new ScoreEvidence(Optional.empty(), Optional.empty(), List.of())));
    assertThat(draft.cautions()).containsExactly("Few cases.");
    assertThat(stored().sawModelOutput()).isFalse();

    bench.open(subject);
    own.edit(work -> work.withOverall(Score.of(4)));
    assertThat(stored().sawModelOutput()).as("after changing a score").isTrue();
  }

  @Test
  void revealingIsRecordedAndADraftBeingWrittenShowsOnlyOnItsOwnCase() {
    bench.desk.liveDraft().set(Optional.of(new LiveDraft(subject.id(), "reports-1", "The tra")));
    assertThat(model.draft.getValue()).isEmpty();
    model.reveal();

    assertThat(stored().sawModelOutput()).isTrue();
    assertThat(model.draft.getValue()).contains(Draft.bare("reports-1", "The tra", true));
    bench.open(bench.add("two"));
    assertThat(model.stage.getValue()).isEqualTo(Stage.NO_MODEL);
  }

  @Test
  void anEditedDraftKeepsItsOriginalWhenTheModelWritesAnother() {
    drafted("Steady hands.");
    model.reveal();
    model.accept();
    own.narrative().set("Shaky hands.");
    drafted("Other words.");
    model.discard();

    assertThat(stored().decision())
        .hasValue(new DraftDecision(MODEL, "Steady hands.", DraftDecision.Outcome.EDITED));
    assertThat(model.changes().getValue())
        .extracting(WordChange::words)
        .containsExactly("Steady ", "Shaky ", "hands.");
    assertThat(bench.notices()).singleElement().asString().contains("first delete the narrative");

    own.narrative().set("");
    model.discard();
    assertThat(model.stage.getValue()).isEqualTo(Stage.UNDECIDED);
    assertThat(model.draft.getValue().orElseThrow().text()).isEqualTo("Other words.");
  }

  @Test
  void signingWaitsForEveryItemAndForTheNameAndOnlyAmendingUndoesIt() {
    signing.ask();
    signing.confirm();
    assertThat(bench.notices()).singleElement().asString().contains("Time and motion");
    assertThat(signing.standing().getValue()).isEqualTo("8 left to score");

    scoreEverything();
    assertThat(bench.notices()).as("once nothing is left to score").isEmpty();
    signing.ask();
    assertThat(stored().isSigned()).isFalse();
    signing.confirm();
    assertThat(stored().isSigned()).isTrue();
    assertThat(signing.standing().getValue()).startsWith("Signed");

    Assessment signed = stored();
    own.edit(work -> work.withOverall(Score.of(1)));
    own.narrative().set("A stray key.");
    assertThat(stored()).isEqualTo(signed);
    assertThat(bench.notices()).contains("You have signed this case. Choose Amend to change it.");

    own.amend();
    own.narrative().set("An afterthought.");
    assertThat(stored().narrative()).isEqualTo("An afterthought.");
    assertThat(signing.versions).singleElement().matches(each -> each.seals(signed));
    assertThat(stored().isSigned()).isFalse();
    assertThat(signing.standing().getValue()).isEqualTo("Ready to sign");
  }

  @Test
  void theQuestionShowsTheReportsPagesAndSealsNothing() {
    PreviewViewModel preview = new PreviewViewModel(bench.desk, own, signing);
    scoreEverything();
    signing.ask();
    bench.settle();

    assertThat(preview.pages().getValue())
        .singleElement()
        .matches(page -> page.getHeight() > page.getWidth());
    assertThat(bench.desk.project().store().signedReports().of(subject.id())).isEmpty();
    signing.cancel();
    assertThat(preview.pages().getValue()).isEmpty();
  }

  @Test
  void aDraftThatNobodyDecidedOnIsNeitherPreviewedNorSigned() {
    Path page = folder.resolve("report.html");
    bench.files.answer(page);
    PreviewViewModel preview = new PreviewViewModel(bench.desk, own, signing);
    drafted("Steady hands.");
    scoreEverything();
    signing.ask();
    bench.settle();
    assertThat(preview.pages().getValue()).isNotEmpty();
    signing.cancel();
    own.edit(work -> work.withOverall(Score.of(4)));
    own.sign();
    signing.export();
    bench.settle();

    assertThat(stored().sawModelOutput()).as("after the preview").isFalse();
    assertThat(page).content().contains("Signed by").doesNotContain("Steady", "reports-1");

    own.amend();
    model.accept();
    own.sign();
    signing.export();
    bench.settle();
    assertThat(page).content().contains("Steady hands.", "reports-1", "Few cases.");
  }

  @Test
  void theTraineesPageAskedForWhileSigningIsOfTheSignedReport() {
    List<Report> offered = new ArrayList<>();
    scoreEverything();
    own.sign();
    signing.share(offered::add);
    bench.settle();

    assertThat(offered).singleElement().matches(report -> report.seal().isPresent());
  }

  @Test
  void anExportAskedForWhileSigningIsTheSignedReport() {
    Path page = folder.resolve("report.html");
    bench.files.answer(page);
    scoreEverything();
    own.sign();
    signing.export();
    bench.settle();

    assertThat(page).content().contains("Signed by");
  }

  @Test
  void anExportHoldsNoHiddenDraftAndNoStillFromAnotherVideo() throws IOException {
    Path page = folder.resolve("report.html");
    bench.files.answer(page);
    drafted("Steady hands.");
    own.editLane(
        Lane.COMMENTS,
        "a comment",
        lane -> lane.withComments(List.of(Comment.at(Time.ZERO, Comment.Kind.STRENGTH, "Here."))));
    signing.export();
    bench.settle();
    assertThat(page)
        .content()
        .contains("Here.", "data:image/jpeg")
        .doesNotContain("Steady", "2.5<");

    Files.delete(subject.parts().get(0).path());
    bench.video("one.mp4");
    signing.export();
    assertThat(bench.notices())
        .anyMatch(each -> each.contains("no longer the video that was added"));
    assertThat(page).content().contains("Here.").doesNotContain("data:image/jpeg");
  }

  @Test
  void aFailedModelsDraftIsWithheldFromThePaneAndTheExportUntilAskedFor() {
    Path page = folder.resolve("report.html");
    bench.files.answer(page);
    DraftReport.Flag flag = new DraftReport.Flag("Steady hands.", "The score is low.");
    drafted(
        new DraftReport(
            MODEL,
            "Steady hands.",
            Map.of(),
            OptionalDouble.of(1),
            List.of("It does not use the video."),
            List.of(),
            List.of(flag),
            true,
            List.of()));
    scoreEverything();
    model.accept();
    signing.export();
    bench.settle();

    assertThat(model.stage.getValue()).isEqualTo(Stage.WITHHELD);
    assertThat(model.draft.getValue()).isEmpty();
    assertThat(model.objections().getValue()).isEqualTo("It does not use the video.");
    assertThat(page).content().doesNotContain("Steady");

    model.request();
    model.accept();
    signing.export();
    bench.settle();

    assertThat(model.draft.getValue().orElseThrow().flags()).as("the case's alone").isEmpty();
    assertThat(page)
        .content()
        .contains("Steady hands.", "The score is low.", "does not use the video");
  }

  @Test
  void aSentenceThatTheCaseContradictsIsStruckAndLeftOutOnAccepting() {
    drafted("Steady hands. There was no bleeding. Well paced.");
    scoreEverything();
    assertThat(model.draft.getValue().orElseThrow().flags()).isEmpty();

    Mark bleeding = Mark.at(new LaneLabel(Lane.EVENTS, "Bleeding"), Time.ZERO);
    own.editLane(Lane.EVENTS, "marking", lane -> lane.with(bleeding));
    bench.settle();
    model.accept();

    assertThat(model.draft.getValue().orElseThrow().flags())
        .containsExactly(
            new DraftReport.Flag(
                "There was no bleeding.", RATER.name() + " marked “Bleeding” at 0:00."));
    assertThat(stored().narrative()).isEqualTo("Steady hands. Well paced.");
    assertThat(stored().decision().orElseThrow().outcome())
        .isEqualTo(DraftDecision.Outcome.ACCEPTED);
    model.discard();
    assertThat(stored().narrative()).isEmpty();
  }

  @Test
  void aDraftFromTheFactsThatHasGoneStaleIsPointedOutAtSigningAndCanBeUpdated() {
    FactsViewModel facts = new FactsViewModel(bench.desk, own);
    facts.onShow.set(true);
    own.narrative().set("Mine.");
    scoreEverything();
    bench.settle();
    facts.adopt();
    signing.ask();
    bench.settle();
    assertThat(signing.contradictions().getValue()).isEmpty();

    own.edit(work -> work.withOverall(Score.of(4)));
    bench.settle();
    signing.ask();
    bench.settle();
    assertThat(signing.contradictions().getValue())
        .contains("has changed since", "“Overall” is scored 4 of 5.");
    assertThat(facts.standing.getValue()).isEqualTo(FactsViewModel.Standing.OUTDATED);

    bench.settle();
    facts.adopt();
    signing.ask();
    bench.settle();
    assertThat(signing.contradictions().getValue()).isEmpty();
    assertThat(stored().narrative()).isEqualTo("Mine.\n\n" + facts.draft.getValue().text());
  }

  @Test
  void aDraftFromTheFactsShowsNoModelsScoresAndNeverReplacesRewording() {
    FactsViewModel facts = new FactsViewModel(bench.desk, own);
    facts.onShow.set(true);
    drafted("Steady hands.");
    own.edit(work -> work.withOverall(Score.of(1)));
    bench.settle();
    facts.adopt();
    String reworded = own.narrative().get().replace("I rate", "I must rate");
    own.narrative().set(reworded);
    bench.settle();
    facts.adopt();

    assertThat(stored().narrative())
        .startsWith("Overall, I must rate")
        .contains("Overall, I rate")
        .doesNotContain("Steady", "4 of", "2.5");
    assertThat(stored().sawModelOutput()).isFalse();
    own.history().undo();
    assertThat(stored().narrative()).isEqualTo(reworded);
  }

  private void drafted(String text) {
    drafted(
        new DraftReport(
            MODEL,
            text,
            Map.of("Time and motion", 2.5),
            OptionalDouble.of(4),
            List.of("Few cases."),
            List.of(),
            List.of(),
            false,
            List.of()));
  }

  private void drafted(DraftReport report) {
    bench.store.work().save(subject.id(), report);
    bench.desk.openCase().reload(subject.id());
    bench.settle();
  }

  private void scoreEverything() {
    subject
        .rubric()
        .itemNames()
        .forEach(item -> own.type(work -> work.withScore(item, Score.of(3))));
    own.edit(work -> work.withOverall(Score.of(3)));
  }

  private Assessment stored() {
    return bench.stored(subject).assessmentBy(RATER).orElseThrow();
  }
}
