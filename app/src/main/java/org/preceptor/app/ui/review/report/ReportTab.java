package org.preceptor.app.ui.review.report;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Meter;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.Placeholder.Advice;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.ui.review.report.ReadinessViewModel.Progress;
import org.preceptor.app.ui.review.report.ReportViewModel.Stage;
import org.preceptor.store.domain.DraftReport;

/** A model's draft, once the rater may see it. With no model, how far the project is from one. */
public final class ReportTab extends Tab {
  private static final double MOST_FOR_OBJECTIONS = 240;

  private final ReportViewModel model;
  private final Desk desk;
  private final OwnAssessment own;
  private final DraftPane draft;
  private final Placeholder veil;
  private boolean firstCase = true;

  public ReportTab(Desk desk, Keys keys, OwnAssessment own, Playhead playhead) {
    this.desk = desk;
    this.own = own;
    model = new ReportViewModel(desk, own);
    draft = new DraftPane(model, own, playhead);
    veil = veil();
    setText("Report");
    Label waiting = Parts.badge("Draft", "draft");
    graphicProperty()
        .bind(at(Stage.HIDDEN, Stage.WRITING, Stage.UNDECIDED).map(is -> is ? waiting : null));
    setContent(
        new StackPane(
            Parts.shownWhen(model.draft().map(Optional::isPresent), Parts.scrolling(draft)),
            Parts.shownWhen(at(Stage.HIDDEN), veil),
            Parts.shownWhen(at(Stage.WITHHELD), withholding()),
            Parts.shownWhen(at(Stage.NO_MODEL), readiness()),
            Parts.shownWhen(
                at(Stage.NO_CASE, Stage.NO_DRAFT),
                new Placeholder(Feather.FILE_TEXT, model.stage().map(ReportTab::advice)))));

    model.stage().addListener((changed, was, now) -> arrive(was, now));
    ChangeListener<Object> noteSeen =
        (changed, was, now) -> {
          if (isSelected() && model.draft().getValue().isPresent()) {
            own.noteDraftSeen();
          }
        };
    selectedProperty().addListener(noteSeen);
    model.draft().addListener(noteSeen);

    keys.add(
        MenuTopic.ASSESSMENT, "Go to the model's draft", () -> comeForward(() -> {}), "Shortcut+D");
    keys.add(MenuTopic.ASSESSMENT, "Accept the draft", () -> comeForward(model::accept));
    keys.add(MenuTopic.ASSESSMENT, "Edit the draft", () -> comeForward(draft::edit));
    keys.add(MenuTopic.ASSESSMENT, "Discard the draft", () -> comeForward(model::discard));
  }

  private Placeholder veil() {
    Button reveal =
        Parts.button(
            Feather.EYE,
            "Show the draft now",
            () -> {
              model.reveal();
              draft.focus();
            });
    return new Placeholder(
        Feather.EYE_OFF,
        own.form()
            .map(now -> now.map(open -> open.unanswered().size()).orElse(0))
            .map(
                left ->
                    new Advice(
                        "Your scores come first",
                        "The model's scores and draft appear here when you have scored the case (%d left), so that they cannot sway you."
                            .formatted(left))),
        Parts.withId("reveal", reveal),
        Parts.paragraph("The report will say that you saw it before scoring.", "hint"));
  }

  private Node withholding() {
    Button request =
        Parts.button(
            Feather.EYE,
            "Show it anyway",
            () -> {
              model.request();
              comeForward(() -> {});
            });
    return new Placeholder(
        Feather.ALERT_TRIANGLE,
        "This draft is withheld",
        DraftReport.WITHHELD,
        Parts.withId("show-withheld", request),
        new CappedPane(
            MOST_FOR_OBJECTIONS, Parts.paragraph(model.objections(), "callout", "caution")));
  }

  private Node readiness() {
    ReadinessViewModel readiness = new ReadinessViewModel(desk);
    VBox page = Parts.withId("readiness", Parts.column("page"));
    readiness.progress().addListener((changed, was, now) -> show(now, page));
    ObservableValue<Boolean> onShow =
        Bindings.createBooleanBinding(
            () -> isSelected() && model.stage().getValue() == Stage.NO_MODEL,
            selectedProperty(),
            model.stage());
    ChangeListener<Object> count =
        (changed, was, now) -> {
          if (onShow.getValue()) {
            readiness.count();
          }
        };
    onShow.addListener(count);
    desk.openCase().work().addListener(count);
    desk.models().kinds().addListener(count);
    return Parts.scrolling(page);
  }

  private static void show(List<Progress> progress, VBox page) {
    page.getChildren()
        .setAll(
            Parts.paragraph("Towards a model for this procedure", "heading"),
            Parts.paragraph(
                "You need none to review, sign and export. Each case that you finish is one more"
                    + " for a model to learn from.",
                "muted"));
    for (Progress each : progress) {
      page.getChildren()
          .add(
              Parts.column(
                  "terms",
                  Parts.row(
                      "figure-row",
                      Parts.label(each.title(), "strong"),
                      Parts.spring(),
                      Parts.label(each.count())),
                  new Meter(each.share()),
                  Parts.paragraph(each.advice(), "muted", "fine")));
    }
  }

  /**
   * Comes forward for a draft that is being written, and for the sample's, which is there to be
   * looked at. Never while the rater is scoring or typing in another tab.
   */
  private void arrive(Stage was, Stage now) {
    Optional<Form> form = own.form().getValue();
    boolean sample =
        firstCase
            && now == Stage.HIDDEN
            && form.filter(open -> open.sitting().subject().synthetic()).isPresent();
    boolean begun =
        now == Stage.WRITING
            || (was == Stage.NO_DRAFT && (now == Stage.HIDDEN || now == Stage.WITHHELD));
    firstCase &= form.isEmpty();
    if ((sample || begun) && getTabPane() != null && !getTabPane().isFocusWithin()) {
      getTabPane().getSelectionModel().select(this);
    }
  }

  private void comeForward(Runnable next) {
    desk.fullScreen().set(false);
    getTabPane().getSelectionModel().select(this);
    if (model.draft().getValue().isPresent()) {
      draft.focus();
    } else {
      // Just before the button, which Tab then reaches and a stray Space does not.
      (veil.isVisible() ? veil.getChildren().get(0) : getContent()).requestFocus();
    }
    next.run();
  }

  private ObservableValue<Boolean> at(Stage... stages) {
    return model.stage().map(Set.of(stages)::contains);
  }

  private static Advice advice(Stage stage) {
    return stage == Stage.NO_CASE
        ? new Advice("No report yet", "Open a case to read its draft.")
        : new Advice("No draft yet", "Choose Analyse, and the model will draft a report here.");
  }
}
