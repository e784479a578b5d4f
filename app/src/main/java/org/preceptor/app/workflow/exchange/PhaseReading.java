package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.phases.PhaseFile;
import org.preceptor.store.exchange.readers.PhaseFiles;
import org.preceptor.store.exchange.readers.PhaseReaders;
import org.preceptor.store.exchange.readers.PhaseSource;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.UnknownColumn;

/** Reads the files of one import, and remembers what they offered even if one is refused. */
final class PhaseReading {
  private final Store store;
  private final ImportPhases.Request request;
  private final List<PhaseFile> files = new ArrayList<>();
  private final List<PhaseSource> tables = new ArrayList<>();
  private boolean countsFrames;

  PhaseReading(Store store, ImportPhases.Request request) {
    this.store = store;
    this.request = request;
  }

  /** What is to be imported, by each rater about each case. */
  List<PhaseWork> cases() {
    List<Path> paths =
        request.paths().stream()
            .flatMap(
                path ->
                    PhaseFiles.importable(path, request.choices().answers().encoding()).stream())
            .distinct()
            .toList();
    FrameClocks clocks = new FrameClocks(store.cases(), request.fps());
    IdentityHashMap<ImportedPhases, Path> sources = new IdentityHashMap<>();
    List<ImportedPhases> tiers = new ArrayList<>();
    for (Path path : paths) {
      for (ImportedPhases each : read(path, clocks).chosen(request.choices())) {
        sources.put(each, path);
        tiers.add(each);
      }
    }
    request.choices().subject().ifPresent(subject -> requireFollowed(subject, tiers));
    return PhaseWork.among(tiers, request.rater(), each -> String.valueOf(sources.get(each)));
  }

  /** The {@link #cases} under the files' own labels. */
  List<ImportedPhases> unmatched() {
    PhaseChoices choices = request.choices().withLabels(Mapping.NONE);
    return files.stream().flatMap(file -> file.chosen(choices).stream()).toList();
  }

  LabelPreview preview(
      List<LabelPreview.Label> labels, List<LabelPreview.Timeline> timelines, Outcome outcome) {

    Map<String, UnknownColumn> columns = new LinkedHashMap<>();
    tables.stream()
        .flatMap(table -> table.unknownColumns().stream())
        .forEach(column -> columns.putIfAbsent(Names.key(column.heading()), column));
    return new LabelPreview(
        files.stream().map(PhaseFile::format).distinct().toList(),
        LabelPreview.tiers(files),
        LabelPreview.subjects(files),
        countsFrames,
        List.copyOf(columns.values()),
        labels,
        outcome instanceof Outcome.Ready ? timelines : List.of(),
        outcome);
  }

  private PhaseFile read(Path path, FrameClocks clocks) {
    PhaseSource source = PhaseSource.open(path, request.choices(), clocks);
    tables.add(source);
    try {
      PhaseFile file = PhaseReaders.read(source);
      files.add(file);
      boolean matchable = file.plainTable() || !request.choices().columns().equals(Mapping.NONE);
      // The first table stands for the rest, whose text need not be kept.
      if (!matchable || tables.size() > 1) {
        tables.remove(source);
      }
      return file;
    } finally {
      countsFrames = clocks.neededRate();
    }
  }

  private static void requireFollowed(String subject, List<ImportedPhases> cases) {
    List<String> all =
        cases.stream().flatMap(each -> each.tier().subjects().stream()).distinct().toList();
    if (all.stream().map(Names::key).noneMatch(Names.key(subject)::equals)) {
      throw new BadInputException(
          "There is no subject \"%s\".".formatted(subject)
              + (all.isEmpty() ? "" : " The subjects are: " + String.join(", ", all) + "."));
    }
    cases.removeIf(each -> each.stretches().isEmpty() && each.remarks().isEmpty());
  }
}
