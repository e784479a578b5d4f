package org.preceptor.app.ui.benchmark;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.chart.IntervalPlot;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Deferred;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.TextClipboard;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.MarkAgreement;
import org.preceptor.store.agreement.PhaseAgreement;
import org.preceptor.store.agreement.ScoreAgreement;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.text.Plural;

/** The figures for every item, with plots, and then those for the phases and any marks. */
final class AgreementPage extends VBox {
  private static final double ROW_HEIGHT = 28;
  private static final double HEADER_HEIGHT = 46;
  private static final double HEADLINE_WIDTH = 680;

  private final VBox report = Parts.column("report");
  private final AgreementViewModel model;
  private final FigureNodes figures;
  private final Notices notices;
  private final Node stack;

  AgreementPage(
      Desk desk, BenchmarkViewModel screen, ObservableValue<Optional<List<CaseWork>>> cases) {
    model = new AgreementViewModel(desk, screen.counting(), cases);
    figures = new FigureNodes(desk);
    notices = desk.services().notices();
    stack = stack();
    getStyleClass().add("page");
    ComboBox<String> models =
        Fields.choice(
            "A model as one more rater",
            model.models,
            name ->
                name.isEmpty()
                    ? "People only"
                    : name.equals(new Author.Generator().name())
                        ? "People and the synthetic truth"
                        : "People and the model " + name,
            model.model);
    model.agreement().subscribe(now -> now.ifPresentOrElse(this::show, this::showWaiting));
    getChildren()
        .addAll(
            Parts.row(
                "options",
                raters(screen),
                models,
                Fields.tick("Count work that began from a model's output", screen.assisted)),
            Parts.scrolling(report));
  }

  private static Node raters(BenchmarkViewModel screen) {
    MenuButton menu = Parts.withId("compared", new MenuButton());
    menu.textProperty()
        .bind(
            screen
                .counting()
                .map(
                    now ->
                        now.raters().isEmpty()
                            ? "All raters"
                            : Plural.of(now.raters().size(), "rater")));
    Runnable fill =
        () -> menu.getItems().setAll(screen.compared.stream().map(AgreementPage::item).toList());
    screen.compared.subscribe(fill);
    fill.run();
    return menu;
  }

  private static MenuItem item(Tick rater) {
    CheckMenuItem item = new CheckMenuItem(rater.name());
    item.setMnemonicParsing(false);
    item.selectedProperty().bindBidirectional(rater.on());
    return item;
  }

  private void showWaiting() {
    report.getChildren().setAll(Parts.label("Comparing the raters…", "muted"));
  }

  private void show(Agreement agreement) {
    ObservableList<Node> parts = report.getChildren();
    parts.clear();
    agreement.notes().forEach(note -> parts.add(Parts.paragraph(note, "callout", "caution")));
    parts.add(Parts.label("Scores", "heading"));
    if (agreement.scores().stream().allMatch(each -> each.cases() == 0)) {
      parts.add(
          Parts.paragraph(
              "Undefined, as no case has been scored by two raters. Assign cases under"
                  + " Progress, or import scores.",
              "muted"));
    } else {
      parts.addAll(scores(new AgreementTable(agreement), agreement));
    }
    parts.add(Parts.label("Phases", "heading"));
    PhaseAgreement phases = agreement.phases();
    if (phases.pairs().isEmpty()) {
      parts.add(
          Parts.paragraph(
              "Undefined, as no two raters have marked the same stretch of a case.", "muted"));
    } else {
      parts.addAll(
          Parts.paragraph(
              "Over %s, κ is %s. %s"
                  .formatted(
                      Plural.of(phases.cases(), "case"),
                      phases.kappa().inFull(),
                      phases.boundaries())),
          stack,
          fold(
              "Each pair of raters, and each boundary",
              sideBySide(
                  figures.of(IntervalPlot.ofPhases(phases)),
                  figures.of(IntervalPlot.ofOffsets(phases, agreement.procedure())))));
    }
    if (!agreement.marks().isEmpty()) {
      parts.addAll(marks(agreement.marks()));
    }
  }

  private static List<Node> marks(List<MarkAgreement> marks) {
    TableView<MarkAgreement> table = figuresTable(marks, "Agreement on each label");
    table.setMaxWidth(HEADLINE_WIDTH);
    table.getColumns().add(Tables.column("Label", 210, each -> each.what().label()));
    table.getColumns().add(Tables.column("Cases", 60, MarkAgreement::cases));
    table
        .getColumns()
        .add(
            Tables.column(
                "Stretches\nκ by time",
                120,
                each -> each.kappa().value().isPresent() ? each.kappa().brief() : ""));
    table.getColumns().add(Tables.column("Moments\nmatched", 120, MarkAgreement::matchedInWords));
    return List.of(
        Parts.label("Instruments and events", "heading"),
        Parts.paragraph(
            "Over the time that both raters looked through. Two moments match within %d s."
                .formatted(Math.round(MarkAgreement.TOLERANCE.seconds())),
            "muted"),
        Parts.withId("mark-agreement", table));
  }

