package org.preceptor.app.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** Lets files and folders be dropped on a node, which is outlined while they are held over it. */
public final class FileDrop {
  private static final PseudoClass HELD_OVER = PseudoClass.getPseudoClass("held-over");

  private FileDrop() {}

  public static void acceptOn(Node target, Consumer<List<Path>> receiver) {
    target.getStyleClass().add("drop-target");
    target.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            // Never MOVE, after which a file manager deletes the original.
            event.acceptTransferModes(TransferMode.COPY, TransferMode.LINK);
            target.pseudoClassStateChanged(HELD_OVER, true);
          }
        });
    target.setOnDragExited(event -> target.pseudoClassStateChanged(HELD_OVER, false));
    target.setOnDragDropped(
        event -> {
          boolean files = event.getDragboard().hasFiles();
          if (files) {
            receiver.accept(event.getDragboard().getFiles().stream().map(File::toPath).toList());
          }
          event.setDropCompleted(files);
        });
  }
}
