package org.preceptor.app.ui.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.benchmark.Adjudication;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.benchmark.packages.PackageExtra;
import org.preceptor.app.workflow.benchmark.release.FreezeRelease;
import org.preceptor.app.workflow.benchmark.release.ReleasePlan;
import org.preceptor.app.workflow.teach.redact.Classroom;
import org.preceptor.app.workflow.teach.redact.ScreenVideos;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.Disagreement;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.json.Sha256;

class BenchmarkViewModelsTest extends OnABench {
  private final ObjectProperty<Optional<List<CaseWork>>> cases =
      new SimpleObjectProperty<>(Optional.empty());
  private BenchmarkViewModel screen;
  private Case near;
  private Case far;

  @BeforeEach
  void rateTwoCases() {
    List<Case> both = Team.add(bench.desk.project(), 2, 2);
    near = both.get(0);
    far = both.get(1);
    bench
        .store
        .work()
        .revise(near, List.of(Team.scored(Team.A, 3), Team.scored(Team.B, 4)), Team.LEAD);
    bench
        .store
        .work()
        .revise(
            far,
            List.of(
                Team.scored(Team.A, 1),
                Team.scored(Team.B, 5),
                Team.marked(Team.A, 10),
                Team.marked(Team.B, 30)),
            Team.LEAD);
    screen = new BenchmarkViewModel(bench.desk);
    cases.bind(screen.reading().map(now -> now.map(read -> read.grid().cases())));
  }

  @Test
  void aConsensusTakesWhatWasChosenAndMovesOnToTheNextDisagreement() {
    AdjudicationViewModel model = new AdjudicationViewModel(bench.desk, screen, cases);
    show();
    assertThat(model.shown().getValue().map(Adjudication::subject)).contains(far);

    model.answer(Team.OSATS.items().get(0), Score.of(2));
    model.phases.set(model.phaseChoices.get(2));
    model.record();

    CaseWork work = bench.stored(far);
    assertThat(work.reference().scores().values())
        .containsExactly(2.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0);
    assertThat(work.reference().track()).isEqualTo(Team.marked(Team.B, 30).track());
    assertThat(work.assessments()).contains(Team.scored(Team.A, 1), Team.scored(Team.B, 5));
    assertThat(model.shown().getValue().map(Adjudication::subject)).contains(near);
  }

  @Test
  void thePackagesDialogSaysWhatIsMaskedAndForgetsWhatWasAskedFor() {
    Case filmed = bench.add("filmed");
    Team.assign(bench.desk.project(), 2, 2, false);
    SendViewModel model = new SendViewModel(bench.desk, screen);
    show();
    model.ask();
    bench.settle();
    assertThat(model.contents.getValue()).contains("have codes", "no other rater", "no sound");
    assertThat(model.screening().lines().getValue())
        .contains("filmed: nothing was found to hide.")
        .noneMatch(line -> line.contains("by hand"));

    model.encloses(PackageExtra.ORIGINALS).set(true);
    assertThat(model.contents.getValue()).contains("with its sound and tags");

    bench.store.teaching().save(filmed.id(), Redaction.masking(Classroom.LOW_BITS), Team.LEAD);
    model.open.set(false);
    model.ask();
    bench.settle();
    assertThat(model.contents.getValue()).contains("no sound");
    assertThat(model.screening().lines().getValue())
        .filteredOn(line -> line.contains("by hand"))
        .hasSize(1);
  }

  @Test
  void aReleaseTakesItsVideosMaskedAndUnderTheCasesCodes() throws Exception {
    Case filmed = bench.add("filmed");
    bench.store.work().save(filmed.id(), Team.scored(Team.A, 3));
    bench.store.teaching().save(filmed.id(), Redaction.masking(Classroom.LOW_BITS), Team.LEAD);
    FreezeRelease freezing = new FreezeRelease(bench.desk.project());
    SplitRule rule = new SplitRule(SplitRule.Size.parse("0"), SplitRule.Size.parse("0"), 1);
    ReleasesViewModel model = new ReleasesViewModel(bench.desk, cases);
    model.videos.set(true);
    bench.files.answer(folder);

    model.export(
        freezing.freeze(
            "v1",
            freezing.plan(new FreezeRelease.Request(Optional.of(List.of(filmed)), rule, false))));
    bench.await(() -> bench.notices().contains(ScreenVideos.CAUTION));

    Path out = folder.resolve("v1");
    String id = new ObjectMapper().readTree(out.resolve("train.jsonl").toFile()).get("id").asText();
    String file = "videos/" + id + "/1.mp4";
    assertThat(id).isNotEqualTo("filmed");
    VideoPart copy = VideoFile.open(out.resolve(file)).asPart();
    assertThat(copy.frameCount()).isEqualTo(100);
    assertThat(copy.fingerprint()).isNotEqualTo(filmed.parts().get(0).fingerprint());
    assertThat(out.resolve("SHA256SUMS"))
        .content()
        .contains(Sha256.of(out.resolve(file), read -> {}) + "  " + file);
  }

