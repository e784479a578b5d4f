package org.preceptor.store.exchange.readers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.phases.KnownCases;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.table.Table;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.exchange.table.UnknownColumn;
import org.preceptor.store.exchange.table.WorkbookTable;
import org.preceptor.store.text.TextFile;

/** A file of phases, in whichever form a reader wants it. Each form is parsed at most once. */
public final class PhaseSource {
  /** CVAT puts this one file into an archive. */
  private static final String ARCHIVED = "annotations.xml";

  private final Path path;
  private final Optional<TextFile> text;
  private final TableFile tables;
  private final PhaseChoices choices;
  private final KnownCases cases;
  private final CaseNames names;
  private boolean readForMarks;
  private @Nullable CasePart namesake;
  private @Nullable Field json;
  private @Nullable XmlElement xml;

  private PhaseSource(
      Path path,
      Optional<TextFile> text,
      TableFile tables,
      PhaseChoices choices,
      KnownCases cases) {
    this.path = path;
    this.text = text;
    this.tables = tables;
    this.choices = choices;
    this.cases = cases;
    this.names = new CaseNames(cases.catalogue(), path, choices.answers(), choices.caseId());
  }

  public static PhaseSource open(Path path, PhaseChoices choices, KnownCases cases) {
    Optional<TextFile> text =
        WorkbookTable.isWorkbook(path)
            ? TextFile.inArchive(path, ARCHIVED)
            : Optional.of(TextFile.read(path, choices.answers().encoding()));
    return new PhaseSource(
        path, text, text.map(TableFile::of).orElseGet(() -> TableFile.read(path)), choices, cases);
  }

  /** Text that has been read already, and whose name is its path. */
  public static PhaseSource of(TextFile text, KnownCases cases) {
    return new PhaseSource(
        Path.of(text.name()), Optional.of(text), TableFile.of(text), PhaseChoices.NONE, cases);
  }

  /** The columns that the user could match, if this is a table. */
  public List<UnknownColumn> unknownColumns() {
    return isMarkup() ? List.of() : UnknownColumn.in(tables, IntervalColumns::understoodIn);
  }

  /** Makes readers take the videos that have only boxes too. */
  void readForMarks() {
    readForMarks = true;
  }

  boolean isReadForMarks() {
    return readForMarks;
  }

  /** What errors call it. */
  String name() {
    return tables.name();
  }

  PhaseChoices choices() {
    return choices;
  }

  /** Its readings as a table, under the headings that the user has matched. */
  List<Table> tables() {
    return isMarkup() ? List.of() : tables.renamed(choices.columns()).readings();
  }

  Optional<Field> json() {
    if (json == null && isJson()) {
      json = Field.root(text.orElseThrow());
    }
    return Optional.ofNullable(json);
  }

  Optional<XmlElement> xml() {
    if (xml == null && isXml()) {
      xml = XmlElement.root(text.orElseThrow());
    }
    return Optional.ofNullable(xml);
  }

  /** A table of this name in the same folder. */
  Optional<TableFile> companion(String name) {
    return Optional.of(path.resolveSibling(name))
        .filter(Files::isRegularFile)
        .map(file -> TableFile.read(file, choices.answers().encoding()));
  }

  /** The file's own name, as a case's id. */
  CaseLabel stem() {
    return PhaseFiles.caseOf(path);
  }

  /** The case that the file's own name says it is about. */
  CasePart namesake() {
    if (namesake == null) {
      namesake = names.ofFile(stem().text());
    }
    return namesake;
  }

  /** What the names in it mean. */
  CaseNames names() {
    return names;
  }

  /** The clock that a video's frame numbers count on, given the one that the file states. */
  FrameClock clock(CasePart named, Optional<FrameClock> stated) {
    CasePart part = choices.caseId().map(named::within).orElse(named);
    return part.on(cases.clock(part.label(), stated));
  }

  /** The rate that the user has given. */
  Optional<FrameClock> givenClock() {
    return cases.given();
  }

  /**
   * Of videos that were played side by side, the one that is to be labelled, if the project has
   * any.
   *
   * @param wanted the case that the file is already known to be about
   */
  Optional<String> oneOf(List<String> videos, Optional<CaseLabel> wanted) {
    List<String> known = videos.stream().filter(video -> !names.fitting(video).isEmpty()).toList();
    List<String> meant =
        wanted.isEmpty()
            ? known
            : videos.stream()
                .filter(
                    video ->
                        VideoNames.caseOf(video).key().equals(wanted.get().key())
                            || names.fitting(video).stream()
                                .anyMatch(part -> part.isOf(wanted.get())))
                .toList();
    if (wanted.isEmpty() && meant.size() > 1) {
      throw new BadInputException(
          "%s labels videos of several cases side by side: %s. Give the id of the one to take with --case."
              .formatted(
                  name(), String.join(", ", meant.stream().map(VideoNames::inAddress).toList())));
    }
    return meant.stream().findFirst();
  }

  private boolean isMarkup() {
    return isJson() || isXml();
  }

  /**
   * A file that is named as JSON is parsed as such however it starts, so that its fault is named.
   */
  private boolean isJson() {
    return startsWith(
        name().matches("(?i).+\\.(json|boris)") ? "\\s*+\\S" : "\\s*+(\\{|\\[\\s*+[{\\]])");
  }

  private boolean isXml() {
    return startsWith("\\s*+<[?!A-Za-z]");
  }

  private boolean startsWith(String pattern) {
    return text.filter(file -> Pattern.compile(pattern).matcher(file.text()).lookingAt())
        .isPresent();
  }
}
