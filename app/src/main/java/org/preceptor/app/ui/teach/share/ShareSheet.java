package org.preceptor.app.ui.teach.share;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.LineList;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.app.ui.teach.share.ShareViewModel.Format;
import org.preceptor.app.workflow.teach.redact.ScreenVideos;
import org.preceptor.app.workflow.teach.redact.TextReview;

/** What an export will hold, and the buttons that save it. */
public final class ShareSheet {
  /** Leaves room for what is found in the picture, on a screen that is 720 pixels high. */
  private static final double DOUBTS_HEIGHT = 3.5 * ScreeningPane.ROW_HEIGHT;

  private ShareSheet() {}

  public static Sheet of(ShareViewModel model) {
    ObservableValue<Boolean> video = offers(model, Format.VIDEO);
    ObservableValue<Boolean> pictured =
        Optionals.map(model.request(), asked -> !asked.clips().isEmpty(), false);
    HBox overlays = Parts.row("overlays");
    overlays.setSpacing(14);
    model.overlays.forEach(
        (overlay, wanted) -> overlays.getChildren().add(Fields.tick(overlay.title(), wanted)));
    Button cancel = Parts.button("Cancel", model::cancel);
    HBox answers = Parts.row("answers", cancel);
    for (Format format : Format.values()) {
      Button save = Parts.button(format.words(), () -> model.save(format), Styles.ACCENT);
      save.disableProperty().bind(model.review().map(Optional::isEmpty));
      answers.getChildren().add(Parts.shownWhen(offers(model, format), save));
    }
    LineList doubts =
        new LineList(
            "What is replaced or doubtful in the text",
            Optionals.map(model.review(), TextReview::lines, List.of()));
    doubts.setPrefHeight(DOUBTS_HEIGHT);
    doubts.setFixedCellSize(ScreeningPane.ROW_HEIGHT);
    return new SheetCard(model.request().map(now -> now.map(ShareSheet::title).orElse("")))
        .add(
            Parts.shownWhen(
                offers(model, Format.VIDEO, Format.STILL),
                Fields.captioned("Show on the picture", overlays)))
        .add(
            Parts.paragraph(
                pictured.map(
                    is ->
                        is
                            ? "Masks, cuts and blanks always apply, and the video's metadata is"
                                + " never copied. Names become pseudonyms, such as Case A, and"
                                + " the sound is left out."
                            : "Names become pseudonyms, such as Case A."),
                "muted"))
        .add(Fields.tick("Use real names", model.realNames))
        .add(Parts.shownWhen(video, Fields.tick("Keep the sound", model.sound)))
        .add(
            Parts.shownWhen(
                offers(model, Format.PAGE),
                Fields.tick("Print my notes on the web page", model.notes)))
        .add(new ScreeningPane(model.screening()))
        .add(doubts)
        .add(Parts.shownWhen(pictured, Parts.paragraph(ScreenVideos.CAUTION, "callout", "caution")))
        .add(answers)
        .openWhile(model.isAsking(), cancel, model::cancel);
  }

  private static String title(ShareViewModel.Request asked) {
    return asked.formats().contains(Format.FEEDBACK)
        ? "Make the trainee's page"
        : "Export the " + asked.noun();
  }

  private static ObservableValue<Boolean> offers(ShareViewModel model, Format... anyOf) {
    return model
        .request()
        .map(
            now ->
                now.filter(asked -> Stream.of(anyOf).anyMatch(asked.formats()::contains))
                    .isPresent());
  }
}