  @Test
  void onlyTheSubmittedWorkOfTheTickedRatersIsCompared() {
    Author third = Team.RATERS.get(2);
    bench.store.work().save(near.id(), Team.scored(third, 1));
    Team.assign(bench.desk.project(), 2, 2, false);
    bench.store.assignments().setSubmitted(far.id(), Team.B, false);
    AgreementViewModel model = new AgreementViewModel(bench.desk, screen.counting(), cases);
    AdjudicationViewModel disputes = new AdjudicationViewModel(bench.desk, screen, cases);
    show();
    assertThat(model.agreement().getValue().orElseThrow().raters()).hasSize(3);

    screen.compared.get(2).on().set(false);
    bench.settle();

    Agreement agreement = model.agreement().getValue().orElseThrow();
    assertThat(agreement.raters()).containsExactly(Team.A, Team.B);
    assertThat(agreement.total().cases()).isEqualTo(1);
    assertThat(agreement.notes())
        .containsExactly("Left out until it is submitted: a rater's work on 1 of the cases.");
    assertThat(disputes.disagreements().getValue().orElseThrow())
        .extracting(Disagreement::subject)
        .containsExactly(near);
    ReleasePlan plan =
        new FreezeRelease(bench.desk.project())
            .plan(new FreezeRelease.Request(Optional.empty(), SplitRule.usual(1), false));
    assertThat(plan.members())
        .filteredOn(each -> each.work().subject().equals(far))
        .singleElement()
        .satisfies(
            each -> assertThat(each.work().assessments()).containsExactly(Team.scored(Team.A, 1)));
  }

  @Test
  void eachDisputedStretchTakesOneRatersPhasesAndLeadsToTheNext() {
    List<String> ids = Team.PROCEDURE.phaseIds();
    AuthoredTrack first = Team.marked(Team.A, 10);
    AuthoredTrack withAThird =
        first.withTrack(first.track().set(TimeRange.ofSeconds(50, 60), ids.get(2)));
    bench.store.work().save(far.id(), withAThird);
    AdjudicationViewModel model = new AdjudicationViewModel(bench.desk, screen, cases);
    SettlingViewModel settling = new SettlingViewModel(bench.desk, model);
    show();

    settling.playNear(Time.ofSeconds(45));
    assertThat(settling.dispute().getValue().orElseThrow().range())
        .isEqualTo(TimeRange.ofSeconds(50, 60));
    settling.step(-1);
    settling.take(1);
    settling.take(0);
    assertThat(settling.dispute().getValue()).isEmpty();
    model.show(near.id());
    model.show(far.id());
    model.record();

    CaseWork work = bench.stored(far);
    assertThat(work.reference().track())
        .isEqualTo(Team.marked(Team.B, 30).track().set(TimeRange.ofSeconds(50, 60), ids.get(2)));
    assertThat(work.tracks()).contains(withAThird, Team.marked(Team.B, 30));
  }

  @Test
  void aReleasesTextIsShownBeforeItIsWritten() {
    bench.store.work().save(near.id(), Team.scored(Team.A, 3).withNarrative("Seen 2019-03-04."));
    FreezeRelease freezing = new FreezeRelease(bench.desk.project());
    SplitRule rule = new SplitRule(SplitRule.Size.parse("1"), SplitRule.Size.parse("0"), 1);
    Release.Summary release =
        freezing.freeze(
            "v1", freezing.plan(new FreezeRelease.Request(Optional.empty(), rule, false)));
    ReleasesViewModel model = new ReleasesViewModel(bench.desk, cases);
    bench.files.answer(folder);

    model.export(release);
    bench.settle();
    assertThat(model.review().getValue()).singleElement().asString().contains("2019-03-04");
    assertThat(folder.resolve("v1")).doesNotExist();

    model.answerReview(true);
    bench.settle();
    assertThat(folder.resolve("v1")).isNotEmptyDirectory();

    bench.files.answer(folder);
    model.export(release);
    bench.settle();
    model.answerReview(true);
    bench.settle();
    assertThat(folder.resolve("v1-2")).as("a second export to one place").isNotEmptyDirectory();
  }

