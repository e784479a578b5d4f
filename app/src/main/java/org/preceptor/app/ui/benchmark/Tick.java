package org.preceptor.app.ui.benchmark;

import java.util.List;
import javafx.beans.property.BooleanProperty;

/** One of several things that can each be chosen. */
record Tick(String name, BooleanProperty on) {
  static List<String> chosen(List<Tick> all) {
    return all.stream().filter(each -> each.on.get()).map(Tick::name).toList();
  }
}
