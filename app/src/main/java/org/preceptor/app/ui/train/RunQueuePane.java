package org.preceptor.app.ui.train;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.shell.status.JobView;
import org.preceptor.app.workflow.train.TrainingRun;
import org.preceptor.inference.api.TrainingEvent;

/** The run that is being trained, with its curves, and those that wait or have stopped. */
final class RunQueuePane extends VBox {
  private final RunQueueViewModel model;
  private final StackPane sample = new StackPane();
  private final Desk desk;
  private final VBox live;

  RunQueuePane(RunQueueViewModel model, Desk desk) {
    this.model = model;
    this.desk = desk;
    this.live = live();
    getStyleClass().add("cards");
    Parts.shownWhen(model.entries().map(all -> !all.isEmpty()), this);
    Parts.fill(this, model.entries(), this::card);
    model
        .curves()
        .shown()
        .subscribe(
            (was, now) -> {
              if (!now.sample().equals(was.sample())) {
                showSample(now.sample());
              }
            });
  }

  /** The question that comes before a run's checkpoints are thrown away. */
  Sheet giveUpSheet() {
    Button keep = Parts.button("Keep it", () -> model.answer(false));
    return new SheetCard(
            model.toGiveUp().map(run -> "Cancel " + run.map(TrainingRun::name).orElse("") + "?"))
        .explain(
            "All that it has learnt so far is lost. A run that is only paused can go on later.")
        .answers(keep, Parts.button("Cancel the run", () -> model.answer(true), Styles.DANGER))
        .openWhile(model.toGiveUp().map(Optional::isPresent), keep, () -> model.answer(false));
  }

  private Node card(RunQueueViewModel.Entry entry) {
    TrainingRun run = entry.run();
    HBox top =
        Parts.row(
            "card-top",
            Parts.label(run.name(), "heading"),
            Fields.growing(Parts.paragraph(entry.status(), "muted")));
    VBox card = Parts.column("run", top);
    if (entry.state() == RunQueueViewModel.State.RUNNING) {
      top.getChildren()
          .add(Parts.withId("pause", Parts.button(Feather.PAUSE, "Pause", model::pause)));
      card.getChildren().add(live);
    } else if (entry.state() == RunQueueViewModel.State.STOPPED) {
      if (run.problem().isPresent()) {
        Button gently = Parts.button("Resume gently", () -> model.resumeGently(run));
        gently.setTooltip(
            new Tooltip("Halves the learning rate, and how much is in memory at once."));
        top.getChildren().add(gently);
      }
      top.getChildren()
          .add(Parts.button(Feather.PLAY, "Resume", () -> model.resume(run), Styles.ACCENT));
    }
    top.getChildren().add(Parts.button("Cancel…", () -> model.askToGiveUp(run), Styles.FLAT));
    return card;
  }

  private VBox live() {
    ObservableValue<Curves.Chart> stage = model.curves().shown();
    CurveChart loss =
        new CurveChart("Mistakes on the cases it learns from (loss)", stage, Curves.Chart::loss);
    CurveChart error = new CurveChart("Error on the held-out cases", stage, Curves.Chart::error);
    loss.setCreateSymbols(false);
    return Parts.column(
        "live",
        new JobView(desk.trainingJob(), Optional.empty()),
        Parts.shownWhen(
            stage.map(now -> !now.loss().isEmpty()),
            Parts.row(
                "curves",
                Fields.growing(loss),
                Parts.shownWhen(stage.map(now -> !now.error().isEmpty()), Fields.growing(error)))),
        Parts.shownWhen(
            stage.map(now -> !now.loss().isEmpty()),
            Parts.paragraph(
                "Step by step through this stage. Lower is better, and each stage starts afresh.",
                "hint")),
        Parts.shownWhen(
            stage.map(now -> now.pieces() > 1),
            Parts.paragraph("Memory ran short, so it is working in smaller pieces.", "callout")),
        sample);
  }

  private void showSample(Optional<TrainingEvent.Sample> latest) {
    Palette palette = desk.services().theme().getValue().palette();
    sample
        .getChildren()
        .setAll(
            model.entries().getValue().stream()
                .filter(entry -> entry.state() == RunQueueViewModel.State.RUNNING)
                .flatMap(
                    entry -> latest.map(shown -> SampleView.of(shown, entry, palette)).stream())
                .toList());
  }
}
