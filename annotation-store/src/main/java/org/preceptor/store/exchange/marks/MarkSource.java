package org.preceptor.store.exchange.marks;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.KnownCases;
import org.preceptor.store.exchange.table.Row;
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
  private final List<Table> tables;
  private final Set<String> notes = new LinkedHashSet<>();

  /**
   * What a project knows that a file may leave unsaid.
   *
   * @param caseId the case of a file about one, or the one to take from a sheet about several
   * @param procedures each case's, or the one that it would get
   */
  public record Destination(
      Optional<CaseLabel> caseId,
      Answers answers,
      KnownCases cases,
      Function<CaseLabel, Procedure> procedures) {}

  public MarkSource(Path path, Destination destination) {
    this.path = path;
    this.destination = destination;
    names =
        new CaseNames(
            destination.cases().catalogue(), path, destination.answers(), destination.caseId());
    Optional<TextFile> text =
        WorkbookTable.isWorkbook(path)
            ? Optional.empty()
            : Optional.of(TextFile.read(path, encoding()));
    json = text.filter(MarkSource::isJson).map(Field::root);
    tables =
        json.isPresent()
            ? List.of()
            : text.map(TableFile::of).orElseGet(() -> TableFile.read(path)).readings();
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
    return tables;
  }

  Optional<CaseLabel> chosenCase() {
    return destination.caseId();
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
    return destination.answers().encoding();
  }

  FrameClock clock(CasePart part, Optional<FrameClock> stated) {
    return part.on(destination.cases().clock(part.label(), stated));
  }

  Procedure procedure(CasePart part) {
    return destination.procedures().apply(part.label());
  }

  /** The label that a file means by a name, which the procedure must have. */
  static LaneLabel require(Procedure procedure, String name) {
    return procedure
        .laneLabel(name)
        .orElseThrow(
            () -> {
              String known =
                  procedure.laneLabels().stream()
                      .map(LaneLabel::label)
                      .collect(Collectors.joining(", "));
              return new BadInputException(
                  "%s is in no lane of %s. %s"
                      .formatted(
                          Row.quoted(name),
                          procedure.name(),
                          known.isEmpty()
                              ? "Give it \"lanes\" in its file."
                              : "The labels are: " + known + "."));
            });
  }

  /**
   * A file that is named as JSON is parsed as such however it starts, so that its fault is named.
   */
  private static boolean isJson(TextFile file) {
    return !file.text().isBlank()
        && (Names.key(file.name()).endsWith(".json") || JSON.matcher(file.text()).lookingAt());
  }
}
