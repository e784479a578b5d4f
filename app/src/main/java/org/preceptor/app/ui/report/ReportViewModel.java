package org.preceptor.app.ui.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Placeholder.Advice;
import org.preceptor.app.workflow.exchange.ExportReport;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Rubric;

/** The open case's draft report: the one being written, or else the latest. */
final class ReportViewModel {
  /** A predicted score, and how far along the rubric's scale it lies. */
  record Prediction(String item, double score, double share) {}

  /** Scores and cautions come only with the finished text. */
  record Draft(
      String model, String text, boolean writing, List<Prediction> scores, List<String> cautions) {}

  private final Desk desk;
  private final ObservableValue<Optional<Draft>> draft;
  private final ObservableValue<Advice> advice;

  ReportViewModel(Desk desk) {
    this.desk = desk;
    ObservableValue<Optional<CaseWork>> work = desk.openCase().work();
    draft =
        Bindings.createObjectBinding(
            () -> work.getValue().flatMap(open -> live(open).or(() -> stored(open))),
            work,
            desk.liveDraft());
    advice = Bindings.createObjectBinding(this::advise, work, desk.models().kinds());
  }

  ObservableValue<Optional<Draft>> draft() {
    return draft;
  }

  /** What to say while there is no draft. */
  ObservableValue<Advice> advice() {
    return advice;
  }

  void export() {
    Optional<Case> subject = desk.openCase().subject().getValue();
    if (subject.isEmpty()) {
      return;
    }
    Services services = desk.services();
    desk.flush();
    services
        .files()
        .htmlFileToSave(subject.get().label() + "-report.html")
        .ifPresent(
            file ->
                services
                    .inOrder()
                    .call(
                        () -> {
                          new ExportReport(desk.project().store().work().on(subject.get().id()))
                              .write(file);
                          return "Saved the report as " + file + ".";
                        },
                        services.notices()::goodNews));
  }

  private Optional<Draft> live(CaseWork work) {
    return desk.liveDraft()
        .get()
        .filter(live -> live.subject().equals(work.subject().id()))
        .map(live -> new Draft(live.model(), live.text(), true, List.of(), List.of()));
  }

  private static Optional<Draft> stored(CaseWork work) {
    return work.latestReport()
        .map(
            report ->
                new Draft(
                    report.model().name(),
                    report.text(),
                    false,
                    predictions(report, work.subject().rubric()),
                    report.cautions()));
  }

  private static List<Prediction> predictions(DraftReport report, Rubric rubric) {
    Map<String, Double> scores = new LinkedHashMap<>(report.scores());
    report.overall().ifPresent(score -> scores.put(rubric.overall().name(), score));
    return scores.entrySet().stream()
        .map(e -> new Prediction(e.getKey(), e.getValue(), e.getValue() / rubric.scale().max()))
        .toList();
  }

  private Advice advise() {
    if (desk.openCase().work().getValue().isEmpty()) {
      return new Advice("No report yet", "Open a case to read its draft or export its report.");
    }
    return desk.models().kinds().getValue().contains(ModelKind.REPORTS)
        ? new Advice("No draft yet", "Choose Analyse, and the model will draft a report here.")
        : new Advice(
            "No report model yet",
            "Score and write about a few cases, then choose Train. Meanwhile you can export your"
                + " own assessment.");
  }
}
