package org.preceptor.app.ui.review.assess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;

/** Last time's goals, each to be marked, above those for next time. */
final class GoalsPane extends VBox {
  private final List<TextField> boxes = new ArrayList<>();
  private final GoalsViewModel model;

  GoalsPane(GoalsViewModel model, OwnAssessment own) {
    this.model = model;
    getStyleClass().add("goals");
    VBox carried = Parts.column("tight");
    // Not made again for a verdict, which would take the keyboard from its button.
    Parts.fill(
        carried,
        model.carried().map(all -> all.stream().map(GoalsViewModel.Carried::text).toList()),
        this::row);
    getChildren()
        .addAll(
            Parts.shownWhen(
                model.carried().map(all -> !all.isEmpty()),
                Parts.column("tight", Parts.label(model.origin(), "strong"), carried)),
            Parts.label("For the next case", "strong"));
    for (StringProperty goal : model.goals) {
      String name = "Goal " + (boxes.size() + 1);
      TextField box = Parts.withId("goal-" + (boxes.size() + 1), Fields.text(name, name, goal));
      box.editableProperty().bind(own.editable());
      box.focusedProperty().subscribe((was, now) -> own.history().endTyping());
      box.setOnAction(event -> requestFocus());
      if (!boxes.isEmpty()) {
        TextField above = boxes.get(boxes.size() - 1);
        Parts.shownWhen(
            above.textProperty().isNotEmpty().or(goal.isNotEmpty()).or(box.focusedProperty()), box);
      }
      boxes.add(box);
    }
    getChildren().addAll(boxes);
  }

  /** Puts the cursor in the first empty box, or else the last. */
  void write() {
    boxes.stream()
        .filter(box -> box.getText().isEmpty())
        .findFirst()
        .orElse(boxes.get(boxes.size() - 1))
        .requestFocus();
  }

  private Node row(String goal) {
    Label text = Parts.paragraph(goal);
    return Parts.row(
        "carried",
        text,
        Parts.spring(),
        verdict(goal, "Met", true),
        verdict(goal, "Not met", false));
  }

  private Node verdict(String goal, String title, boolean met) {
    GoalsViewModel.Carried given = new GoalsViewModel.Carried(goal, Optional.of(met));
    ToggleButton button =
        Parts.toggle(model.carried().map(all -> all.contains(given)), () -> model.mark(goal, met));
    button.setText(title);
    button.setAccessibleText(goal + ": " + title);
    button.setMinWidth(USE_PREF_SIZE);
    button.getStyleClass().remove("quiet");
    return button;
  }
}
