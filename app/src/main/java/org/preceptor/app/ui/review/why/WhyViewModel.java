package org.preceptor.app.ui.review.why;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.timeline.MemoryLevel;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Placeholder.Advice;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Attention;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;

/** The latest phase model's attention in the segment under the playhead. */
final class WhyViewModel {
  private static final int MOST_PER_LEVEL = 3;

  /** One segment's attention. It stays equal while the playhead is within that segment. */
  record Explanation(String model, Procedure procedure, Segment segment, Attention attention) {
    String phase() {
      return PhaseLook.of(procedure, segment.phase()).name();
    }

    String extent() {
      String times = segment.start().clock() + " to " + segment.end().clock();
      return segment.confidence().isPresent()
          ? times + " · confidence " + Percent.of(segment.confidence().getAsDouble())
          : times;
    }

    List<MemoryLevel.Weighted> strongest(MemoryLevel level) {
      return level.ranked(attention, procedure).stream().limit(MOST_PER_LEVEL).toList();
    }
  }

  final ObservableValue<Optional<Explanation>> explanation;

  /** What to say while there is no explanation. */
  final ObservableValue<Advice> advice;

  WhyViewModel(Desk desk, ObservableValue<Time> position) {
    ObservableValue<Optional<CaseWork>> work = desk.openCase().work();
    ObservableValue<Optional<PhaseRun>> run =
        work.map(open -> open.flatMap(CaseWork::explainedRun));
    explanation =
        Bindings.createObjectBinding(
            () ->
                work.getValue()
                    .flatMap(
                        open ->
                            run.getValue()
                                .flatMap(
                                    latest ->
                                        explain(
                                            latest,
                                            open.subject().procedure(),
                                            position.getValue()))),
            run,
            position);
    advice = run.map(WhyViewModel::advise);
  }

  private static Optional<Explanation> explain(PhaseRun run, Procedure procedure, Time time) {
    return run.track()
        .at(time)
        .flatMap(
            segment ->
                run.attentionAt(time)
                    .map(
                        weights ->
                            new Explanation(run.model().name(), procedure, segment, weights)));
  }

  private static Advice advise(Optional<PhaseRun> run) {
    if (run.filter(latest -> latest.track().isEmpty()).isPresent()) {
      return new Advice("Nothing to explain", "The model gave this video no phases.");
    }
    return run.isPresent()
        ? new Advice("No attention here", "Move the playhead onto one of the model's phases.")
        : new Advice("Not analysed yet", "A model's phases are explained here.");
  }
}
