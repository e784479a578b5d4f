package org.preceptor.app.ui.benchmark;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;
import org.preceptor.app.ui.kit.SheetCard;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Phase;

/** The coordinator's instructions, and what each phase and label of the open case means. */
final class ProtocolSheet {
  private static final double HEIGHT = 420;
  private static final double EXAMPLE_WIDTH = 280;

  private ProtocolSheet() {}

  static Sheet of(QueueViewModel model) {
    VBox page = Parts.column("tight");
    model
        .protocol()
        .subscribe(
            (was, now) -> now.ifPresent(read -> page.getChildren().setAll(paragraphs(read))));
    ScrollPane scrolling = Parts.scrolling(page);
    scrolling.setPrefHeight(HEIGHT);
    Button close = Parts.button("Close", model::closeProtocol);
    return new SheetCard("The protocol")
        .add(scrolling)
        .answers(close)
        .openWhile(model.protocol().map(Optional::isPresent), close, model::closeProtocol);
  }

  private static List<Node> paragraphs(QueueViewModel.Protocol protocol) {
    List<Node> nodes = new ArrayList<>();
    if (!protocol.instructions().isBlank()) {
      nodes.add(Parts.paragraph(protocol.instructions(), "callout"));
    }
    nodes.add(Parts.paragraph(protocol.procedure().describedBy(), "hint"));
    nodes.add(Parts.label("Phases", "heading"));
    for (Phase phase : protocol.procedure().phases()) {
      nodes.addAll(
          entry(
              phase.name(),
              phase.key(),
              phase.description(),
              protocol.examples().phases().get(phase.id())));
    }
    for (Lane lane : protocol.procedure().lanes()) {
      nodes.add(Parts.label(lane.name(), "heading"));
      nodes.add(
          Parts.paragraph(
              "P marks one. After P, Ctrl+L says that you have looked through the video.", "hint"));
      lane.labels().stream()
          .map(lane::guide)
          .forEach(
              each ->
                  nodes.addAll(
                      entry(
                          each.label(),
                          each.key(),
                          each.description(),
                          protocol
                              .examples()
                              .labels()
                              .get(new LaneLabel(lane.id(), each.label())))));
    }

    return nodes;
  }

  private static List<Node> entry(
      String name, Optional<String> key, String meaning, byte @Nullable [] example) {
    List<Node> nodes =
        new ArrayList<>(
            List.of(Parts.label(name + key.map(" (%s)"::formatted).orElse(""), "strong")));
    if (!meaning.isBlank()) {
      nodes.add(Parts.paragraph(meaning, "muted"));
    }
    if (example != null) {
      ImageView still =
          new ImageView(new Image(new ByteArrayInputStream(example), EXAMPLE_WIDTH, 0, true, true));
      still.setAccessibleText("An example of " + name);
      VBox.setMargin(still, new Insets(0, 0, 14, 0));
      nodes.add(still);
    }
    return nodes;
  }
}
