package org.preceptor.app.ui.models;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.RadioButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.WindowWords;
import org.preceptor.inference.api.DeviceChoice;

/** The device in use, with the buttons that choose another and set a GPU up. */
final class DevicePane extends VBox {
  DevicePane(DeviceViewModel model, SheetLayer sheets) {
    getStyleClass().add("model-card");
    setMaxWidth(CardView.WIDTH);
    Button setUp = Parts.button(Feather.ZAP, "Set up the GPU…", model::askToSetUp, Styles.ACCENT);
    HBox gpu =
        Parts.row(
            "first-line",
            setUp,
            Parts.shownWhen(
                model.libraries().map(Optional::isPresent),
                Parts.button("Remove the GPU libraries", model::remove)));
    HBox choices =
        Parts.row(
            "first-line",
            choice(model, "The best there is", "auto"),
            choice(model, "The CPU", "cpu"),
            choice(model, "An NVIDIA GPU", "cuda"),
            choice(model, "A Mac's GPU", "mps"),
            Parts.spring(),
            Parts.button("Check again", model::check));
    choices.setSpacing(18);
    gpu.disableProperty().bind(model.busy());
    choices.disableProperty().bind(model.busy());
    getChildren()
        .addAll(
            Parts.column(
                "terms",
                Parts.label(
                    Optionals.map(
                        model.report(),
                        found -> "Models run on: " + found.name(),
                        "The device has not been checked yet"),
                    "heading"),
                Parts.paragraph(
                    Optionals.map(
                        model.report(),
                        found -> WindowWords.of(found.reason()),
                        "That takes a few seconds, once no model is at work."))),
            Parts.label("Run models on", "heading"),
            choices,
            Parts.label("NVIDIA GPU", "heading"),
            Parts.paragraph(
                Optionals.map(
                    model.libraries(),
                    "Its libraries are in %s."::formatted,
                    "On Linux and Windows, an NVIDIA GPU needs its driver, and"
                        + " libraries that are too large to come with Preceptor."),
                "muted"),
            gpu);
    sheets.add(consent(model));
  }

  /** It shows the saved choice, which changes only once a job has been given that device. */
  private static Node choice(DeviceViewModel model, String words, String spelling) {
    DeviceChoice device = DeviceChoice.parse(spelling);
    RadioButton button =
        new RadioButton(words) {
          @Override
          public void fire() {
            model.use(device);
          }
        };
    button.selectedProperty().bind(model.choice().map(now -> now.kind() == device.kind()));
    return button;
  }

  private static Sheet consent(DeviceViewModel model) {
    return new SheetCard("Set up the GPU")
        .add(Parts.paragraph(model.terms(), "callout"))
        .add(
            Parts.row(
                "first-line",
                Parts.label("With no network, take it from", "muted"),
                Parts.button("An archive…", model::takeFromArchive, Styles.SMALL),
                Parts.button("A folder…", model::takeFromFolder, Styles.SMALL)))
        .confirm(
            model.terms().map(text -> !text.isEmpty()),
            model::decline,
            Parts.button("Download", model::download, Styles.ACCENT));
  }
}
