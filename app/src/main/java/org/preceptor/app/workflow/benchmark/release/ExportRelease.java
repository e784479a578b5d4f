package org.preceptor.app.workflow.benchmark.release;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.Pseudonyms;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.app.workflow.teach.redact.TextReview;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.json.Documents;
import org.preceptor.store.json.Sha256;
import org.preceptor.store.text.AtomicFile;

/** Writes a release as a folder that Hugging Face's {@code datasets} loads. */
public final class ExportRelease {
  private static final String CHECKSUMS = "SHA256SUMS";

  private final Map<String, String> files;
  private final TextReview review;
  private final Project project;

  /** The cases whose videos go with it, by their ids in the release. */
  private final Map<String, Case> filmed = new TreeMap<>();

  private record Protocol(Procedure procedure, Rubric rubric) {}

  /**
   * Gets the release's files ready, and writes nothing.
   *
   * @param names whether cases, people and files keep their names instead of getting codes
   * @param videos whether de-identified copies of the videos go with it
   */
  public ExportRelease(Project project, String name, boolean names, boolean videos) {
    this.project = project;
    Release release = project.store().releases().require(name);
    List<CaseWork> cases = release.members().stream().map(Release.Member::work).toList();
    Naming naming = new Naming(names ? Pseudonyms.NONE : Pseudonyms.forData(project, cases));
    files = files(release, naming, videos);
    review = naming.review();
    cases.stream()
        .map(CaseWork::subject)
        .filter(subject -> videos && subject.hasVideo())
        .forEach(subject -> filmed.put(naming.of(subject), subject));
  }

  /** The video that would be copied, which is best screened with the encoder first. */
  public List<Clip> footage() {
    return filmed.values().stream().map(Clip::whole).toList();
  }

  public TextReview review() {
    return review;
  }

  /** The folder appears whole or not at all, and must be new or empty. Returns its files. */
  public List<Path> write(Destination folder, Monitor monitor) {
    Map<String, String> checksums = new LinkedHashMap<>();
    folder.makeFolder(
        draft -> {
          files.forEach(
              (file, text) -> {
                AtomicFile.write(draft.resolve(file), text);
                checksums.put(file, Sha256.of(Stream.of(text)));
              });
          checksums.putAll(copyVideos(draft, monitor));
          AtomicFile.write(
              draft.resolve(CHECKSUMS),
              checksums.entrySet().stream()
                  .map(file -> file.getValue() + "  " + file.getKey() + "\n")
                  .collect(joining()));
        });
    return Stream.concat(checksums.keySet().stream(), Stream.of(CHECKSUMS))
        .map(folder.path()::resolve)
        .toList();
  }

  /** Returns each file's checksum, by its place in the folder. */
  private Map<String, String> copyVideos(Path draft, Monitor monitor) throws IOException {
    Map<String, String> checksums = new LinkedHashMap<>();
    int done = 0;
    for (Map.Entry<String, Case> each : filmed.entrySet()) {
      String place = "videos/" + each.getKey() + "/";
      Monitor part = monitor.share(done++, filmed.size());
      List<Path> copies =
          new RedactedVideos(project)
              .copy(each.getValue(), Files.createDirectories(draft.resolve(place)), part);
      for (int i = 0; i < copies.size(); i++) {
        String file = place + (i + 1) + ".mp4";
        checksums.put(file, Sha256.of(Files.move(copies.get(i), draft.resolve(file)), read -> {}));
      }
    }
    return checksums;
  }

  private static Map<String, String> files(Release release, Naming naming, boolean videos) {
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
    files.put("README.md", DataCard.of(release, sides, naming, videos));
    return files;
  }
}