  @Test
  void aConsensusThatLeavesATieSaysWhyTheCaseIsStillListed() {
    AdjudicationViewModel model = new AdjudicationViewModel(bench.desk, screen, cases);
    show();

    model.record();

    assertThat(bench.notices()).singleElement().asString().contains("stays unsettled");
    assertThat(model.shown().getValue().map(Adjudication::subject)).contains(far);
  }

  @Test
  void unrecordedChoicesOutlastAChangeOfCase() {
    AdjudicationViewModel model = new AdjudicationViewModel(bench.desk, screen, cases);
    show();
    model.answer(Team.OSATS.items().get(0), Score.of(2));
    model.narrative.set("Agreed.");
    model.phases.set(model.phaseChoices.get(2));

    model.show(near.id());
    assertThat(model.narrative.get()).isEmpty();
    model.show(far.id());

    assertThat(model.agreed().getValue().answerTo(Team.OSATS.items().get(0), Team.OSATS))
        .contains(Score.of(2));
    assertThat(model.narrative.get()).isEqualTo("Agreed.");
    assertThat(model.phases.get().title()).isEqualTo("Those of rater-b");
  }

  @Test
  void agreementLeadsWithOneIccAndOneKappaAndCopiesEveryFigure() {
    AgreementViewModel model = new AgreementViewModel(bench.desk, screen.counting(), cases);
    show();
    Agreement agreement = model.agreement().getValue().orElseThrow();
    AgreementTable table = new AgreementTable(agreement);

    assertThat(table.headline())
        .extracting(AgreementTable.Column::name)
        .containsExactly("ICC(2,1)", "κ");
    assertThat(table.asText().lines())
        .hasSize(1 + agreement.scores().size())
        .allSatisfy(line -> assertThat(line.split("\t")).hasSize(2 + 6 + 2));
  }

  @Test
  void aChosenModelIsOneMoreRaterAndOneMoreTrack() {
    Author.Model phases = new Author.Model("phases-1");
    bench
        .store
        .work()
        .save(far.id(), new PhaseRun(phases, Team.marked(phases, 20).track(), List.of()));
    AgreementViewModel model = new AgreementViewModel(bench.desk, screen.counting(), cases);
    show();
    assertThat(model.agreement().getValue().orElseThrow().raters()).containsExactly(Team.A, Team.B);

    model.model.set(model.models.get(1));
    bench.settle();

    assertThat(model.agreement().getValue().orElseThrow().phases().pairs()).hasSize(3);
    assertThat(model.stack().getValue().orElseThrow().tracks())
        .extracting(AuthoredTrack::author)
        .containsExactly(Team.A, Team.B, phases);
  }

  @Test
  void theReferenceThatIsChosenInTheGridShowsInReview() {
    QueueViewModel queue = new QueueViewModel(bench.desk);
    bench.open(far);
    assertThat(queue.reference().getValue())
        .isEqualTo("Reference phases: rater-a · scores: median of 2");

    screen.chooseReference(far, Team.B);
    bench.settle();

    assertThat(queue.reference().getValue())
        .isEqualTo("Reference phases: rater-b · scores: rater-b");
  }

  @Test
  void moreRatersForACaseThanThereAreIsRefusedOnTheForm() {
    AssignViewModel form = new AssignViewModel(bench.desk, screen);
    bench.open(near);
    form.raters.set("rater-a, rater-b");
    form.perCase.set("3");

    form.confirm();
    bench.settle();

    assertThat(form.problem().getValue()).contains("1 to 2", "not 3");
    assertThat(bench.store.assignments().all()).isEmpty();
  }

  private void show() {
    screen.setOnShow(true);
    bench.settle();
  }
}
