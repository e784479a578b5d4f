package org.preceptor.app.ui.train;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TitledPane;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.ui.kit.Deferred;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.GraphicCell;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.TwoLineCell;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.Plural;

/** The lists of the cases that a run can use and of those that it cannot, folded until wanted. */
final class CaseFolds {
  private static final double ROW = 36;
  private static final int MOST_ROWS = 6;

  private CaseFolds() {}

  static Node used(PlanViewModel model) {
    ListView<Case> list = new ListView<>();
    list.setCellFactory(view -> new RoleCell(model));
    return fold("usable-cases", "Choose among %s", list, model, ProposedRun::usable);
  }

  static Node leftOut(PlanViewModel model) {
    ListView<TrainingPlan.LeftOut> list = new ListView<>();
    list.setCellFactory(
        view ->
            new TwoLineCell<>(
                each -> each.subject().label().text(), each -> "It " + each.reason() + "."));
    return fold("left-out", "Why %s cannot be used", list, model, ProposedRun::leftOut);
  }

  private static <T> Node fold(
      String id,
      String title,
      ListView<T> list,
      PlanViewModel model,
      Function<ProposedRun, List<T>> items) {
    list.setFixedCellSize(ROW);
    list.prefHeightProperty()
        .bind(Bindings.min(MOST_ROWS, Bindings.size(list.getItems())).multiply(ROW).add(4));
    model
        .proposal()
        .subscribe(
            (was, now) -> {
              list.getItems().setAll(now.map(items).orElse(List.of()));
              list.refresh();
            });
    TitledPane fold = Parts.withId(id, new TitledPane("", list));
    fold.textProperty()
        .bind(
            Bindings.size(list.getItems())
                .map(count -> title.formatted(Plural.of(count.longValue(), "case"))));
    Deferred.untilOpened(fold);
    return Parts.shownWhen(Bindings.isNotEmpty(list.getItems()), fold);
  }

  private static final class RoleCell extends GraphicCell<Case> {
    private final PlanViewModel model;

    RoleCell(PlanViewModel model) {
      this.model = model;
    }

    @Override
    protected @Nullable Node content(Case subject) {
      return model.proposal().getValue().map(shown -> row(subject, shown.plan())).orElse(null);
    }

    private Node row(Case subject, TrainingPlan plan) {
      ComboBox<Role> role =
          Fields.choice(
              "Part of " + subject.label(),
              FXCollections.observableArrayList(Role.values()),
              Role::words);
      role.getStyleClass().add(Styles.SMALL);
      role.setValue(Role.in(plan, subject));
      role.setDisable(plan.release().isPresent());
      role.setOnAction(event -> model.cast(subject, role.getValue()));
      String trainee = subject.trainee().map(" · "::concat).orElse("");
      return Parts.row("role", Fields.growing(Parts.label(subject.label() + trainee)), role);
    }
  }
}
