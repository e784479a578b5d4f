package org.preceptor.app.ui.kit;

import java.util.function.Function;
import javafx.scene.Node;

/** An item of a list: its name, over a line about it. */
public final class TwoLineCell<T> extends GraphicCell<T> {
  private final Function<T, String> name;
  private final Function<T, String> detail;

  public TwoLineCell(Function<T, String> name, Function<T, String> detail) {
    this.name = name;
    this.detail = detail;
  }

  @Override
  protected Node content(T item) {
    return Parts.column(
        "two-lines", Parts.label(name.apply(item)), Parts.label(detail.apply(item), "hint"));
  }

  @Override
  protected String spoken(T item) {
    return name.apply(item) + ", " + detail.apply(item);
  }
}
