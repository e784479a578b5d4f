package org.preceptor.app.ui.models;

import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Deferred;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.Theme;

/**
 * The project's models, the weights that they build on, and what they run on. Each is read afresh
 * whenever the screen is shown.
 */
public final class ModelsScreen extends TabPane {
  public ModelsScreen(Desk desk, SheetLayer sheets) {
    ShelfViewModel shelf = new ShelfViewModel(desk);
    WeightsViewModel weights = new WeightsViewModel(desk);
    Theme.style(getClass(), "models.css", this);
    setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    getTabs()
        .add(
            tab(
                "project-models",
                "This project's models",
                new ShelfPane(shelf, sheets, desk.offer(NextStep.TRAIN))));
    Tab weightsTab = tab("pretrained", "Pretrained weights", new WeightsPane(weights, sheets));
    weightsTab.setOnSelectionChanged(event -> weights.reload());
    getTabs().add(weightsTab);
    DeviceViewModel device = new DeviceViewModel(desk);
    Tab deviceTab = tab("gpu", "GPU", new VBox(new DevicePane(device, sheets)));
    Parts.whenTrue(deviceTab.selectedProperty(), device::show);
    getTabs().add(deviceTab);
    setMinSize(0, 0);
    Deferred.untilChosen(this);
    Parts.whenShown(
        this,
        () -> {
          shelf.reload();
          weights.reload();
        });
  }

  private static Tab tab(String id, String title, Node content) {
    Tab tab = new Tab(title, content);
    tab.setId(id);
    return tab;
  }
}
