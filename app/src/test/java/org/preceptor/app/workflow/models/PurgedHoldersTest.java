package org.preceptor.app.workflow.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.project.upkeep.PurgeCase;
import org.preceptor.app.workflow.project.upkeep.RemainingCopy;
import org.preceptor.app.workflow.train.TrainingOptionsBuilder;
import org.preceptor.app.workflow.train.TrainingRun;
import org.preceptor.app.workflow.train.TrainingRuns;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.api.Backup;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;

class PurgedHoldersTest {
  @TempDir Path folder;

  @Test
  void onlyWhatHoldsAPurgedCaseIsListedAndRemoved() throws IOException {
    try (Ward ward = new Ward(folder)) {
      Store store = ward.project.store();
      PretrainedWeights weights = new PretrainedWeights(folder, Map.of());
      Backup earlier = ward.project.backups().make();
      ward.trained("unrelated", ModelTask.PHASES);
      Case subject = ward.labelled("a");
      TrainingRun run =
          new TrainingRuns(ward.project, weights)
              .submit(ward.trainer.plan(TrainingOptionsBuilder.of(ModelTask.PHASES).build()));
      new RunRecord(
              run.job().origin(), Map.of(), "CPU", 1, 1, 0, 1, Optional.empty(), Map.of(), Map.of())
          .writeInto(ward.trained("taught", ModelTask.PHASES).folder());
      Release.Member member = new Release.Member(store.work().on(subject.id()), Release.Side.TEST);
      store.releases().freeze("v1", SplitRule.usual(1), List.of(member));

      PurgeCase purge = new PurgeCase(ward.project, new Home(folder.resolve("home")), weights);
      store.bin().delete(subject.id(), Ward.RATER);
      purge.purge(subject, Ward.RATER);
      // It holds the case only through the release.
      Backup later = ward.project.backups().make();

      assertThat(purge.holders(subject.id()))
          .extracting(RemainingCopy::name)
          .containsExactly(later.name(), run.name(), "v1", "taught");
      purge.remove(purge.holders(subject.id()));
      assertThat(purge.holders(subject.id())).isEmpty();
      assertThat(ward.project.backups().all()).containsExactly(earlier);
      assertThat(ward.models.find("unrelated")).isPresent();
    }
  }
}
