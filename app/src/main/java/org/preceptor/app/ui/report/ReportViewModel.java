package org.preceptor.app.ui.report;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.assess.Form;
import org.preceptor.app.ui.assess.OwnAssessment;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftDecision;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;

/** The open case's draft report, whether it may be shown yet, and the rater's decision on it. */
final class ReportViewModel {
  /** How things stand with the draft. */
  enum Stage {
    NO_CASE,
    NO_MODEL,
    NO_DRAFT,
    HIDDEN,
    WRITING,
    UNDECIDED,
    ADOPTED,
    DISCARDED
  }

  /** A predicted score, how far along the rubric's scale it lies, and the rater's own. */
  record Prediction(String item, double score, double share, Optional<Score> own) {}

  /** Scores and cautions come only with the finished text. */
  record Draft(
      String model, String text, boolean writing, List<Prediction> scores, List<String> cautions) {}

  private final Desk desk;
  private final OwnAssessment own;
  private final ObservableValue<Optional<Draft>> draft;
  private final ObservableValue<Stage> stage;

  ReportViewModel(Desk desk, OwnAssessment own) {
    this.desk = desk;
    this.own = own;
    ObservableValue<Optional<CaseWork>> work = desk.openCase().work();
    draft =
        Bindings.createObjectBinding(
            () -> own.form().getValue().filter(Form::admitsDraft).flatMap(this::newest),
            work,
            own.form(),
            desk.liveDraft());
    stage =
        Bindings.createObjectBinding(
            this::stageNow, work, own.form(), desk.liveDraft(), desk.models().kinds());
  }

  /** Empty while it is hidden, so that no view can show it by mistake. */
  ObservableValue<Optional<Draft>> draft() {
    return draft;
  }

  ObservableValue<Stage> stage() {
    return stage;
  }

  /** What the rater changed in the draft that they adopted; empty if nothing. */
  ObservableValue<List<WordChange>> changes() {
    return own.form()
        .map(
            now -> now.map(Form::assessment).stream().flatMap(ReportViewModel::changesIn).toList());
  }

  /** Shows the draft before the scoring is done, and records that. */
  void reveal() {
    if (stage.getValue() == Stage.HIDDEN) {
      own.edit(Assessment::afterSeeingModelOutput);
    }
  }

  void accept() {
    if (stage.getValue() == Stage.UNDECIDED || stage.getValue() == Stage.DISCARDED) {
      Draft shown = draft.getValue().orElseThrow();
      own.edit(work -> work.adopting(new Author.Model(shown.model), shown.text));
    }
  }

  void discard() {
    if (stage.getValue() == Stage.UNDECIDED || stage.getValue() == Stage.ADOPTED) {
      Draft shown = draft.getValue().orElseThrow();
      try {
        own.edit(work -> work.discarding(new Author.Model(shown.model), shown.text));
      } catch (BadInputException refused) {
        desk.services().notices().failed(refused);
      }
    }
  }

  private Stage stageNow() {
    Optional<Form> form = own.form().getValue();
    if (form.isEmpty()) {
      return Stage.NO_CASE;
    }
    Optional<Draft> newest = newest(form.get());
    if (newest.isEmpty()) {
      return desk.models().kinds().getValue().contains(ModelKind.REPORTS)
          ? Stage.NO_DRAFT
          : Stage.NO_MODEL;
    }
    if (!form.get().admitsDraft()) {
      return Stage.HIDDEN;
    }
    if (newest.get().writing) {
      return Stage.WRITING;
    }
    return form.get()
        .assessment()
        .decision()
        .filter(made -> made.original().equals(newest.get().text))
        .map(made -> made.isAdopted() ? Stage.ADOPTED : Stage.DISCARDED)
        .orElse(Stage.UNDECIDED);
  }

  /** An adopted draft stays on show when a model writes another, until it is discarded. */
  private Optional<Draft> newest(Form form) {
    Optional<DraftReport> stored =
        desk.openCase().work().getValue().flatMap(CaseWork::latestReport);
    Optional<Draft> superseded =
        form.assessment()
            .decision()
            .filter(made -> made.isAdopted() && stored.filter(made::isAbout).isEmpty())
            .map(
                made ->
                    new Draft(made.model().name(), made.original(), false, List.of(), List.of()));
    return desk.liveDraft()
        .get()
        .filter(live -> live.subject().equals(form.sitting().subject().id()))
        .map(live -> new Draft(live.model(), live.text(), true, List.of(), List.of()))
        .or(() -> superseded)
        .or(() -> stored.map(report -> finished(report, form)));
  }

  private static Draft finished(DraftReport report, Form form) {
    List<Prediction> scores =
        form.rows().stream().flatMap(row -> prediction(report, row, form)).toList();
    return new Draft(report.model().name(), report.text(), false, scores, report.cautions());
  }

  private static Stream<Prediction> prediction(DraftReport report, RubricItem row, Form form) {
    OptionalDouble score = report.predictionFor(row, form.rubric());
    return score.stream()
        .mapToObj(
            points ->
                new Prediction(
                    row.name(), points, points / form.rubric().scale().max(), form.score(row)));
  }

  private static Stream<WordChange> changesIn(Assessment work) {
    return work.decision().stream()
        .filter(made -> made.outcome() == DraftDecision.Outcome.EDITED)
        .flatMap(made -> WordChange.between(made.original(), work.narrative()).stream());
  }
}
