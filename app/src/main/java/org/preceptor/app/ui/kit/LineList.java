package org.preceptor.app.ui.kit;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListView;

/** Any number of lines to be read before a question is answered. With none, it takes no room. */
public final class LineList extends ListView<String> {
  private static final double HEIGHT = 170;

  public LineList(String name, ObservableValue<List<String>> lines) {
    setAccessibleText(name);
    setPrefHeight(HEIGHT);
    lines.subscribe(now -> getItems().setAll(now));
    Parts.shownWhen(lines.map(now -> !now.isEmpty()), this);
  }
}
