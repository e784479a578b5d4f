package org.preceptor.app.ui.cases;

import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.preceptor.app.ui.kit.GraphicCell;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.cases.CaseSummary;

/** One case in the list. Its status shows as a shape and a word, as well as a colour. */
final class CaseCell extends GraphicCell<CaseSummary> {
  private final Function<CaseSummary, String> excerpt;

  CaseCell(Function<CaseSummary, String> excerpt) {
    this.excerpt = excerpt;
  }

  @Override
  protected String spoken(CaseSummary summary) {
    return String.join(
        ", ",
        summary.subject().label().text(),
        CaseListViewModel.who(summary),
        CaseListViewModel.detail(summary));
  }

  @Override
  protected Node content(CaseSummary summary) {
    FontIcon status =
        new FontIcon(
            switch (summary.status()) {
              case NEW -> Feather.CIRCLE;
              case STARTED -> Feather.CLOCK;
              case DONE -> Feather.CHECK;
              case SIGNED -> Feather.CHECK_CIRCLE;
            });
    status.getStyleClass().add(summary.status().name().toLowerCase(Locale.ROOT));
    HBox title = Parts.row("title-row", Parts.label(summary.subject().label().text()));
    if (summary.subject().synthetic()) {
      title.getChildren().addAll(Parts.spring(), Parts.badge("Synthetic", "synthetic"));
    }
    VBox words = new VBox(2, title, Parts.label(CaseListViewModel.detail(summary), "hint"));
    Stream.of(CaseListViewModel.who(summary), excerpt.apply(summary))
        .filter(line -> !line.isEmpty())
        .forEach(line -> words.getChildren().add(Parts.label(line, "hint")));
    HBox.setHgrow(words, Priority.ALWAYS);
    return Parts.row("case", status, words);
  }
}
