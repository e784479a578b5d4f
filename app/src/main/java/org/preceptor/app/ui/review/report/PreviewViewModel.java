package org.preceptor.app.ui.review.report;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.workflow.review.ExportReport;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.history.SignedReport;

/** The pages of the report that is about to be signed. Signing never waits for them. */
final class PreviewViewModel {
  private final OptionalProperty<ExportReport.Preview> preview = new OptionalProperty<>();
  private final BooleanProperty preparing = new SimpleBooleanProperty();
  private final SignViewModel signing;
  private final Desk desk;

  /** Read by the thread that prints, which passes over a preview that nobody awaits. */
  private final AtomicInteger askings = new AtomicInteger();

  PreviewViewModel(Desk desk, OwnAssessment own, SignViewModel signing) {
    this.desk = desk;
    this.signing = signing;
    signing
        .confirming()
        .subscribe(
            (was, now) -> {
              int asking = askings.incrementAndGet();
              preview.clear();
              preparing.set(now);
              own.form().getValue().filter(any -> now).ifPresent(form -> prepare(form, asking));
            });
  }

  ObservableValue<List<BufferedImage>> pages() {
    return Optionals.map(preview, ExportReport.Preview::pages, List.of());
  }

  /** What the report has to do without. */
  ObservableValue<String> warnings() {
    return Optionals.map(preview, now -> String.join("\n", now.warnings()), "");
  }

  ObservableValue<Boolean> preparing() {
    return preparing;
  }

  private void prepare(Form form, int asking) {
    UnaryOperator<CaseWork> shown = signing.shownTo(form);
    ExportReport export = new ExportReport(desk.project());
    Runnable failed = () -> preparing.set(false);
    desk.services()
        .inOrder()
        .call(
            () -> export.sealFor(form.sitting().subject().id(), form.assessment()),
            seal ->
                desk.services()
                    .slow()
                    .call(
                        () ->
                            Optional.of(seal)
                                .filter(any -> asking == askings.get())
                                .map(wanted -> export.preview(wanted, shown)),
                        printed ->
                            printed
                                .filter(any -> asking == askings.get())
                                .ifPresent(pages -> show(form, seal, pages)),
                        failed),
            failed);
  }

  private void show(Form form, SignedReport seal, ExportReport.Preview pages) {
    signing.noteAnyDraftSeen(form, seal.work());
    preview.put(pages);
    preparing.set(false);
  }
}
