package org.preceptor.app.ui.shell.menu;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import atlantafx.base.theme.Styles;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.Shortcut;
import org.preceptor.app.ui.kit.Theme;

/** Every key and gesture of a screen, by topic. */
public final class ShortcutSheet {
  private static final int COLUMNS = 3;
  private static final double WINDOW_MARGIN = 170;

  private final BooleanProperty open = new SimpleBooleanProperty();
  private final HBox columns = Parts.row("columns");

  public ShortcutSheet(SheetLayer sheets) {
    ScrollPane scroll = Parts.scrolling(columns);
    scroll.maxHeightProperty().bind(sheets.heightProperty().subtract(WINDOW_MARGIN));
    scroll.setFocusTraversable(true);
    scroll.setAccessibleText("Keyboard shortcuts");
    Region card =
        Parts.column(
            "question",
            Parts.row(
                "byline",
                Parts.label("Keyboard shortcuts", "title"),
                Parts.spring(),
                Parts.label("Esc leaves a text box, so that single keys work again.", "muted"),
                Parts.button("Close", () -> open.set(false), Styles.ACCENT)),
            scroll);
    card.setId("shortcuts");
    Theme.style(Menus.class, "menu.css", card);
    sheets.add(new Sheet(open, card, scroll, () -> open.set(false)));
  }

  /** Adds the command that opens the sheet for a screen. */
  public void offerOn(Keys keys) {
    keys.add(MenuTopic.HELP, "Keyboard shortcuts", () -> show(keys.shortcuts()), "F1");
  }

  private void show(List<Shortcut> shortcuts) {
    List<VBox> stacks = Stream.generate(() -> Parts.column("topics")).limit(COLUMNS).toList();
    Map<String, List<Shortcut>> byTopic =
        shortcuts.stream()
            .filter(each -> !each.ways().isEmpty())
            .collect(groupingBy(each -> each.topic().title(), TreeMap::new, toList()));
    // Placing the longest topics first leaves the columns level.
    for (List<Shortcut> topic :
        byTopic.values().stream().sorted(comparing(each -> -each.size())).toList()) {
      VBox shortest = Collections.min(stacks, comparing(stack -> stack.getChildren().size()));
      shortest.getChildren().add(Parts.label(topic.get(0).topic().title(), "eyebrow"));
      topic.forEach(each -> shortest.getChildren().add(line(each)));
    }
    stacks.forEach(stack -> HBox.setHgrow(stack, Priority.ALWAYS));
    columns.getChildren().setAll(stacks);
    open.set(true);
  }

  /** A click on a command runs it, so that the mouse can do all that the keys can. */
  private Node line(Shortcut shortcut) {
    HBox line = Parts.row("shortcut", Parts.paragraph(shortcut.title()), Parts.spring());
    for (String way : shortcut.ways()) {
      Label cap = Parts.label(way, "keycap");
      cap.setMinWidth(Region.USE_PREF_SIZE);
      line.getChildren().add(cap);
    }
    if (shortcut instanceof Shortcut.Command command) {
      line.getStyleClass().add("command");
      line.setOnMouseClicked(
          event -> {
            open.set(false);
            // After the screen has taken the focus back.
            Platform.runLater(command.action());
          });
    }
    return line;
  }
}
