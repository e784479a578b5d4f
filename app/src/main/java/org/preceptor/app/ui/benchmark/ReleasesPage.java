package org.preceptor.app.ui.benchmark;

import atlantafx.base.theme.Styles;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.workflow.benchmark.release.Finding;
import org.preceptor.app.workflow.benchmark.release.ReleasePlan;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.text.TypedDate;

/** The next release, with all that is amiss in it, beside those that are frozen. */
final class ReleasesPage extends BorderPane {
  private static final int CHECKSUM_DIGITS = 16;

  private final ReleasesViewModel model;

  ReleasesPage(Desk desk, SheetLayer sheets, ObservableValue<Optional<List<CaseWork>>> cases) {
    model = new ReleasesViewModel(desk, cases);
    sheets.add(BenchmarkSheets.review(model));
    VBox findings = Parts.column("report");
    model
        .plan()
        .subscribe(
            (was, now) ->
                findings.getChildren().setAll(now.map(ReleasesPage::findings).orElse(List.of())));
    Button freeze =
        Parts.withId("freeze", Parts.button(Feather.LOCK, "Freeze", model::freeze, Styles.ACCENT));
    freeze.disableProperty().bind(model.canFreeze().map(can -> !can));
    ObservableValue<String> standing =
        model
            .problem()
            .flatMap(
                problem ->
                    model
                        .plan()
                        .map(
                            now ->
                                problem.isEmpty()
                                    ? now.map(it -> it.sizes() + ".").orElse("Checking…")
                                    : problem));
    VBox page =
        Parts.column(
            "page",
            Parts.label("A new release", "title"),
            intro(),
            form(),
            presets(),
            Parts.scrolling(findings));
    VBox.setVgrow(page, Priority.ALWAYS);
    setCenter(
        new VBox(
            page,
            Parts.row("footer", Fields.growing(Parts.paragraph(standing, "strong")), freeze)));
    setRight(frozen());
  }

  private static Node intro() {
    return Parts.paragraph(
        "A release keeps the work as it is now, for training and for publishing. No trainee, and no"
            + " video, is on two sides of its split.",
        "muted");
  }

  private Node form() {
    return Parts.row(
        "options",
        Fields.growing(Fields.captioned("Name", Fields.text("Name", model.name))),
        Fields.wide(
            150, Fields.captioned("Test: cases, or %", Fields.text("Test cases", model.test))),
        Fields.wide(
            150,
            Fields.captioned(
                "Validation, of the rest", Fields.text("Validation cases", model.validation))),
        Fields.wide(90, Fields.captioned("Seed", Fields.text("Seed", model.seed))));
  }

  private Node presets() {
    return Parts.row(
        "options",
        Fields.tick("Test on work that began from a model's output too", model.assisted),
        Parts.spring(),
        Parts.button("A fifth each", () -> model.use(SplitRule::usual), Styles.SMALL),
        Parts.button("Hi-GaTA: 20, then 80/20", () -> model.use(SplitRule::hiGata), Styles.SMALL));
  }

  private static List<Node> findings(ReleasePlan plan) {
    if (plan.findings().isEmpty()) {
      return List.of(Parts.paragraph("Nothing is missing or inconsistent.", "callout"));
    }
    return plan.findings().stream()
        .<Node>map(
            each ->
                Parts.row(
                    "finding",
                    Fields.wide(
                        110,
                        Parts.label(
                            each.weight().title(),
                            "fine",
                            each.weight() == Finding.Weight.STOPS ? Styles.DANGER : "muted")),
                    Fields.growing(Parts.paragraph(each.sentence()))))
        .toList();
  }

  private Node frozen() {
    VBox cards = Parts.column("report");
    Parts.fill(cards, model.releases(), this::card);
    VBox side =
        Parts.column(
            "page",
            Parts.label("Frozen", "title"),
            Parts.shownWhen(
                model.releases().map(List::isEmpty),
                Parts.paragraph(
                    "None yet. Look through the list on the left, then choose Freeze.", "muted")),
            Parts.scrolling(cards),
            Fields.tick("Export with de-identified videos", model.videos),
            Fields.tick("Export with names instead of codes", model.keepNames));
    side.getStyleClass().add("frozen");
    return Fields.wide(360, side);
  }

  private Node card(Release.Summary release) {
    return Parts.column(
        "conflict",
        Parts.row(
            "options",
            Fields.growing(Parts.label(release.name(), "heading")),
            Parts.button(
                Feather.DOWNLOAD,
                "Export…",
                () -> model.export(release),
                Styles.SMALL,
                "export-release")),
        Parts.paragraph(ReleasePlan.sizes(release::size)),
        Parts.label(
            "%s · checksum %s…"
                .formatted(
                    TypedDate.inWords(
                        LocalDate.ofInstant(release.frozenAt(), ZoneId.systemDefault())),
                    release.checksum().substring(0, CHECKSUM_DIGITS)),
            "hint"));
  }
}
