package org.preceptor.app.ui.review.report;

import java.awt.image.BufferedImage;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;

/** The report as it will be sealed, beside the question of who signs it. */
final class SignSheet {
  private static final double PAGE_WIDTH = 720;
  private static final double QUESTION_WIDTH = 260;
  private static final double MARGIN = 24;
  private static final double MOST_FOR_CONTRADICTIONS = 300;

  private SignSheet() {}

  static Sheet of(SignViewModel model, PreviewViewModel preview) {
    Button confirm = Parts.mainButton("confirm-signature", "That is me: sign", model::confirm);
    Keys.reserve(confirm, Keys::presses);
    // On macOS, Enter presses only a window's default button.
    confirm.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && !event.isShortcutDown()) {
            event.consume();
            confirm.fire();
          }
        });
    confirm.accessibleTextProperty().bind(model.rater().map(name -> "Sign as " + name));
    VBox question =
        new VBox(
            10,
            Parts.label("Sign this assessment as", "muted"),
            Parts.withId("signer", Parts.paragraph(model.rater(), "title")),
            Parts.paragraph(
                "Not you? Cancel, and change the name at the top of the window. Signing seals the"
                    + " report as you see it here. You can amend it later.",
                "muted"),
            Parts.shownWhen(
                model.contradictions().map(found -> !found.isEmpty()),
                new CappedPane(
                    MOST_FOR_CONTRADICTIONS,
                    Parts.paragraph(model.contradictions(), "callout", "caution"))),
            Parts.note(preview.warnings(), "callout", "caution"),
            Parts.row("answers", Parts.button("Cancel", model::cancel), confirm));
    question.setMinWidth(QUESTION_WIDTH);
    question.setPrefWidth(QUESTION_WIDTH);
    ScrollPane pages = pages(preview);
    Node waiting =
        Parts.shownWhen(
            preview.preparing(),
            Parts.label("Laying out the report. You need not wait for it.", "muted"));
    // The keyboard stays on the button, so that Enter signs after any amount of reading.
    question.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.PAGE_UP || event.getCode() == KeyCode.PAGE_DOWN) {
            event.consume();
            turn(pages, event.getCode() == KeyCode.PAGE_UP ? -1 : 1);
          }
        });
    HBox card = new HBox(new StackPane(pages, waiting), question);
    card.getStyleClass().addAll("question", "sign-card");
    card.prefHeightProperty()
        .bind(
            card.sceneProperty()
                .flatMap(Scene::heightProperty)
                .map(height -> height.doubleValue() - 2 * MARGIN)
                .orElse(0.0));
    return new Sheet(model.confirming(), card, confirm, model::cancel);
  }

  private static ScrollPane pages(PreviewViewModel preview) {
    VBox pages = new VBox(8);
    ScrollPane scroll = Parts.withId("report-preview", Parts.scrolling(pages));
    scroll.setAccessibleText("The report that you are about to sign");
    scroll.setPrefViewportWidth(PAGE_WIDTH);
    pages.setMinWidth(0);
    Parts.fill(
        pages,
        preview.pages(),
        page -> {
          ImageView view = new ImageView(image(page));
          view.setPreserveRatio(true);
          view.fitWidthProperty().bind(pages.widthProperty());
          return view;
        });
    return scroll;
  }

  private static void turn(ScrollPane pages, int screens) {
    double shown = pages.getViewportBounds().getHeight();
    double hidden = Math.max(1, pages.getContent().getLayoutBounds().getHeight() - shown);
    pages.setVvalue(
        Math.max(0, Math.min(1, pages.getVvalue() + screens * (shown - MARGIN) / hidden)));
  }

  private static Image image(BufferedImage page) {
    int width = page.getWidth();
    int height = page.getHeight();
    WritableImage image = new WritableImage(width, height);
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            width,
            height,
            PixelFormat.getIntArgbInstance(),
            page.getRGB(0, 0, width, height, null, 0, width),
            0,
            width);
    return image;
  }
}
