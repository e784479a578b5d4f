package org.preceptor.app.ui.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.workflow.exchange.ImportMarks;
import org.preceptor.app.workflow.exchange.ImportPhases;
import org.preceptor.app.workflow.exchange.LabelPreview;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.readers.PhaseReaders;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.Plural;

/** The form for importing phases or marks, with what the files would come to. */
final class LabelImportViewModel {
  /**
   * What the labels are taken for: a procedure's phases with any marks beside them, or else marks
   * alone.
   */
  record Target(String title, Optional<ImportPhases.Phases> phases) {
    Target(String title, ImportPhases.Phases phases) {
      this(title, Optional.of(phases));
    }
  }

  /** The form as it is filled in, for either workflow. */
  record Form(ImportMarks.Request asMarks, Optional<ImportPhases.Phases> phases) {
    Optional<ImportPhases.Request> asPhases() {
      return phases.map(
          of ->
              new ImportPhases.Request(
                  asMarks.paths(), asMarks.rater(), asMarks.fps(), of, asMarks.choices()));
    }
  }

  static final Target OWN =
      new Target("Phases, and any marks", new ImportPhases.Phases.OfEachCase());
  static final Target MARKS = new Target("Only marks", Optional.empty());
  static final Target NEW =
      new Target("Phases of a new procedure", new ImportPhases.Phases.FromLabels());
  static final String EVERYONE = "All";

  final StringProperty rater = new SimpleStringProperty("");
  final StringProperty caseId = new SimpleStringProperty("");
  final StringProperty fps = new SimpleStringProperty("");
  final ObjectProperty<Target> target = new SimpleObjectProperty<>(OWN);
  final ObservableList<Target> targets = FXCollections.observableArrayList(OWN, MARKS, NEW);
  final ObservableList<String> tiers = FXCollections.observableArrayList();
  final StringProperty subject = new SimpleStringProperty(EVERYONE);
  final ImportSession<Form, LabelPreview> session;

  private final ObjectProperty<Mapping> columns = new SimpleObjectProperty<>(Mapping.NONE);
  private final ObjectProperty<Mapping> labels = new SimpleObjectProperty<>(Mapping.NONE);
  private final Desk desk;
  private final ImportMarks marks;
  private List<Path> paths = List.of();
  private boolean undecided;

  LabelImportViewModel(Desk desk) {
    this.desk = desk;
    ImportPhases importer = new ImportPhases(desk.project());
    marks = new ImportMarks(desk.project());
    session =
        new ImportSession<>(
            desk,
            new ImportSession.Workflow<>(
                form -> form.phases().isPresent() ? "Tracks" : "Cases' marks",
                form ->
                    form.asPhases()
                        .map(importer::preview)
                        .orElseGet(() -> marks.preview(form.asMarks())),
                LabelPreview::outcome,
                form ->
                    form.asPhases().map(importer::run).orElseGet(() -> marks.run(form.asMarks()))),
            this::request);
    session.preview().subscribe((was, now) -> now.ifPresent(this::tryAsMarks));
    // What a label was matched to is a phase of the procedure that has just been left.
    target.subscribe((was, now) -> labels.set(Mapping.NONE));
    session.follow(rater, caseId, fps, target, tiers, subject, columns, labels);
  }

  void chooseFiles() {
    take(
        desk.services()
            .files()
            .toOpen(
                "Choose files of phases or marks",
                "*.csv",
                "*.xlsx",
                "*.txt",
                "*.tsv",
                "*.json",
                "*.eaf",
                "*.boris",
                "*.xml",
                "*.zip"));
  }

  void chooseFolder() {
    take(desk.services().files().folder("Choose a folder of phases or marks").stream().toList());
  }

  void take(List<Path> chosen) {
    if (chosen.isEmpty()) {
      return;
    }
    paths = List.copyOf(chosen);
    rater.set(desk.rater().get().name());
    Stream.of(caseId, fps).forEach(field -> field.set(""));
    Stream.of(columns, labels).forEach(mapping -> mapping.set(Mapping.NONE));
    target.set(OWN);
    tiers.clear();
    subject.set(EVERYONE);
    desk.services().inOrder().call(desk.project().protocols()::procedures, this::offer);
    undecided = true;
    session.begin();
  }

  /** The files, and the formats that they were taken for. */
  ObservableValue<String> source() {
    return about(
        preview ->
            (paths.size() == 1 ? InputFiles.name(paths.get(0)) : Plural.of(paths.size(), "file"))
                + preview.formats().stream()
                    .map(format -> " · " + format)
                    .collect(Collectors.joining()),
        "");
  }

  ObservableValue<List<Match>> columnMatches() {
    return about(
        preview -> Match.ofColumns(preview.columns(), PhaseReaders.columnMeanings(), columns.get()),
        List.of());
  }

  ObservableValue<List<Match>> labelMatches() {
    return about(preview -> preview.labels().stream().map(this::match).toList(), List.of());
  }

  void matchColumn(String heading, String meaning) {
    columns.set(columns.get().with(heading, meaning));
  }

  void matchLabel(String label, String meaning) {
    labels.set(labels.get().with(label, meaning));
  }

  <T> ObservableValue<T> about(Function<LabelPreview, T> fact, T untilRead) {
    return Optionals.map(session.preview(), fact, untilRead);
  }

  /** Files in which no label is a phase may be of marks, which spares the user that choice. */
  private void tryAsMarks(LabelPreview asPhases) {
    if (undecided && !asPhases.namesAPhase()) {
      ImportMarks.Request request = request().asMarks();
      desk.services()
          .slow()
          .call(
              () -> marks.preview(request),
              asMarks -> {
                if (asMarks.suitsBetterThan(asPhases)
                    && paths.equals(request.paths())
                    && target.get().equals(OWN)) {
                  target.set(MARKS);
                }
              },
              () -> {});
    }
    undecided = false;
  }

  private Match match(LabelPreview.Label label) {
    return Match.ofLabel(label, target.get().equals(NEW), labels.get());
  }

  private void offer(List<Procedure> procedures) {
    procedures.stream()
        .map(each -> new Target("Phases of " + each.name(), new ImportPhases.Phases.Of(each.id())))
        .filter(each -> !targets.contains(each))
        .forEach(targets::add);
  }

  private Form request() {
    var choices =
        new PhaseChoices(
            Optional.of(caseId.get()).filter(text -> !text.isBlank()).map(CaseLabel::new),
            tiers,
            Optional.ofNullable(subject.get()).filter(name -> !name.equals(EVERYONE)),
            columns.get(),
            labels.get(),
            session.doubts().answers());
    return new Form(
        new ImportMarks.Request(
            paths, new Author.Person(rater.get()), TypedRate.parse(fps.get()), choices),
        target.get().phases());
  }
}
