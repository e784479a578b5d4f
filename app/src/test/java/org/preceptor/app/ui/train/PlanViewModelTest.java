package org.preceptor.app.ui.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.train.LearningCurve;
import org.preceptor.app.workflow.train.TrainingOptions;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class PlanViewModelTest extends OnABench {
  private PlanViewModel model;
  private Case first;

  @BeforeEach
  void showWithTwoOfThreeCasesLabelled() {
    model = new PlanViewModel(bench.desk);
    bench.add("bare");
    first = labelled("first");
    bench.open(labelled("second"));
    model.show();
  }

  @Test
  void saysWhatIsUsableWhatIsNotAndWhatMustBeDownloaded() {
    assertThat(PresetNames.readiness(plan())).contains("2 cases", "unchecked");
    assertThat(proposal().leftOut())
        .extracting(TrainingPlan.LeftOut::sentence)
        .containsExactly("bare has no phases marked.");
    assertThat(plan().downloads()).containsExactly(Pretrained.DINOV2_SMALL, Pretrained.MINILM);

    model.choose(Optional.of(Preset.TINY));
    assertThat(plan().downloads()).isEmpty();

    model.kind.set(ModelTask.REPORTS);
    assertThat(PresetNames.readiness(proposal().plan()))
        .startsWith("No case with video has scores");
    assertThat(model.ready().getValue()).isEmpty();
  }

  @Test
  void aCholecystectomyStartsFromTheStarterAndItsLicenceUnlessToldNotTo() {
    assertThat(PresetNames.inheritance(plan()))
        .contains("starter-cholecystectomy", "non-commercial");
    assertThat(PresetNames.parent(model.parent().value())).startsWith("The starter");
    assertThat(PresetNames.learningCurve(plan())).isEqualTo(LearningCurve.sentence());

    model.parent().chosen.set(TrainingOptions.NO_PARENT);
    assertThat(plan().parent()).isEmpty();
    assertThat(PresetNames.inheritance(plan())).isEmpty();
  }

  @Test
  void aCaseWithNoVideoIsSaidToTeach() {
    Case bare = Case.create(new CaseLabel("labels"), first.procedure(), first.rubric());
    bench.store.cases().save(bare, Bench.RATER);
    bench
        .store
        .work()
        .save(
            bare.id(),
            new AuthoredTrack(
                Bench.RATER, Track.EMPTY.set(TimeRange.ofSeconds(0, 4), "Preparation")));
    model.show();

    assertThat(PresetNames.readiness(plan())).contains("3 cases (1 with labels but no video)");
  }

  @Test
  void aCaseCanBeGivenAnotherPart() {
    model.cast(first, Role.CHECK);

    assertThat(plan().validation()).extracting(CaseWork::subject).containsExactly(first);
    assertThat(plan().training()).hasSize(1);
  }

  @Test
  void aWrongSettingIsExplainedAndNothingCanStartUntilItIsPutRight() {
    assertThat(proposal().settings())
        .contains(new RunOutline.Setting("network.batch", "1", "a whole number from 1 to 64"));

    model.set("network.batch", "9");
    model.set("network.batch", "99");
    bench.settle();
    assertThat(model.problem().getValue()).contains("network.batch is \"99\"", "from 1 to 64");
    assertThat(model.ready().getValue()).isEmpty();

    model.set("network.batch", " ");
    model.set(Choices.SEED, "7");
    assertThat(plan().overrides().getOrDefault("network.batch", "1")).isEqualTo("1");
    assertThat(plan().seed()).isEqualTo(7);
  }

  private Case labelled(String label) {
    Case subject = bench.add(label);
    Track track = Track.EMPTY.set(TimeRange.ofSeconds(0, 4), "Preparation");
    bench.store.work().save(subject.id(), new AuthoredTrack(RATER, track));
    return subject;
  }

  private ProposedRun proposal() {
    bench.settle();
    return model.proposal().getValue().orElseThrow();
  }

  private TrainingPlan plan() {
    bench.settle();
    return model.ready().getValue().orElseThrow();
  }
}