  private List<Node> scores(AgreementTable columns, Agreement agreement) {
    TableView<ScoreAgreement> headline =
        Parts.withId("agreement", table(agreement, columns.headline()));
    headline.setMaxWidth(HEADLINE_WIDTH);
    Button copy =
        Parts.button(
            Feather.COPY,
            "Copy every figure",
            () -> {
              TextClipboard.copy(columns.asText());
              notices.goodNews("The figures are copied. Paste them into a spreadsheet.");
            });
    TableView<ScoreAgreement> table = table(agreement, columns.all());
    VBox leniency = new VBox();
    Label detail = Parts.paragraph("", "muted", "fine");
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (was, now) -> {
              if (now != null) {
                leniency.getChildren().setAll(figures.of(IntervalPlot.ofLeniency(now)));
                detail.setText(detail(now));
              }
            });
    table.getSelectionModel().selectFirst();
    Node plots = sideBySide(figures.of(IntervalPlot.ofReliability(agreement)), leniency);
    return List.of(
        Parts.row("options", Fields.growing(Parts.paragraph(columns.meaning(), "muted")), copy),
        headline,
        fold(
            "The other figures, and each rater's leniency",
            Parts.column("tight", table, detail, plots)));
  }

  private static Node fold(String title, Node content) {
    TitledPane fold = new TitledPane(title, content);
    Deferred.untilOpened(fold);
    return fold;
  }

  /** One as tall as its rows, since the page scrolls. */
  private static <R> TableView<R> figuresTable(List<R> rows, String spoken) {
    TableView<R> table = new TableView<>(FXCollections.observableArrayList(rows));
    table.setAccessibleText(spoken);
    table.getStyleClass().addAll(Styles.DENSE, "figures");
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.setFixedCellSize(ROW_HEIGHT);
    table.setMinHeight(HEADER_HEIGHT + ROW_HEIGHT * rows.size());
    table.setPrefHeight(table.getMinHeight());
    return table;
  }

  private static TableView<ScoreAgreement> table(
      Agreement agreement, List<AgreementTable.Column> columns) {
    TableView<ScoreAgreement> table = figuresTable(agreement.scores(), "Agreement on each item");
    table.getColumns().add(Tables.column("Item", 210, ScoreAgreement::name));
    table.getColumns().add(Tables.column("Cases", 60, ScoreAgreement::cases));
    columns.forEach(
        each ->
            table
                .getColumns()
                .add(
                    Tables.column(
                        each.name() + "\n" + each.form(),
                        each.name().startsWith("ICC") ? 148 : 80,
                        each::cell)));
    return table;
  }

  /** What the table has no room for, the reasons for undefined figures included. */
  private static String detail(ScoreAgreement item) {
    Stream<String> figures =
        Stream.of(
            "%s: κ is %s plain and %s linear; α is %s ordinal and %s nominal. Brackets hold 95 %% intervals."
                .formatted(
                    item.name(),
                    item.kappa().plain().brief(),
                    item.kappa().linear().brief(),
                    item.alpha().ordinal().brief(),
                    item.alpha().nominal().brief()));
    Stream<String> reasons =
        Stream.concat(
                item.iccs().values().stream(),
                Stream.of(item.kappa().quadratic(), item.alpha().interval()))
            .filter(each -> each.value().isEmpty())
            .map(each -> "A figure is " + each.inFull() + ".")
            .distinct();
    return Stream.of(figures, reasons, item.caveat().stream())
        .flatMap(each -> each)
        .collect(joining(" "));
  }

  private Node stack() {
    ComboBox<Case> choice =
        Fields.choice("Case", model.marked, each -> each.label().text(), model.stacked);
    VBox tracks = new VBox();
    model
        .stack()
        .subscribe(
            (was, now) ->
                now.ifPresent(
                    raters -> tracks.getChildren().setAll(figures.of(raters.stack(List.of())))));
    return Parts.column(
        "tight", Parts.row("options", Parts.label("The tracks of", "strong"), choice), tracks);
  }

  private static Node sideBySide(Region left, Region right) {
    return Parts.row("plots", Fields.growing(left), Fields.growing(right));
  }
}
