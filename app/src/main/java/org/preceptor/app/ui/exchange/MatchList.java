package org.preceptor.app.ui.exchange;

import java.util.List;
import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;

/**
 * A file's words under a caption, each with a choice of its meaning. It hides while there are none.
 */
final class MatchList extends VBox {
  private static final double CHOICE_WIDTH = 210;

  private final VBox rows = Parts.column("tight");
  private final BiConsumer<String, String> onChoice;
  private List<List<Object>> shown = List.of();

  MatchList(
      String caption, ObservableValue<List<Match>> matches, BiConsumer<String, String> onChoice) {
    this.onChoice = onChoice;
    getStyleClass().add("tight");
    getChildren().addAll(Parts.label(caption, "eyebrow"), rows);
    Parts.shownWhen(matches.map(all -> !all.isEmpty()), this);
    matches.subscribe((was, now) -> show(now));
  }

  /** Rows that only reflect the user's choice are left alone, and so keep the focus. */
  private void show(List<Match> matches) {
    List<List<Object>> next =
        matches.stream().map(each -> List.of(each.word(), each.meanings())).toList();
    if (!next.equals(shown)) {
      shown = next;
      rows.getChildren().setAll(matches.stream().map(this::row).toList());
    }
  }

  private Node row(Match match) {
    ComboBox<Match.Meaning> choice =
        Fields.choice(
            "Meaning of " + match.word(),
            FXCollections.observableArrayList(match.meanings()),
            Match.Meaning::title);
    choice.setValue(match.chosen());
    choice.valueProperty().subscribe((was, now) -> onChoice.accept(match.word(), now.value()));
    VBox words = new VBox(Parts.label(match.word()));
    words.setAlignment(Pos.CENTER_LEFT);
    if (!match.detail().isEmpty()) {
      words.getChildren().add(Parts.label(match.detail(), "hint"));
    }
    return Parts.row("match", Fields.growing(words), Fields.wide(CHOICE_WIDTH, choice));
  }
}
