package org.preceptor.app.ui.review.why;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.timeline.MemoryLevel;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class WhyViewModelTest extends OnABench {
  @Test
  void withNoAnalysisThereIsNoMapToOpen() {
    WhyMapViewModel map = new WhyMapViewModel(bench.desk.openCase().work());
    bench.open(bench.add("one"));
    map.open.set(true);

    assertThat(map.levels().getValue()).isEmpty();
    assertThat(map.map.getValue()).isEmpty();
  }

  @Test
  void onlyTheUnitsThatTheModelLookedForAreEvidence() {
    Case subject = bench.add("one");
    TimeRange range = TimeRange.ofSeconds(0, 2);
    Author.Model author = new Author.Model("phases-1");
    Attention attention =
        new Attention(
            range,
            Map.of("Preparation", 1.0),
            Map.of(),
            Map.of("hook", 0.2, "liver", 0.5, "clipper", 0.3));
    bench
        .store
        .work()
        .save(
            subject.id(),
            new PhaseRun(author, Track.EMPTY.set(range, "Preparation"), List.of(attention)));
    WhyViewModel model = new WhyViewModel(bench.desk, new SimpleObjectProperty<>(Time.ZERO));
    WhyMapViewModel map = new WhyMapViewModel(bench.desk.openCase().work());
    bench.open(subject);
    assertThat(model.explanation.getValue().orElseThrow().strongest(MemoryLevel.UNITS)).isEmpty();
    assertThat(model.explanation.getValue().orElseThrow().extent()).isEqualTo("0:00 to 0:02");
    assertThat(map.levels().getValue()).containsExactly(MemoryLevel.PHASES);

    Coverage looked =
        Coverage.of(new LaneLabel("instruments", "Hook"), Mark.Layer.FLAGS, List.of(range));
    bench
        .store
        .work()
        .save(subject.id(), new AuthoredMarks(author, new MarkSet(List.of(), List.of(looked))));
    bench.open(subject);

    assertThat(model.explanation.getValue().orElseThrow().strongest(MemoryLevel.UNITS))
        .extracting(MemoryLevel.Weighted::name)
        .containsExactly("hook");
  }

  @Test
  void explainsTheSegmentUnderThePlayheadStrongestFirst() {
    Case subject = bench.add("one");
    TimeRange range = TimeRange.ofSeconds(0, 2);
    bench
        .store
        .work()
        .save(
            subject.id(),
            new PhaseRun(
                new Author.Model("phases-1"),
                new Track(List.of(new Segment("Preparation", range, OptionalDouble.of(0.9)))),
                List.of(
                    new Attention(
                        range,
                        Map.of("Preparation", 0.3, "ClippingCutting", 0.7),
                        Map.of(),
                        Map.of()))));
    bench.open(subject);
    ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ofSeconds(1));
    WhyViewModel model = new WhyViewModel(bench.desk, position);

    WhyViewModel.Explanation why = model.explanation.getValue().orElseThrow();
    assertThat(why.extent()).isEqualTo("0:00 to 0:02 · confidence 90%");
    assertThat(why.strongest(MemoryLevel.PHASES))
        .extracting(MemoryLevel.Weighted::weight)
        .containsExactly(0.7, 0.3);
    position.set(Time.ofSeconds(2));
    assertThat(model.explanation.getValue()).isEmpty();
  }
}
