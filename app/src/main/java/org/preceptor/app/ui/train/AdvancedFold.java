package org.preceptor.app.ui.train;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Deferred;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.inference.api.RunOutline;

/** Every setting of the run. An empty field shows, and keeps, its default. */
final class AdvancedFold extends TitledPane {
  private final VBox rows = Parts.column("settings");
  private final Map<String, TextField> fields = new LinkedHashMap<>();
  private final PlanViewModel model;

  AdvancedFold(PlanViewModel model) {
    this.model = model;
    setId("advanced");
    setText("Advanced");
    setContent(rows);
    Deferred.untilOpened(this);
    model.proposal().subscribe((was, now) -> now.map(ProposedRun::settings).ifPresent(this::show));
  }

  /** The fields are kept for as long as the names are, so that typing is not disturbed. */
  private void show(List<RunOutline.Setting> settings) {
    if (!settings.stream()
        .map(RunOutline.Setting::name)
        .toList()
        .equals(List.copyOf(fields.keySet()))) {
      fields.clear();
      rows.getChildren().setAll(settings.stream().map(this::row).toList());
    }
    for (RunOutline.Setting setting : settings) {
      TextField field = Objects.requireNonNull(fields.get(setting.name()));
      field.setPromptText(setting.value());
      if (!field.isFocused()) {
        field.setText(model.typed(setting.name()));
      }
    }
  }

  private Node row(RunOutline.Setting setting) {
    TextField field = Fields.wide(130, new TextField(model.typed(setting.name())));
    field.setId("setting-" + setting.name().replace('.', '-'));
    field.setAccessibleText(setting.name());
    field.setAccessibleHelp(setting.allowed());
    field.getStyleClass().add(Styles.SMALL);
    field
        .textProperty()
        .subscribe(
            (was, now) -> {
              if (!now.equals(model.typed(setting.name()))) {
                model.set(setting.name(), now);
              }
            });
    fields.put(setting.name(), field);
    return Parts.row(
        "setting",
        Fields.growing(
            new VBox(Parts.label(setting.name(), "fine"), Parts.label(setting.allowed(), "hint"))),
        field);
  }
}
