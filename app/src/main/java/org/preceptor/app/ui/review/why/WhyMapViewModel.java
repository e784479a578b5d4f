package org.preceptor.app.ui.review.why;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.timeline.AttentionMap;
import org.preceptor.app.draw.timeline.MemoryLevel;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;

/** The latest run's attention over the whole case, at every level or at one. */
final class WhyMapViewModel {
  final BooleanProperty open = new SimpleBooleanProperty();

  /** The one level on show, or empty for all of them. */
  final OptionalProperty<MemoryLevel> level = new OptionalProperty<>();

  /** Empty while it is collapsed. */
  final ObservableValue<Optional<AttentionMap>> map;

  private final OptionalProperty<AttentionMap> whole = new OptionalProperty<>();
  private final ObservableValue<Optional<CaseWork>> work;

  WhyMapViewModel(ObservableValue<Optional<CaseWork>> work) {
    this.work = work;
    work.map(now -> now.flatMap(WhyMapViewModel::source))
        .subscribe(
            (was, now) -> {
              level.clear();
              whole.set(
                  now.map(each -> AttentionMap.of(each.getKey(), each.getValue()))
                      .filter(made -> !made.levels().isEmpty()));
            });
    map =
        Bindings.createObjectBinding(
            () ->
                whole
                    .get()
                    .filter(all -> open.get())
                    .map(all -> level.get().map(all::only).orElse(all)),
            whole,
            level,
            open);
  }

  /** The levels at which there is any attention to show. */
  ObservableValue<List<MemoryLevel>> levels() {
    return Optionals.map(whole, AttentionMap::levels, List.of());
  }

  /** Says whose weights these are, and what they do not mean. */
  ObservableValue<String> caption() {
    return work.map(
        now ->
            now.flatMap(CaseWork::latestPhaseRun)
                .map(
                    run ->
                        "Descriptions that %s drew on, not what is in view. Each level is shaded against its strongest."
                            .formatted(run.model().name()))
                .orElse(""));
  }

  /** The full text of the description {@code y} below the map's top, and its weight at a time. */
  String hint(Time time, double y, double room) {
    return map.getValue()
        .flatMap(shown -> shown.at(time, y, room))
        .map(row -> row.name() + " · " + Percent.of(row.weight()) + "\n" + row.description())
        .orElse("");
  }

  private static Optional<Map.Entry<PhaseRun, Procedure>> source(CaseWork work) {
    return work.explainedRun().map(run -> Map.entry(run, work.subject().procedure()));
  }
}
