package org.preceptor.app.workflow.exchange;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.preceptor.app.files.Folders;
import org.preceptor.app.workflow.project.FeatureShelf;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.AmbiguityException;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.CaseCatalogue;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.exchange.features.FeatureFormats;
import org.preceptor.store.features.FeatureFile;
import org.preceptor.store.features.FeatureShape;
import org.preceptor.store.features.Features;
import org.preceptor.store.text.InputFiles;

/** Imports per-frame features that were computed elsewhere, as a named set that models can use. */
public final class ImportFeatures {
  private static final Pattern FILE = Pattern.compile("(?i).+\\.(txt|csv|tsv|npy)");
  private static final Pattern BYSTANDER =
      Pattern.compile("(?i)(readme|licen[cs]e).*|.+[-_]phases?\\.\\w+");

  private static final int MOST_NAMED = 8;

  private final Project project;
  private final Author editor;

  /**
   * What to import.
   *
   * @param paths files, and folders to search for them
   * @param fps the rate that frame numbers or an array's rows count in, when it is not the video's
   */
  public record Request(
      List<Path> paths, String name, Optional<String> caseId, Optional<Double> fps) {}

  /** A file that has been read and written out again, but is not yet in its place. */
  private record Staged(Path source, CaseLabel label, FeatureShape outline, FeatureFile file) {}

  /** An importer that records {@code editor} as the maker of any new case. */
  public ImportFeatures(Project project, Author editor) {
    this.project = project;
    this.editor = editor;
  }

  /** Imports everything or, if any file is at fault, nothing. */
  public ImportResult run(Request request) {
    String name = FeatureShelf.spelling(request.name());
    Path stage = project.cache().resolve("import-" + UUID.randomUUID());
    try {
      return Import.runForGood(
          project.store(),
          () -> stage(request, stage),
          (files, done) -> save(files, name, stage, done));
    } finally {
      Folders.discard(stage);
      project.features().takeArrivals(project.store());
    }
  }

  /** Goes through the disk, as the features of many cases need not fit in memory together. */
  private List<Staged> stage(Request request, Path stage) {
    List<Path> files =
        request.paths().stream()
            .flatMap(
                path -> InputFiles.under(path, ImportFeatures::isWanted, "feature files").stream())
            .distinct()
            .toList();
    FrameClocks clocks = new FrameClocks(project.store().cases(), request.fps());
    Map<String, Staged> staged = new LinkedHashMap<>();
    for (Path source : files) {
      CaseLabel label =
          request.caseId().map(CaseLabel::new).orElseGet(() -> label(source, clocks.catalogue()));
      Staged other = staged.get(label.key());
      if (other != null) {
        throw new BadInputException(
            "%s and %s are both about the case %s.".formatted(other.source(), source, label));
      }
      Features features = FeatureFormats.read(source, clocks.apply(label));
      FeatureFile file = new FeatureFile(stage.resolve(Integer.toString(staged.size())));
      try {
        Files.createDirectories(stage);
        file.write(features);
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot write in " + stage + ": " + e.getMessage(), e);
      }
      staged.put(label.key(), new Staged(source, label, features.outline(), file));
    }
    return List.copyOf(staged.values());
  }

  /** All that can be refused is, before the first file is moved in. */
  private void save(List<Staged> staged, String name, Path stage, Import done) {
    Map<Staged, FeatureFile> places = new LinkedHashMap<>();
    for (Staged each : staged) {
      requireColumns(each, staged.get(0).outline(), InputFiles.name(staged.get(0).source()));
      Case subject = done.findOrStart(each.label());
      requireFit(each, subject, done);
      project.store().cases().save(subject, editor);
      places.put(each, project.features().place(name, subject));
    }
    for (Case other : project.store().cases().all()) {
      project
          .features()
          .find(name, other)
          .filter(file -> !places.containsValue(file))
          .ifPresent(
              file ->
                  requireColumns(
                      staged.get(0), file.outline(), name + " of the case " + other.label()));
    }
    try {
      for (Map.Entry<Staged, FeatureFile> each : places.entrySet()) {
        rename(each.getKey().file().path(), each.getValue().path(), done);
      }
      project.features().announce(name, stage);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the features: " + e.getMessage(), e);
    }
  }

  private static void requireColumns(Staged file, FeatureShape pattern, String owner) {
    if (!file.outline().hasColumnsOf(pattern)) {
      throw new BadInputException(
          "%s has %s, but %s has %s. Features of one name need the same columns, in the same order."
              .formatted(
                  InputFiles.name(file.source()),
                  columns(file.outline()),
                  owner,
                  columns(pattern)));
    }
  }

  private static String columns(FeatureShape outline) {
    List<String> names = outline.columns();
    return "%d columns (%s%s)"
        .formatted(
            names.size(),
            names.stream().limit(MOST_NAMED).collect(joining(", ")),
            names.size() > MOST_NAMED ? ", ..." : "");
  }

  /** Features that do not fit their case are the only sign of a wrong frame rate. */
  private void requireFit(Staged file, Case subject, Import done) {
    Time length =
        done.isNew(subject)
            ? Time.ZERO
            : project.store().work().byPeopleOn(subject.id()).duration();
    double over = file.outline().duration().seconds() - length.seconds();
    double slack = 1 + 2 / file.outline().perSecond();
    String mismatch =
        "The features of %s run to %s, but its %s at %s. If their frames count at another rate, give it with --fps."
            .formatted(
                subject.label(),
                file.outline().duration().clock(),
                subject.hasVideo() ? "video ends" : "phases end",
                length.clock());
    if (subject.hasVideo() && (over > slack || -over > length.seconds() / 2)) {
      throw new BadInputException(mismatch);
    }
    if (-over > slack) {
      done.note(mismatch);
    }
  }

  private static void rename(Path file, Path place, Import done) throws IOException {
    boolean existed = Files.exists(place);
    done.count(existed, existed && Files.mismatch(file, place) < 0);
    Files.move(file, file.resolveSibling(InputFiles.name(place)));
  }

  private static boolean isWanted(String name) {
    return FILE.matcher(name).matches() && !BYSTANDER.matcher(name).matches();
  }

  private static CaseLabel label(Path file, CaseCatalogue cases) {
    String name = InputFiles.name(file);
    String stem = VideoNames.stem(name).replaceFirst("(?i)(?<=.)[-_](tools?|features?)$", "");
    CasePart part;
    try {
      part = new CaseNames(cases, file, Answers.NONE, Optional.empty()).ofFile(stem);
    } catch (AmbiguityException e) {
      throw new BadInputException(
          name + " fits the videos of several cases. Say which with --case.", e);
    }
    if (part.firstFrame() > 0) {
      throw new BadInputException(
          "%s is named after a later part of %s, but features cover a whole case. Join the parts' files, and name the result after the case."
              .formatted(name, part.label()));
    }
    return part.label();
  }
}
