package org.preceptor.app.ui.teach.redact;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.teach.share.ShareViewModel;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.StageControls;
import org.preceptor.app.ui.teach.stage.StageView;
import org.preceptor.app.ui.teach.stage.TeachTab;
import org.preceptor.app.workflow.teach.redact.ScreenVideos;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.TimeRange;

/** A case's video to drag masks on, beside the list of all that is hidden in it. */
public final class RedactTab extends TeachTab {
  private static final double SIDE_WIDTH = 340;

  private final VBox entries = new VBox(14);
  private final RedactViewModel model;

  public RedactTab(Desk desk, ShareViewModel share) {
    super("De-identify");

    model = new RedactViewModel(desk);
    Projector projector = model.player().projector();
    StageView stage = new StageView(projector, model.scenery);
    stage.setGesture(model);
    stage.setCursor(Cursor.CROSSHAIR);
    BorderPane editor =
        new BorderPane(
            StageControls.around(
                stage,
                model.player().trouble(),
                StageControls.transport(projector),
                marking(share)));
    editor.setRight(Fields.wide(SIDE_WIDTH, side()));

    setContent(
        Parts.either(
            Bindings.isNotEmpty(model.cases),
            editor,
            new Placeholder(
                Feather.EYE_OFF,
                "No case has a video",
                "Add videos, and then mask, cut and blank them here.",
                desk.offer(NextStep.ADD_VIDEOS).button())));
    model.redaction().addListener((changed, was, now) -> list());
    model.subject().addListener((changed, was, now) -> list());
    model.screening().addListener((changed, was, now) -> list());
    share.isAsking().addListener((changed, was, now) -> model.read());
    list();
  }

  @Override
  public void shown() {
    model.reload();
  }

  @Override
  public void hidden() {
    model.player().close();
  }

  @Override
  public Optional<Projector> projector() {
    return Optional.of(model.player().projector());
  }

  private Node marking(ShareViewModel share) {
    HBox hide =
        Parts.row(
            "tight",
            Parts.named(
                Parts.button(Feather.SCISSORS, "Cut", () -> model.hideMarked(Redaction::cutting)),
                "Leave the marked range out"),
            Parts.named(
                Parts.button(Feather.EYE_OFF, "Blank", () -> model.hideMarked(Redaction::blanking)),
                "Show black for the marked range"));
    hide.disableProperty().bind(model.marked().map(Optional::isEmpty));
    return Parts.row(
        "teach-top",
        Parts.button("Start here", model::markStart),
        Parts.button("End here", model::markEnd),
        Parts.label(Optionals.map(model.marked(), TimeRange::clock, "No range is marked"), "muted"),
        hide,
        Parts.spring(),
        Parts.button(
            Feather.SHARE, "Export as a clip…", () -> model.clip().ifPresent(share::offer)));
  }

  private Region side() {
    ComboBox<Case> subject =
        Fields.choice("The case", model.cases, each -> each.label().text(), model.subject());
    return Parts.column(
        "teach-side",
        Fields.captioned("Case", subject),
        Parts.paragraph(
            "What you hide here stays hidden when you present or export, in a report's stills and"
                + " in a rater's package. The video's own file is not changed.",
            "muted",
            "fine"),
        Parts.scrolling(entries),
        Parts.paragraph(ScreenVideos.CAUTION, "callout", "caution"));
  }

  private void list() {
    Redaction now = model.redaction().getValue();
    entries.getChildren().clear();
    Optional.ofNullable(model.subject().get())
        .filter(ScreenVideos::concerns)
        .ifPresent(any -> entries.getChildren().add(new FindingsList(model)));
    section(
        "Masks",
        "Drag over a name or a date on the picture.",
        now.masks().stream()
            .map(
                mask ->
                    entry(
                        "Mask " + (now.masks().indexOf(mask) + 1),
                        () -> {},
                        Redaction.masking(mask))));
    section(
        "Cuts and blanks",
        "Mark a start and an end, then choose Cut or Blank.",
        Stream.concat(
            now.cuts().stream().map(range -> entry("Cut ", range, Redaction.cutting(range))),
            now.blanks().stream().map(range -> entry("Blank ", range, Redaction.blanking(range)))));
  }

  private void section(String heading, String whenEmpty, Stream<Node> content) {
    List<Node> rows = content.toList();
    VBox section = new VBox(2, Parts.label(heading, "eyebrow"));
    section
        .getChildren()
        .addAll(rows.isEmpty() ? List.of(Parts.paragraph(whenEmpty, "fine")) : rows);
    entries.getChildren().add(section);
  }

  private Node entry(String kind, TimeRange range, Redaction part) {
    return entry(kind + range.clock(), () -> model.look(range), part);
  }

  private Node entry(String words, Runnable look, Redaction part) {
    return StageControls.entry(
        words, look, Parts.iconButton(Feather.X, "Show it again", () -> model.restore(part)));
  }
}
