package org.preceptor.app.ui.heat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class HeatViewModelTest extends OnABench {
  private final ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ZERO);

  @Test
  void theStartersMapsAreComputedOnlyWhenAskedForAndOnlyOnce() {
    Case drill =
        analysedBy("starter-phases", bench.add("a").withProcedure(Definitions.procedure("drill")));
    Case other = bench.add("b");
    HeatViewModel model = new HeatViewModel(bench.desk, position);
    bench.open(drill);
    assertThat(model.grid().getValue()).isEmpty();
    assertThat(bench.desk.project().derived()).doesNotExist();

    model.asked().set(true);
    assertThat(bench.notices()).isEmpty();
    Optional<HeatGrid> ofPhase = model.grid().getValue();
    assertThat(ofPhase).isPresent();
    assertThat(model.caption().getValue()).contains("own addition", "starter-phases");
    assertThat(model.phase().getValue()).isEqualTo("Reach");

    String unit = drill.procedure().units().get(0).name();
    assertThat(model.targets()).contains(unit);
    model.target().set(unit);
    assertThat(model.grid().getValue()).isPresent().isNotEqualTo(ofPhase);
    assertThat(model.phase().getValue()).isEmpty();

    bench.open(other);
    assertThat(model.asked().get()).isFalse();
    assertThat(model.possible().getValue()).isFalse();

    List<Boolean> jobs = new ArrayList<>();
    bench.desk.modelJob().progress().addListener((changed, was, now) -> jobs.add(now.isPresent()));
    bench.open(drill);
    model.asked().set(true);
    bench.settle();
    assertThat(model.grid().getValue()).isEqualTo(ofPhase);
    assertThat(jobs).isEmpty();
  }

  @Test
  void aModelThatIsGoneIsReportedAndTheSwitchGoesBackOff() {
    HeatViewModel model = new HeatViewModel(bench.desk, position);
    bench.open(analysedBy("deleted", bench.add("a")));

    model.asked().set(true);

    assertThat(bench.notices()).singleElement().asString().contains("no model called \"deleted\"");
    assertThat(model.asked().get()).isFalse();
  }

  private Case analysedBy(String model, Case subject) {
    bench.store.cases().save(subject, Bench.RATER);
    Track track = Track.EMPTY.set(TimeRange.ofSeconds(0, 4), subject.procedure().phaseIds().get(0));
    bench.store.work().save(subject.id(), new PhaseRun(new Author.Model(model), track, List.of()));
    return subject;
  }
}
