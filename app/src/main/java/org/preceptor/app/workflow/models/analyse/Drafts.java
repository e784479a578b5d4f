package org.preceptor.app.workflow.models.analyse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.ScoreEvidence;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Puts what a report model made into the store's terms. */
final class Drafts {
  private Drafts() {}

  /**
   * A draft as it is kept.
   *
   * @param wording the settings that the model was run with in place of its own
   * @param takeovers what the model did not see, and so is missing from its evidence's clock
   */
  static DraftReport of(
      ReportDraft draft, SavedModel model, Map<String, String> wording, List<TimeRange> takeovers) {
    Excerpt shown = Excerpt.without(takeovers);
    List<String> cautions = new ArrayList<>(model.card().cautions());
    if (wording.entrySet().stream().anyMatch(each -> isChanged(each, model))) {
      cautions.add("It was asked to write in another way than the one that it was checked with.");
    }
    return new DraftReport(
        new Author.Model(model.name()),
        draft.text(),
        draft.scores(),
        draft.overall(),
        cautions,
        draft.predictions().stream().map(each -> grounds(each, shown)).toList(),
        List.of(),
        draft.withheld(),
        takeovers);
  }

  private static boolean isChanged(Map.Entry<String, String> setting, SavedModel model) {
    return !setting.getKey().equals(BaseWeights.LANGUAGE)
        && !setting.getValue().equals(model.card().settings().get(setting.getKey()));
  }

  static ScoreEvidence grounds(Prediction prediction, Excerpt shown) {
    return new ScoreEvidence(
        prediction.item(),
        prediction
            .interval()
            .map(range -> new ScoreEvidence.Interval(range.lowest(), range.highest())),
        prediction.evidence().stream()
            .flatMap(
                moment ->
                    onCaseClock(moment, shown)
                        .map(range -> new ScoreEvidence.Moment(range, moment.effect()))
                        .stream())
            .toList());
  }

  /** A moment that ends just where the supervisor took over must not end after the takeover. */
  private static Optional<TimeRange> onCaseClock(Prediction.Moment moment, Excerpt shown) {
    return TimeRange.between(
        shown.onCaseClock(new Time(moment.startMicros())),
        shown.onCaseClock(new Time(moment.endMicros() - 1)).plus(new Time(1)));
  }
}
