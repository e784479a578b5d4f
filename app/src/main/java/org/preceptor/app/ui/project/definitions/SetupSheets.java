package org.preceptor.app.ui.project.definitions;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.workflow.project.definitions.Impact;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.text.Plural;

/**
 * The two questions that Setup asks: about work that a version affects, and about unsaved edits.
 */
final class SetupSheets {
  private SetupSheets() {}

  static Sheet migration(MigrationViewModel model) {
    VBox body = Parts.column("remedies");
    model.impact().subscribe((was, now) -> now.ifPresent(impact -> fill(body, model, impact)));
    return new SheetCard("What this version affects")
        .add(body)
        .confirm(
            model.impact().map(Optional::isPresent),
            model::cancel,
            Parts.mainButton("confirm-version", "Save", model::confirm));
  }

  static Sheet unsaved(SetupViewModel model) {
    Button stay = Parts.button("Keep it open", () -> model.leave(false), Styles.ACCENT);
    return new SheetCard("Set-up has unsaved changes")
        .add(
            Parts.paragraph(
                model
                    .atRisk()
                    .map(
                        names ->
                            "Closing the project loses your changes to "
                                + String.join(", ", names)
                                + ".")))
        .answers(Parts.button("Discard and close", () -> model.leave(true)), stay)
        .openWhile(model.atRisk().map(names -> !names.isEmpty()), stay, () -> model.leave(false));
  }

  private static void fill(VBox body, MigrationViewModel model, Impact impact) {
    body.getChildren().setAll(Parts.paragraph(String.join("\n", impact.sentences()), "callout"));
    if (impact.cases().isEmpty()) {
      return;
    }
    String noun = impact.next() instanceof Procedure ? "phases" : "scores";
    ToggleGroup group = new ToggleGroup();
    VBox map =
        option(
            group,
            model,
            MigrationViewModel.Choice.MAP,
            "Carry the " + noun + " over",
            impact.canBeMapped()
                ? "A changed assessment needs signing again. The project is backed up first."
                : "Scores cannot be carried to another scale.");
    map.setDisable(!impact.canBeMapped());
    VBox rows =
        Parts.column(
            "detail",
            model.lost().stream().map(each -> row(each, impact.next())).toArray(Node[]::new));
    rows.disableProperty().bind(model.choice.isNotEqualTo(MigrationViewModel.Choice.MAP));
    map.getChildren().add(new CappedPane(170, rows));
    body.getChildren()
        .addAll(
            option(
                group,
                model,
                MigrationViewModel.Choice.KEEP,
                "Keep those cases under their own version",
                "They are left out of this version's agreement, releases and training."),
            map,
            option(
                group,
                model,
                MigrationViewModel.Choice.RATE_AGAIN,
                "Rate them again",
                "Their "
                    + noun
                    + " are cleared, and they go back into their raters' queues. The project is"
                    + " backed up first."));
  }

  private static VBox option(
      ToggleGroup group,
      MigrationViewModel model,
      MigrationViewModel.Choice choice,
      String title,
      String detail) {
    RadioButton button = new RadioButton(title);
    button.setToggleGroup(group);
    button.setSelected(model.choice.get() == choice);
    Parts.whenTrue(button.selectedProperty(), () -> model.choice.set(choice));
    return Parts.column(
        "tight", button, Parts.column("detail", Parts.paragraph(detail, "muted", "fine")));
  }

  private static Node row(MigrationViewModel.Lost lost, Definition next) {
    ObservableList<String> labels = FXCollections.observableArrayList(MigrationViewModel.CLEARED);
    labels.addAll(next.labels());
    ComboBox<String> becomes =
        Fields.choice(
            "What " + lost.name() + " becomes",
            labels,
            label -> label.isEmpty() ? "Nothing: clear it" : MigrationViewModel.nameIn(next, label),
            lost.becomes());
    return Parts.row(
        "tight",
        Fields.growing(Parts.label(lost.name() + " (" + Plural.of(lost.cases(), "case") + ")")),
        Parts.label("→", "muted"),
        Fields.wide(200, becomes));
  }
}
