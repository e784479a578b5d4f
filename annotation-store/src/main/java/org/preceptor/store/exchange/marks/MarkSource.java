package org.preceptor.store.exchange.marks;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.LaneMatching;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.KnownCases;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.phases.PhaseFile;
import org.preceptor.store.exchange.readers.PhaseReaders;
import org.preceptor.store.exchange.readers.PhaseSource;
import org.preceptor.store.exchange.table.Table;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.exchange.table.WorkbookTable;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.TextFile;

/** A file of marks, in whichever form a reader wants it, and the project that it is read for. */
public final class MarkSource {
  private static final Pattern JSON = Pattern.compile("\\s*+(\\{|\\[\\s*+[{\\]])");

  private final Path path;
  private final Destination destination;
  private final CaseNames names;
  private final Optional<Field> json;
  private final Optional<TextFile> text;
  private final LaneMatching lanes;

  /** Where each of its labels first occurs, in that order. */
  private final Map<String, String> places = new LinkedHashMap<>();

  private final Set<String> notes = new LinkedHashSet<>();
  private @Nullable List<Table> tables;

  /**
   * What a project knows that a file may leave unsaid.
   *
   * @param procedures each case's, or the one that it would get
   * @param tiered is told of an annotation program's file, before its tiers are chosen among
   */
  public record Destination(
      PhaseChoices choices,
      KnownCases cases,
      Function<CaseLabel, Procedure> procedures,
      Consumer<PhaseFile> tiered) {}

  public MarkSource(Path path, Destination destination) {
    this.path = path;
    this.destination = destination;
    names =
        new CaseNames(
            destination.cases().catalogue(), path, destination.choices().answers(), chosenCase());
    lanes = new LaneMatching(destination.choices().labels());
    text =
        WorkbookTable.isWorkbook(path)
            ? Optional.empty()
            : Optional.of(TextFile.read(path, encoding()));
    json = text.filter(MarkSource::isJson).map(Field::root);
  }

  /** The file's own words that it uses for one of its cases, in the order of the file. */
  public List<String> wordsOf(ImportedMarks worded) {
    Set<LaneLabel> used = worded.marks().labels();
    return places.keySet().stream()
        .filter(word -> used.contains(LaneMatching.worded(word)))
        .toList();
  }

  /**
   * One of its cases, with each mark in its lane.
   *
   * @throws BadInputException if a label fits none, and the user has not said what it is
   */
  public ImportedMarks inLanes(ImportedMarks worded) {
    Procedure procedure = procedure(worded.part());
    List<String> unknown =
        wordsOf(worded).stream().filter(word -> !settles(procedure, word)).toList();
    if (!unknown.isEmpty()) {
      throw lanes.unknown(procedure, unknown).at(places.getOrDefault(unknown.get(0), name()));
    }
    MarkSet remarks = worded.marks().in(Lane.COMMENTS);
    return new ImportedMarks(
        worded.part(),
        lanes.place(worded.marks().withoutFeedback(), procedure).plus(remarks),
        worded.lastStated(),
        worded.countsFrames());
  }

  /** A sentence for each thing that reading it found for the user to check. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  void note(String sentence) {
    notes.add(sentence);
  }

  Path path() {
    return path;
  }

  /** What errors call it. */
  String name() {
    return InputFiles.name(path);
  }

  Optional<Field> json() {
    return json;
  }

  /** Its separators or its sheets. */
  List<Table> tables() {
    if (tables == null) {
      tables =
          json.isPresent()
              ? List.of()
              : text.map(TableFile::of)
                  .orElseGet(() -> TableFile.read(path))
                  .renamed(destination.choices().columns())
                  .readings();
    }
    return tables;
  }

  /** The wanted tiers, if it is an annotation program's file. */
  List<ImportedPhases> tiers() {
    Optional<PhaseFile> file =
        PhaseReaders.readForMarks(
            PhaseSource.open(path, destination.choices(), destination.cases()));
    file.ifPresent(destination.tiered());
    return file.map(found -> found.all(destination.choices())).orElse(List.of());
  }

  Optional<CaseLabel> chosenCase() {
    return destination.choices().caseId();
  }

  /** The case of a file about one. */
  CasePart onlyCase() {
    return chosen(names.ofFile(MarkFiles.namesakeOf(path)));
  }

  /** What a name in it is taken for, unless the user has given the case. */
  CasePart chosen(CasePart named) {
    return chosenCase().map(named::within).orElse(named);
  }

  CaseNames names() {
    return names;
  }

  Optional<Charset> encoding() {
    return destination.choices().answers().encoding();
  }

  FrameClock clock(CasePart part, Optional<FrameClock> stated) {
    return part.on(destination.cases().clock(part.label(), stated));
  }

  Procedure procedure(CasePart part) {
    return destination.procedures().apply(part.label());
  }

  /** A label in the file's own word, until {@link #inLanes} finds its lane. */
  LaneLabel label(String word, String place) {
    places.putIfAbsent(word, place);
    return LaneMatching.worded(word);
  }

  /** Whether a word fits a lane, or the user has said what it is. */
  boolean settles(Procedure procedure, String word) {
    return lanes.settles(procedure, word);
  }

  /**
   * A file that is named as JSON is parsed as such however it starts, so that its fault is named.
   */
  private static boolean isJson(TextFile file) {
    return !file.text().isBlank()
        && (Names.key(file.name()).endsWith(".json") || JSON.matcher(file.text()).lookingAt());
  }
}
