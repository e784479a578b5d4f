package org.preceptor.app.ui.cases.trainees;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.CaseWork;

/** A trainee's charts, over the cases that they are drawn from. */
final class TraineePage extends VBox {
  private static final double LEAST_TILE = 250;
  private static final int MOST_COLUMNS = 4;
  private static final double GAP = 10;
  private static final double TILE_HEIGHT = 176;
  private static final int MOST_CASES = 100;

  private final TraineesViewModel.Page page;
  private final Palette palette;
  private final Consumer<Case> open;

  TraineePage(TraineesViewModel.Page page, Palette palette, Consumer<Case> open) {
    this.page = page;
    this.palette = palette;
    this.open = open;
    getStyleClass().add("trainee-page");
    List<CaseWork> cases = page.series().cases();
    getChildren()
        .addAll(
            Parts.paragraph("Each dot is a case, oldest first. " + page.cohort(), "muted"),
            Parts.label("Scores", "heading"),
            charts(page.scores(), "None of these cases has been scored yet."),
            Parts.label("Time in each phase", "heading"),
            charts(page.durations(), "None of these cases has its phases marked yet."),
            Parts.label(
                cases.size() > MOST_CASES ? "The last " + MOST_CASES + " cases" : "Cases",
                "heading"),
            new VBox(
                cases.stream()
                    .skip(Math.max(0, cases.size() - MOST_CASES))
                    .map(this::line)
                    .toArray(Node[]::new)));
  }

  private Node charts(List<Trend> trends, String ifNone) {
    if (trends.stream().allMatch(trend -> trend.latest().isEmpty())) {
      return Parts.paragraph(ifNone, "callout");
    }
    TilePane tiles = new TilePane(GAP, GAP);
    tiles.setPrefTileHeight(TILE_HEIGHT);
    tiles.setMinWidth(0);
    tiles
        .prefTileWidthProperty()
        .bind(widthProperty().map(width -> tileWidth(width.doubleValue())));
    for (Trend trend : trends) {
      tiles
          .getChildren()
          .add(
              new ChartTile(
                  trend,
                  page.dates(),
                  palette,
                  index -> open.accept(page.series().cases().get(index).subject())));
    }
    return tiles;
  }

  private double tileWidth(double pageWidth) {
    double room = Math.max(LEAST_TILE, pageWidth - snappedLeftInset() - snappedRightInset()) + GAP;
    return Math.floor(room / Math.min(MOST_COLUMNS, Math.floor(room / (LEAST_TILE + GAP))) - GAP);
  }

  private Node line(CaseWork work) {
    Case subject = work.subject();
    CaseDetails details = subject.details();
    String facts =
        Stream.of(
                details.trainingYear().stream().mapToObj(year -> "year " + year),
                details.difficulty().stream().mapToObj(grade -> "difficulty " + grade),
                work.reference().overall().stream()
                    .mapToObj(points -> "overall " + page.scores().get(0).words(points)),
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
