package org.preceptor.app.workflow.benchmark.release;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.app.workflow.teach.redact.TextReview;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.json.Documents;
import org.preceptor.store.json.Sha256;
import org.preceptor.store.text.AtomicFile;

/** Writes a release as a folder that Hugging Face's {@code datasets} loads. */
public final class ExportRelease {
  private final Map<String, String> files;
  private final TextReview review;

  private record Protocol(Procedure procedure, Rubric rubric) {}

  /**
   * Gets the release's files ready, and writes nothing.
   *
   * @param names whether cases, people and files keep their names instead of getting codes
   */
  public ExportRelease(Project project, String name, boolean names) {
    Release release = project.store().releases().require(name);
    List<CaseWork> cases = release.members().stream().map(Release.Member::work).toList();
    Naming naming = new Naming(names ? Pseudonyms.NONE : Pseudonyms.forData(project, cases));
    files = files(release, naming);
    review = naming.review();
  }

  public TextReview review() {
    return review;
  }

  /** The folder appears whole or not at all, and must be new or empty. Returns its files. */
  public List<Path> write(Destination folder) {
    folder.makeFolder(
        draft -> files.forEach((file, text) -> AtomicFile.write(draft.resolve(file), text)));
    return files.keySet().stream().map(folder.path()::resolve).toList();
  }

  private static Map<String, String> files(Release release, Naming naming) {
    // datasets refuses an empty file.
    List<Release.Side> sides =
        Stream.of(Release.Side.values()).filter(side -> release.summary().size(side) > 0).toList();
    Map<String, String> files = new LinkedHashMap<>();
    for (Release.Side side : sides) {
      files.put(
          side.id() + ".jsonl",
          release.on(side).stream()
              // By id unless names are kept, since the order of labels could give those away.
              .sorted(
                  Comparator.comparing(
                      work -> naming.keepsNames() ? "" : naming.of(work.subject())))
              .map(work -> Documents.write(ReleaseRecord.of(work, naming)) + "\n")
              .collect(joining()));
    }
    files.put(
        "protocol.json",
        Documents.write(new Protocol(release.procedure(), release.rubric())) + "\n");
    files.put("README.md", DataCard.of(release, sides, naming));
    files.put(
        "SHA256SUMS",
        files.entrySet().stream()
            .map(file -> Sha256.of(Stream.of(file.getValue())) + "  " + file.getKey() + "\n")
            .collect(joining()));
    return files;
  }
}
