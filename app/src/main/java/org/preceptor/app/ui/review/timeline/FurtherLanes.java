package org.preceptor.app.ui.review.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;

/** Other raters' phases, and a row for each instrument or other mark. They fold away. */
final class FurtherLanes {
  /** The share of the window's height that they may take from the video. */
  private static final double MOST_SHARE = 0.155;

  private record Content(Procedure procedure, List<AuthoredTrack> tracks, List<MarkGroup> groups) {}

  final BooleanProperty open = new SimpleBooleanProperty();
  private final VBox rows = Parts.column("mark-lanes");
  private final List<LaneView> views = new ArrayList<>();
  private final ObservableValue<Optional<Content>> content;
  private final ObservableValue<Optional<Content>> shown;
  private final Desk desk;
  private final TimelineBoard board;
  private final MarkGestures gestures;

  FurtherLanes(Desk desk, Keys keys, TimelineBoard board, MarkGestures gestures) {
    this.gestures = gestures;
    this.desk = desk;
    this.board = board;
    ObservableValue<Optional<CaseWork>> work = desk.openCase().work();
    content =
        Bindings.createObjectBinding(
            () -> work.getValue().flatMap(this::contentOf), work, desk.rater());
    shown =
        Bindings.createObjectBinding(
            () -> content.getValue().filter(any -> open.get()), open, content);
    shown.subscribe((was, now) -> build());
    desk.rater().subscribe((was, now) -> build());
    board.scale.subscribe((was, now) -> views.forEach(LaneView::repaint));
    Theme.follow(desk.services().theme(), rows, () -> views.forEach(LaneView::repaint));
    keys.when(present())
        .add(MenuTopic.VIEW, "Show or hide the further lanes", this::flip, "Shift+V");
  }

  /**
   * The track that is not folded away, as it has the place of a model's lane that the case lacks.
   */
  static Optional<AuthoredTrack> standIn(CaseWork work, Author rater) {
    return others(work, rater).findFirst().filter(any -> work.latestPhaseRun().isEmpty());
  }

  /** Whether the open case has any. */
  ObservableValue<Boolean> present() {
    return content.map(Optional::isPresent);
  }

  Node view() {
    return Parts.shownWhen(
        shown.map(Optional::isPresent),
        Parts.withId("mark-lanes", CappedPane.ofWindow(MOST_SHARE, rows)));
  }

  Node toggle() {
    ToggleButton toggle =
        Parts.named(
            Parts.toggle(open, this::flip), "Other raters' phases, and instruments (Shift+V)");
    toggle.setText("More lanes");
    toggle.getStyleClass().add("small");
    toggle.setMinWidth(Region.USE_PREF_SIZE);
    toggle
        .graphicProperty()
        .bind(open.map(is -> new FontIcon(is ? Feather.CHEVRON_DOWN : Feather.CHEVRON_UP)));
    return Parts.shownWhen(present(), Parts.withId("marks-toggle", toggle));
  }

  private static Stream<AuthoredTrack> others(CaseWork work, Author rater) {
    return work.tracks().stream()
        .filter(each -> !each.author().is(rater) && !each.track().isEmpty());
  }

  private Optional<Content> contentOf(CaseWork work) {
    Author rater = desk.rater().get();
    List<AuthoredTrack> tracks =
        others(work, rater).skip(standIn(work, rater).stream().count()).toList();
    List<MarkGroup> groups =
        MarkGroup.of(work).stream()
            .sorted(Comparator.comparing(group -> !group.by().author().is(rater)))
            .toList();
    return Optional.of(new Content(work.subject().procedure(), tracks, groups))
        .filter(all -> !all.tracks.isEmpty() || !all.groups.isEmpty());
  }

  private void flip() {
    open.set(!open.get());
  }

  private void build() {
    views.clear();
    rows.getChildren().clear();
    shown
        .getValue()
        .ifPresent(
            all -> {
              all.tracks.forEach(each -> add(TimelineRow.other(each, all.procedure)));
              all.groups.forEach(this::add);
            });
  }

  private void add(MarkGroup group) {
    Author author = group.by().author();
    Time looked = group.by().marks().lookedThrough().length();
    Label heading =
        Parts.label(
            group.lane()
                + ": "
                + Byline.of(author, desk.rater().get())
                + (looked.equals(Time.ZERO)
                    ? " · not looked through"
                    : " · looked through " + looked.clock()));
    if (author instanceof Author.Model) {
      heading.getStyleClass().add("drafted");
    }
    rows.getChildren().add(heading);
    for (LaneLabel label : group.labels()) {
      LaneView row = add(TimelineRow.marks(label, group.by()));
      if (author instanceof Author.Model) {
        gestures.offerAdopting(row, label);
      } else if (author.is(desk.rater().get())) {
        gestures.offerOn(row, label);
      }
    }
  }

  private LaneView add(TimelineRow row) {
    LaneView view = new LaneView(row, board.scale, desk.services().theme());
    board.track(view, DragViewModel.Handles.NONE);
    views.add(view);
    rows.getChildren().add(view);
    return view;
  }
}
