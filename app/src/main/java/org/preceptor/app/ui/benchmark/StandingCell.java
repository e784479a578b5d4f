package org.preceptor.app.ui.benchmark;

import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.benchmark.RaterProgress;
import org.preceptor.store.domain.Case;

/** One rater's standing on one case, which shows as a shape and a word as well as a colour. */
final class StandingCell extends TableCell<Grid.Row, RaterProgress> {
  private final Consumer<Case> makeReference;

  StandingCell(Consumer<Case> makeReference) {
    this.makeReference = makeReference;
  }

  @Override
  protected void updateItem(@Nullable RaterProgress standing, boolean empty) {
    super.updateItem(standing, empty);
    setText(standing == null ? null : standing.title());
    setGraphic(standing == null || standing == RaterProgress.NONE ? null : icon(standing));
    setContextMenu(
        standing == RaterProgress.STARTED || (standing != null && standing.isFinished())
            ? menu()
            : null);
  }

  private ContextMenu menu() {
    MenuItem choose =
        Parts.item(
            "Make this work the case's reference",
            () -> makeReference.accept(getTableRow().getItem().subject()));
    return new ContextMenu(choose);
  }

  private static Node icon(RaterProgress standing) {
    FontIcon icon =
        new FontIcon(
            standing.isFinished()
                ? Feather.CHECK_CIRCLE
                : standing == RaterProgress.STARTED ? Feather.CLOCK : Feather.CIRCLE);
    icon.getStyleClass().add(standing.name().toLowerCase(Locale.ROOT));
    return icon;
  }
}
