package org.preceptor.app.ui.train;

import java.util.List;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import org.preceptor.app.workflow.cases.trainees.Series;

/** One curve of the stage that is being trained. */
final class CurveChart extends LineChart<Number, Number> {
  CurveChart(
      String title,
      ObservableValue<Curves.Chart> stage,
      Function<Curves.Chart, List<Curves.Point>> points) {
    super(new NumberAxis(), new NumberAxis());
    NumberAxis steps = (NumberAxis) getXAxis();
    NumberAxis values = (NumberAxis) getYAxis();
    steps.setAutoRanging(false);
    steps.setMinorTickVisible(false);
    values.setMinorTickVisible(false);
    setTitle(title);
    setAccessibleText(title);
    setAnimated(false);
    setLegendVisible(false);
    setVerticalGridLinesVisible(false);
    Series<Number, Number> curve = new Series<>();
    getData().add(curve);
    stage.subscribe(
        (was, now) -> {
          steps.setUpperBound(now.steps());
          steps.setTickUnit(Math.ceil(now.steps() / 5.0));
          if (!points.apply(now).equals(points.apply(was))) {
            curve
                .getData()
                .setAll(
                    points.apply(now).stream()
                        .map(each -> new Data<Number, Number>(each.step(), each.value()))
                        .toList());
          }
        });
  }
}
