package org.preceptor.app.ui.review.report;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Meter;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.review.assess.LinkedText;
import org.preceptor.app.ui.review.report.ReportViewModel.Draft;
import org.preceptor.app.ui.review.report.ReportViewModel.Prediction;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.ScoreEvidence;
import org.preceptor.store.domain.TimingFacts;
import org.preceptor.store.domain.timeline.Time;

/** Under a draft: how far to trust it, its scores with their evidence, and the case's timing. */
final class FindingsPane extends VBox {
  private final Consumer<Time> seek;

  FindingsPane(Consumer<Time> seek) {
    this.seek = seek;
    getStyleClass().add("findings");
  }

  void show(Draft draft, Optional<TimingFacts> timing, Time duration) {
    getChildren().clear();
    for (DraftReport.Flag flag : draft.flags()) {
      getChildren()
          .add(
              Parts.paragraph(
                  "Struck out: “%s”\n%s".formatted(flag.sentence(), flag.reason()),
                  "callout",
                  "caution",
                  "flag"));
    }
    if (!draft.cautions().isEmpty()) {
      getChildren().add(Parts.paragraph(String.join(" ", draft.cautions()), "callout", "caution"));
    }
    if (!draft.scores().isEmpty()) {
      getChildren()
          .add(
              Parts.row(
                  "prediction",
                  Parts.label("Predicted scores", "eyebrow"),
                  Parts.spring(),
                  Parts.label("Model", "eyebrow"),
                  Parts.label("You", "eyebrow", "figure")));
      draft.scores().forEach(score -> getChildren().add(rows(score, duration)));
      getChildren().add(Parts.paragraph(key(draft), "hint"));
    }
    timing.ifPresent(
        facts ->
            getChildren()
                .addAll(
                    Parts.label("Timing", "eyebrow"),
                    Parts.withId("timing", linked(facts.phases() + " " + facts.pause(), duration)),
                    Parts.paragraph(
                        facts.origin() + ", and not written by the report model.", "hint")));
  }

  private Node rows(Prediction prediction, Time duration) {
    ScoreEvidence grounds = prediction.grounds();
    String support =
        Stream.concat(
                grounds.interval().map(range -> "likely " + range.inWords()).stream(),
                grounds.evidence().stream().map(ScoreEvidence.Moment::inWords))
            .collect(Collectors.joining("  ·  "));
    VBox rows =
        Parts.column(
            "grounded",
            Parts.row(
                "prediction",
                Parts.paragraph(prediction.item(), "fine"),
                Parts.spring(),
                new Meter(prediction.share()),
                Parts.label(String.format(Locale.ROOT, "%.1f", prediction.score()), "figure"),
                Parts.label(given(prediction.own()), "figure", "strong")));
    if (!support.isEmpty()) {
      rows.getChildren().add(linked(support, duration));
    }
    return rows;
  }

  private Node linked(String text, Time duration) {
    LinkedText linked = new LinkedText(seek);
    linked.show(text, duration);
    return linked;
  }

  private static String key(Draft draft) {
    boolean ranged =
        draft.scores().stream().anyMatch(score -> score.grounds().interval().isPresent());
    return (ranged
            ? "A range held 4 in 5 true scores when the model was checked."
            : "Too few cases checked the model to say how far out it may be.")
        + " The times are the moments that raised (↑) or lowered (↓) a score most.";
  }

  private static String given(Optional<Score> score) {
    return score
        .map(each -> each instanceof Score.Given given ? "" + given.value() : "n/a")
        .orElse("–");
  }
}
