package org.preceptor.app.workflow.models.evaluate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.KnownCases;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.readers.PhaseFiles;
import org.preceptor.store.exchange.readers.PhaseReaders;
import org.preceptor.store.exchange.readers.PhaseSource;
import org.preceptor.store.text.TextFile;

/** A folder with a file of phases for each case. A file is read only when it is asked for. */
final class PhaseFolder {
  private final Path folder;
  private final FrameClock clock;
  private final Map<String, Path> files = new LinkedHashMap<>();

  PhaseFolder(Path folder, FrameClock clock) {
    this.folder = folder;
    this.clock = clock;
    if (!Files.exists(folder)) {
      throw new BadInputException(folder + " does not exist.");
    }
    for (Path file : PhaseFiles.under(folder)) {
      CaseLabel label = PhaseFiles.caseOf(file);
      Path other = files.put(label.key(), file);
      if (other != null) {
        throw new BadInputException(
            "%s and %s are both about the case %s.".formatted(other, file, label));
      }
    }
  }

  List<CaseLabel> cases() {
    return files.values().stream().map(PhaseFiles::caseOf).toList();
  }

  ImportedPhases read(CaseLabel label) {
    Path file = files.get(label.key());
    if (file == null) {
      throw new BadInputException(
          "%s has no file for %s, which was predicted. Nothing was scored."
              .formatted(folder, label));
    }
    // Namesakes are told apart only by their folders, so errors give the whole path.
    TextFile text = new TextFile(file.toString(), TextFile.read(file).text());
    List<ImportedPhases> cases =
        PhaseReaders.read(PhaseSource.of(text, KnownCases.none(clock))).chosen(PhaseChoices.NONE);
    if (cases.size() > 1) {
      throw new BadInputException(file + " is about several cases. Scoring takes a file for each.");
    }
    return cases.get(0).about(label);
  }
}
