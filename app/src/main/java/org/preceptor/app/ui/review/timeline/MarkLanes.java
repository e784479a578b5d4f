package org.preceptor.app.ui.review.timeline;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Byline;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.LaneLabel;

/** Instruments and other marks, a row for each label. They are folded away until asked for. */
final class MarkLanes {
  private static final double MOST_HEIGHT = 120;

  private final BooleanProperty open = new SimpleBooleanProperty();
  private final VBox rows = Parts.column("mark-lanes");
  private final List<LaneView> views = new ArrayList<>();
  private final ObservableValue<List<MarkGroup>> groups;
  private final ObservableValue<List<MarkGroup>> shown;
  private final Desk desk;
  private final TimelineBoard board;

  MarkLanes(Desk desk, Keys keys, TimelineBoard board) {
    this.desk = desk;
    this.board = board;
    groups = desk.openCase().work().map(work -> work.map(MarkGroup::of).orElse(List.of()));
    shown =
        Bindings.createObjectBinding(
            () -> open.get() ? groups.getValue() : List.<MarkGroup>of(), open, groups);
    shown.addListener((changed, was, now) -> build());
    desk.rater().addListener((changed, was, now) -> build());
    board.scale().addListener((changed, was, now) -> views.forEach(LaneView::repaint));
    Theme.follow(desk.services().theme(), rows, () -> views.forEach(LaneView::repaint));
    keys.add(MenuTopic.VIEW, "Show or hide the instruments' lanes", this::flip, "Shift+V");
  }

  /** Whether the open case has any. */
  ObservableValue<Boolean> present() {
    return groups.map(all -> !all.isEmpty());
  }

  Node view() {
    return Parts.shownWhen(
        shown.map(all -> !all.isEmpty()),
        Parts.withId("mark-lanes", new CappedPane(MOST_HEIGHT, rows)));
  }

  Node toggle() {
    ToggleButton toggle =
        Parts.named(Parts.toggle(open, this::flip), "When each is marked (Shift+V)");
    toggle.getStyleClass().add("small");
    toggle.setMinWidth(Region.USE_PREF_SIZE);
    toggle.textProperty().bind(groups.map(MarkLanes::title));
    toggle
        .graphicProperty()
        .bind(open.map(is -> new FontIcon(is ? Feather.CHEVRON_DOWN : Feather.CHEVRON_UP)));
    return Parts.shownWhen(present(), Parts.withId("marks-toggle", toggle));
  }

  private static String title(List<MarkGroup> all) {
    List<String> lanes = all.stream().map(MarkGroup::lane).distinct().toList();
    String more = lanes.size() > 1 ? " +" + (lanes.size() - 1) : "";
    return lanes.isEmpty() ? "" : lanes.get(0) + more;
  }

  private void flip() {
    open.set(!open.get());
  }

  private void build() {
    views.clear();
    rows.getChildren().clear();
    for (MarkGroup group : shown.getValue()) {
      Author author = group.by().author();
      Label heading = Parts.label(group.lane() + ": " + Byline.of(author, desk.rater().get()));
      if (author instanceof Author.Model) {
        heading.getStyleClass().add("drafted");
      }
      rows.getChildren().add(heading);
      for (LaneLabel label : group.labels()) {
        LaneView view =
            new LaneView(
                TimelineRow.marks(label, group.by()), board.scale(), desk.services().theme());
        board.track(view, DragViewModel.Handles.NONE);
        views.add(view);
        rows.getChildren().add(view);
      }
    }
  }
}
