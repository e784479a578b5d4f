package org.preceptor.app.ui.review.heat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Notices;
import org.testfx.api.FxToolkit;

class HeatLayerTest {
  private final ObjectProperty<Optional<HeatGrid>> grid =
      new SimpleObjectProperty<>(Optional.empty());
  private final DoubleProperty opacity = new SimpleDoubleProperty(1);
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private HeatLayer layer;

  @BeforeEach
  void startPaintingAHotMap() throws Exception {
    FxToolkit.registerPrimaryStage();
    layer =
        new HeatLayer(grid, opacity, new Background(waiting::add, Runnable::run, new Notices()));
    layer.resize(40, 30);
    grid.set(Optional.of(HeatGrid.of(1, new float[] {1})));
  }

  @Test
  void changesDuringAPaintingAreShownByOneMore() {
    opacity.set(0.2);
    layer.resize(80, 60);
    waiting.remove().run();
    waiting.remove().run();

    assertThat(waiting).isEmpty();
    assertThat(shown().getWidth()).isEqualTo(80);
    assertThat(shown().getPixelReader().getArgb(5, 5) >>> 24).isEqualTo(51);
  }

  @Test
  void aMapThatWasPutAwayMeanwhileIsNotShown() {
    grid.set(Optional.empty());
    waiting.remove().run();

    assertThat(shown()).isNull();
  }

  private Image shown() {
    return ((ImageView) layer.getChildrenUnmodifiable().get(0)).getImage();
  }
}
