package org.preceptor.app.ui.review.assess;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.AccessibleRole;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.store.domain.timeline.Time;

/** Prose in which each time is a link to that moment of the video. */
public final class LinkedText extends TextFlow {
  private final Consumer<Time> seek;

  public LinkedText(Consumer<Time> seek) {
    this.seek = seek;
    getStyleClass().add("flow");
    setMinHeight(USE_PREF_SIZE);
  }

  /** A time past {@code duration} is left as plain text. */
  public void show(String text, Time duration) {
    getChildren().clear();
    append(text, duration, "plain");
  }

  /** The same, with some of its sentences struck through. They are given in their order. */
  public void show(String text, Time duration, List<String> struck) {
    getChildren().clear();
    int done = 0;
    for (String sentence : struck) {
      int start = text.indexOf(sentence, done);
      if (start >= 0) {
        append(text.substring(done, start), duration, "plain");
        append(sentence, duration, "struck");
        done = start + sentence.length();
      }
    }
    append(text.substring(done), duration, "plain");
  }

  private void append(String text, Time duration, String styleClass) {
    int done = 0;
    for (WrittenTime written : WrittenTime.in(text, duration)) {
      getChildren().add(run(text.substring(done, written.start()), styleClass));
      getChildren().add(link(text.substring(written.start(), written.end()), written.time()));
      done = written.end();
    }
    getChildren().add(run(text.substring(done), styleClass));
  }

  boolean hasLinks() {
    return getChildren().size() > 1;
  }

  private static Text run(String words, String styleClass) {
    Text text = new Text(words);
    text.getStyleClass().add(styleClass);
    return text;
  }

  private Text link(String words, Time time) {
    Text link = link(words, () -> seek.accept(time));
    link.getStyleClass().add("time-link");
    link.setPickOnBounds(true);
    link.setAccessibleText("Go to " + words);
    return link;
  }

  /** Not a Hyperlink, which would not wrap, and would count as one character in a traced click. */
  public static Text link(String words, Runnable follow) {
    Text link = new Text(words);
    link.setFocusTraversable(true);
    link.setAccessibleRole(AccessibleRole.HYPERLINK);
    link.setOnMouseClicked(
        event -> {
          follow.run();
          event.consume();
        });
    link.setOnMousePressed(event -> event.consume());
    Keys.reserve(link, Keys::presses);
    link.setOnKeyPressed(
        event -> {
          if (Keys.presses(event)) {
            follow.run();
            event.consume();
          }
        });
    return link;
  }
}
