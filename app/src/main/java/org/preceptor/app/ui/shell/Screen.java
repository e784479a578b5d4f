package org.preceptor.app.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.function.Function;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;

/**
 * One of the project's screens.
 *
 * @param content makes it, when it is first wanted, and offers its commands on the keys that it is
 *     given. It learns when it is on show from {@link Parts#onShow}.
 * @param heedsBlindMode whether it keeps the trainee, other raters and models out of sight by
 *     itself. Any other is put away in blind mode, so that a new screen cannot give them away.
 */
record Screen(String title, Function<Keys, Node> content, boolean heedsBlindMode) {
  Screen(String title, Function<Keys, Node> content) {
    this(title, content, false);
  }

  /** What stands in for the screen in blind mode. */
  Node putAway(Runnable showReview) {
    return Parts.withId(
        "put-away",
        new Placeholder(
            Feather.EYE_OFF,
            title + " is put away in blind mode",
            "Whoever coordinates can lift blind mode in Benchmark.",
            Parts.button("Go to my cases", showReview, Styles.ACCENT)));
  }
}
