package org.preceptor.app.ui.review.heat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.HeatFile;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Rate;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class HeatViewModelTest extends OnABench {
  private static final String SEER = "synthetic-seer";

  private final ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ZERO);

  @Test
  void storedMapsShowOnlyWhenAskedForAndNeedNoJob() throws IOException {
    Case drill = analysedBy(SEER, bench.add("a").withProcedure(Definitions.procedure("drill")));
    leaveSyntheticMaps(drill);
    Case other = bench.add("b");
    HeatViewModel model = new HeatViewModel(bench.desk, position);
    bench.open(drill);
    assertThat(model.possible().getValue()).isTrue();
    assertThat(model.grid().getValue()).isEmpty();

    model.asked.set(true);
    assertThat(bench.notices()).isEmpty();
    Optional<HeatGrid> ofPhase = model.grid().getValue();
    assertThat(ofPhase).isPresent();
    assertThat(model.caption().getValue()).contains("own addition", SEER);
    assertThat(model.phase().getValue()).isEqualTo("Reach");

    String unit = drill.procedure().units().get(0).name();
    assertThat(model.targets).contains(unit);
    model.target.set(unit);
    assertThat(model.grid().getValue()).isPresent().isNotEqualTo(ofPhase);
    assertThat(model.phase().getValue()).isEmpty();

    bench.open(other);
    assertThat(model.asked.get()).isFalse();
    assertThat(model.possible().getValue()).isFalse();

    List<Boolean> jobs = new ArrayList<>();
    bench.desk.modelJob().progress().addListener((changed, was, now) -> jobs.add(now.isPresent()));
    bench.open(drill);
    model.asked.set(true);
    bench.settle();
    assertThat(model.grid().getValue()).isEqualTo(ofPhase);
    assertThat(jobs).isEmpty();
  }

  @Test
  void aModelThatHasNoMapsOrIsGoneOffersNone() {
    HeatViewModel model = new HeatViewModel(bench.desk, position);
    for (String name : List.of("starter-phases", "deleted")) {
      bench.open(analysedBy(name, bench.add(name).withProcedure(Definitions.procedure("drill"))));
      model.switchLayer();

      assertThat(model.possible().getValue()).isFalse();
      assertThat(model.asked.get()).isFalse();
    }
    assertThat(bench.notices()).containsOnly("No model that has heat maps has analysed this case.");
  }

  /** The card of a model that sees, and maps of two cells as if it had drawn them. */
  private void leaveSyntheticMaps(Case subject) throws IOException {
    Project project = bench.desk.project();
    SavedModel starter = new Models(project).require("starter-phases");
    Files.writeString(
        Files.createDirectories(project.models().resolve(SEER)).resolve(ModelCard.FILE),
        Files.readString(starter.folder().resolve(ModelCard.FILE))
            .replaceFirst("\"format\" : \\d+", "\"format\" : " + ModelCard.FORMAT)
            .replace("\"synthetic\" : true", "\"synthetic\" : false")
            .replace("\"tiny\"", "\"quick\""));
    String key = SEER + "\n" + starter.card().snapshot().trained();
    Path maps = project.derivedFrom(CaseVideo.of(subject).fingerprint()).resolve("heat-maps");
    String unit = subject.procedure().units().get(0).name();
    new HeatFile(
            Files.createDirectories(maps)
                .resolve(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + ".gz"))
        .write(new HeatMaps(new Rate(1), 2, 1, List.of(unit), new byte[] {-1, 0, 0, -1}));
  }

  private Case analysedBy(String model, Case subject) {
    bench.store.cases().save(subject, Bench.RATER);
    Track track = Track.EMPTY.set(TimeRange.ofSeconds(0, 4), subject.procedure().phaseIds().get(0));
    bench.store.work().save(subject.id(), new PhaseRun(new Author.Model(model), track, List.of()));
    return subject;
  }
}
