package org.preceptor.app.ui.train;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.train.TrainingOptions;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;

/** The choices of a new run, over what it would take and the button that starts it. */
final class PlanPane extends VBox {
  private final PlanViewModel model;

  PlanPane(
      PlanViewModel model,
      PlaceViewModel place,
      EstimateViewModel estimate,
      Consumer<TrainingPlan> start) {
    this.model = model;
    getStyleClass().add("plan-pane");
    VBox choices =
        Parts.column(
            "page",
            Parts.label("What to learn", "heading"),
            kinds(),
            Parts.paragraph(model.kind.map(PresetNames::purpose), "muted", "fine"),
            Parts.label("From which cases", "heading"),
            pick("Procedure", model.procedure(), id -> id),
            pick(
                "Labels",
                model.release(),
                name -> name.isEmpty() ? "As they are now" : "As frozen in the release " + name),
            Parts.withId(
                "plan-readiness",
                Parts.paragraph(text(shown -> PresetNames.readiness(shown.plan())))),
            Parts.note(text(shown -> PresetNames.learningCurve(shown.plan())), "muted", "fine"),
            CaseFolds.used(model),
            CaseFolds.leftOut(model),
            Parts.label("How", "heading"),
            presets(),
            pick("Start from", model.parent(), PresetNames::parent),
            Parts.note(text(shown -> PresetNames.inheritance(shown.plan())), "muted", "fine"),
            places(place),
            new AdvancedFold(model));
    getChildren().addAll(Parts.scrolling(choices), footer(estimate, start));
  }

  private Node kinds() {
    HBox row = Parts.row("kinds");
    for (ModelTask kind : ModelTask.values()) {
      ToggleButton button =
          Parts.withId(
              "learn-" + kind.id(), Fields.growing(new ToggleButton(PresetNames.title(kind))));
      Runnable update = () -> button.setSelected(model.kind.get() == kind);
      button.setOnAction(
          event -> {
            model.kind.set(kind);
            update.run();
          });
      model.kind.subscribe(now -> update.run());
      row.getChildren().add(button);
    }
    return row;
  }

  private Node presets() {
    ToggleGroup group = new ToggleGroup();
    VBox column = Parts.column("presets");
    for (Preset preset : Preset.values()) {
      RadioButton button =
          Parts.withId("preset-" + preset.id(), new RadioButton(PresetNames.title(preset)));
      button.setToggleGroup(group);
      // The arrow keys choose a radio button without firing it.
      button
          .selectedProperty()
          .subscribe(
              (was, now) -> {
                if (now && button.isFocused()) {
                  model.choose(Optional.of(preset));
                }
              });
      model
          .proposal()
          .subscribe(
              (was, now) ->
                  now.ifPresent(shown -> button.setSelected(shown.plan().preset() == preset)));
      column
          .getChildren()
          .add(new VBox(button, Parts.paragraph(PresetNames.purpose(preset), "hint")));
    }
    // A model that is fine-tuned keeps its preset.
    ObservableValue<Optional<String>> parent = model.parent().chosen.map(Choices::named);
    column
        .disableProperty()
        .bind(
            Optionals.map(parent, name -> !name.equals(TrainingOptions.NO_PARENT), false)
                .orElse(false));
    return column;
  }

  private static Node places(PlaceViewModel place) {
    TextField options =
        Fields.text("Options for sbatch", "--partition=gpu --time=8:00:00", place.options);
    return Parts.shownWhen(
        place.offered(),
        Parts.column(
            "presets",
            Fields.tick("Train on the Slurm cluster", place.onCluster),
            Parts.shownWhen(
                place.onCluster,
                Parts.column(
                    "tight",
                    Fields.captioned("Options for sbatch", options),
                    Parts.paragraph(
                        "Its nodes must see this project and its videos. The run goes on if you"
                            + " close Preceptor.",
                        "muted",
                        "fine")))));
  }

  private Node footer(EstimateViewModel estimate, Consumer<TrainingPlan> start) {
    ObservableValue<Optional<TrainingPlan>> ready = model.ready();
    ObservableValue<String> terms =
        text(
            shown ->
                shown.plan().downloads().isEmpty() || shown.forecast().isEmpty()
                    ? ""
                    : "A one-time download from huggingface.co, to which nothing of yours is"
                        + " sent:\n"
                        + Consent.describe(shown.plan().downloads()).replaceAll("(?m)^", "• "));
    Button button =
        Parts.button(Feather.ZAP, "", () -> ready.getValue().ifPresent(start), Styles.ACCENT);
    button.textProperty().bind(terms.map(text -> text.isEmpty() ? "Train" : "Download and train"));
    button.disableProperty().bind(ready.map(Optional::isEmpty));
    return Parts.column(
        "footer",
        Parts.withId("terms", Parts.note(terms, "hint")),
        Parts.note(estimate.warning(), "callout", "caution"),
        Parts.note(model.problem(), "callout", "caution"),
        Parts.row(
            "start-row",
            Parts.withId("estimate", Fields.growing(Parts.paragraph(estimate.words(), "fine"))),
            Parts.withId("start-training", button)));
  }

  private static Node pick(String caption, Pick pick, Function<String, String> words) {
    ComboBox<String> box = Fields.choice(caption, pick.offered, words, pick.chosen);
    return Parts.shownWhen(pick.hasAlternatives(), Fields.captioned(caption, box));
  }

  private ObservableValue<String> text(Function<ProposedRun, String> words) {
    return Optionals.text(model.proposal(), words);
  }
}
