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
import org.preceptor.app.workflow.exchange.ImportPhases;
import org.preceptor.app.workflow.exchange.PhasePreview;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.readers.PhaseReaders;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.Plural;

/** The form for importing phases, with what the files would come to. */
final class PhaseImportViewModel {
  /** One answer to which procedure the labels belong to. */
  record Target(String title, ImportPhases.Phases phases) {}

  static final Target OWN = new Target("Each case's own", new ImportPhases.Phases.OfEachCase());
  static final Target NEW =
      new Target("A new one, from these labels", new ImportPhases.Phases.FromLabels());
  static final String EVERYONE = "All";

  final StringProperty rater = new SimpleStringProperty("");
  final StringProperty caseId = new SimpleStringProperty("");
  final StringProperty fps = new SimpleStringProperty("");
  final ObjectProperty<Target> target = new SimpleObjectProperty<>(OWN);
  final ObservableList<Target> targets = FXCollections.observableArrayList(OWN, NEW);
  final ObservableList<String> tiers = FXCollections.observableArrayList();
  final StringProperty subject = new SimpleStringProperty(EVERYONE);
  final ImportSession<ImportPhases.Request, PhasePreview> session;

  private final ObjectProperty<Mapping> columns = new SimpleObjectProperty<>(Mapping.NONE);
  private final ObjectProperty<Mapping> labels = new SimpleObjectProperty<>(Mapping.NONE);
  private final Desk desk;
  private List<Path> paths = List.of();

  PhaseImportViewModel(Desk desk) {
    this.desk = desk;
    ImportPhases importer = new ImportPhases(desk.project());
    session =
        new ImportSession<>(
            desk,
            new ImportSession.Workflow<>(
                "Tracks", importer::preview, PhasePreview::outcome, importer::run),
            this::request);
    // What a label was matched to is a phase of the procedure that has just been left.
    target.subscribe((was, now) -> labels.set(Mapping.NONE));
    session.follow(rater, caseId, fps, target, tiers, subject, columns, labels);
  }

  void chooseFiles() {
    take(
        desk.services()
            .files()
            .toOpen(
                "Choose files of phases",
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
    take(desk.services().files().folder("Choose a folder of phases").stream().toList());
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

  <T> ObservableValue<T> about(Function<PhasePreview, T> fact, T untilRead) {
    return Optionals.map(session.preview(), fact, untilRead);
  }

  private Match match(PhasePreview.Label label) {
    String unmatched = label.phases().isEmpty() ? "A phase of its own" : "Not matched";
    Match.Meaning usual =
        label
            .match()
            .map(PhaseImportViewModel::meaning)
            .orElseGet(() -> new Match.Meaning(unmatched, label.text()));
    Stream<Match.Meaning> others =
        Stream.concat(
            label.phases().stream().map(PhaseImportViewModel::meaning),
            Stream.of(Match.COMMENT, Match.LEFT_OUT));
    return Match.of(label.text(), "", usual, others, labels.get());
  }

  private static Match.Meaning meaning(Phase phase) {
    return new Match.Meaning(phase.name(), phase.id());
  }

  private void offer(List<Procedure> procedures) {
    procedures.stream()
        .map(each -> new Target(each.name(), new ImportPhases.Phases.Of(each.id())))
        .filter(each -> !targets.contains(each))
        .forEach(targets::add);
  }

  private ImportPhases.Request request() {
    var choices =
        new PhaseChoices(
            Optional.of(caseId.get()).filter(text -> !text.isBlank()).map(CaseLabel::new),
            tiers,
            Optional.ofNullable(subject.get()).filter(name -> !name.equals(EVERYONE)),
            columns.get(),
            labels.get(),
            session.doubts().answers());
    return new ImportPhases.Request(
        paths,
        new Author.Person(rater.get()),
        TypedRate.parse(fps.get()),
        target.get().phases(),
        choices);
  }
}
