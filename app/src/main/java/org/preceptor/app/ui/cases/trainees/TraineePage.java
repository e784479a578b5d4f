package org.preceptor.app.ui.cases.trainees;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.preceptor.app.draw.chart.ProgressChart;
import org.preceptor.app.draw.chart.ProgressCurve;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.app.draw.chart.TrendChart;
import org.preceptor.app.draw.chart.TrendGroup;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.cases.trainees.TraineeProgress;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseWork;

/** A trainee's charts, over the cases that they are drawn from. */
final class TraineePage extends VBox {
  private static final double LEAST_TILE = 250;
  private static final int FEWEST_COLUMNS = 3;
  private static final int MOST_COLUMNS = 4;
  private static final double GAP = 10;
  private static final double TILE_HEIGHT = 176;
  private static final double CURVE_HEIGHT = 350;
  private static final int MOST_CASES = 100;

  private final Palette palette;
  private final Consumer<Case> open;

  TraineePage(TraineesViewModel.Page page, Palette palette, Consumer<Case> open) {

    this.palette = palette;
    this.open = open;
    getStyleClass().add("trainee-page");
    List<CaseWork> cases = page.series().cases();
    page.progress()
        .ifPresentOrElse(
            this::chart,
            () ->
                getChildren()
                    .add(
                        Parts.paragraph(
                            "None of these cases is signed yet. Open one below, score it and sign"
                                + " it, and the curve begins. For imported scores, tick “Include"
                                + " unsigned”.",
                            "callout")));
    getChildren()
        .addAll(
            Parts.label(
                cases.size() > MOST_CASES ? "The last " + MOST_CASES + " cases" : "Cases",
                "heading"),
            new VBox(
                cases.stream()
                    .skip(Math.max(0, cases.size() - MOST_CASES))
                    .map(this::line)
                    .toArray(Node[]::new)));
  }

  private void chart(TraineeProgress progress) {
    ProgressCurve curve = progress.curve();
    IntConsumer openCase = index -> open.accept(progress.counted().cases().get(index).subject());
    ChartTile lead =
        new ChartTile(
            bounds -> new ProgressChart(curve, bounds, palette),
            "Total and autonomy. " + curve.summary(),
            openCase);
    lead.setMinHeight(CURVE_HEIGHT);
    lead.setPrefHeight(CURVE_HEIGHT);
    getChildren().addAll(Parts.paragraph(progress.basis(), "muted"), lead);
    for (TrendGroup group : progress.groups()) {
      getChildren().add(Parts.label(group.heading(), "heading"));
      if (group.isMeasured()) {
        getChildren()
            .addAll(
                Parts.paragraph(group.note(), "muted"),
                tiles(group.trends(), curve.dates(), openCase));
      } else {
        getChildren()
            .add(
                Parts.paragraph("Nothing yet. Record it in Review, and it appears here.", "muted"));
      }
    }
  }

  private Node tiles(List<Trend> trends, List<String> dates, IntConsumer openCase) {
    int columns = Math.max(FEWEST_COLUMNS, Math.min(MOST_COLUMNS, trends.size()));
    TilePane tiles = new TilePane(GAP, GAP);
    tiles.setPrefTileHeight(TILE_HEIGHT);
    tiles.setMinWidth(0);
    tiles
        .prefTileWidthProperty()
        .bind(widthProperty().map(width -> tileWidth(width.doubleValue(), columns)));
    for (Trend trend : trends) {
      tiles
          .getChildren()
          .add(
              new ChartTile(
                  bounds -> new TrendChart(trend, dates, bounds, palette),
                  trend.title() + ". " + trend.summary(),
                  openCase));
    }
    return tiles;
  }

  private double tileWidth(double pageWidth, int columns) {
    double room = Math.max(LEAST_TILE, pageWidth - snappedLeftInset() - snappedRightInset()) + GAP;
    return Math.floor(room / Math.min(columns, Math.floor(room / (LEAST_TILE + GAP))) - GAP);
  }

  private Node line(CaseWork work) {
    Case subject = work.subject();
    CaseDetails details = subject.details();
    String facts =
        Stream.of(
                details.trainingYear().stream().mapToObj(year -> "year " + year),
                details.difficulty().stream().mapToObj(grade -> "difficulty " + grade),
                work.reference().overall().stream()
                    .mapToObj(points -> "overall " + Trend.rounded(points)),
                Stream.of(
                    CaseSummary.Status.of(work) == CaseSummary.Status.SIGNED
                        ? "signed"
                        : "not signed"))
            .flatMap(each -> each)
            .collect(joining(" · "));
    Button button = Parts.button("", () -> open.accept(subject), Styles.FLAT, "recent-project");
    button.setGraphic(
        Parts.row(
            "words",
            Fields.wide(100, Parts.label(TraineesViewModel.when(subject), "muted")),
            Fields.wide(200, Parts.label(subject.label().text(), "strong")),
            Parts.label(facts, "muted")));
    button.setAccessibleText(
        "Open " + subject.label() + ", " + TraineesViewModel.when(subject) + ", " + facts);
    return button;
  }
}
