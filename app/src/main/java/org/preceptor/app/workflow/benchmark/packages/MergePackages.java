package org.preceptor.app.workflow.benchmark.packages;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.Scratch;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.api.Bin;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.text.InputFiles;

/** Merges packages into a project: all of them or, if one is at fault, none. */
public final class MergePackages {
  private final Project project;
  private final Store store;
  private final Path videos;
  private final Author editor;
  private final boolean restorePurged;

  /** Leaves out any case that has been purged here. */
  public MergePackages(Project project, Author editor) {
    this(project, editor, false);
  }

  public MergePackages(Project project, Author editor, boolean restorePurged) {
    this.project = project;
    this.restorePurged = restorePurged;
    this.store = project.store();
    this.videos = project.videos().resolve("received");
    this.editor = editor;
  }

  /** By its name alone. */
  public static boolean isPackage(Path file) {
    return InputFiles.name(file).toLowerCase(Locale.ROOT).endsWith(PackageFile.ENDING);
  }

  /** Whether a video has the name that unpacking it gives. */
  public static boolean isUnpacked(VideoPart part) {
    return VideoNames.stem(InputFiles.name(part.path())).equals(part.fingerprint());
  }

  /** Makes an empty project with the protocol of a package of cases, for that to be merged into. */
  public static Project projectFor(Path file, Path folder) {
    try (PackageFile source = PackageFile.open(file)) {
      Manifest manifest = source.manifest();
      if (manifest.direction() == Manifest.Direction.BACK) {
        throw new BadInputException(
            "%s holds the work of %s. Merge it into the project that the cases were sent from."
                .formatted(file, manifest.rater().name()));
      }
      return Project.create(folder, manifest.procedures().get(0), manifest.rubrics().get(0));
    }
  }

  /** Takes packages, and folders of them. */
  public MergeResult merge(List<Path> paths, Monitor monitor) {
    List<Path> unkept = new ArrayList<>();
    try {
      Map<Path, Manifest> manifests = new LinkedHashMap<>();
      for (Path path : paths) {
        for (Path file : InputFiles.under(path, name -> isPackage(Path.of(name)), "packages")) {
          manifests.put(file, unpack(file, unkept, monitor));
        }
      }
      MergeResult merged = store.inTransaction(() -> take(manifests));
      unkept.clear();
      return merged;
    } catch (BadInputException e) {
      throw new BadInputException(e.getMessage() + " Nothing was merged.", e);
    } finally {
      unkept.forEach(Folders::discard);
    }
  }

  private MergeResult take(Map<Path, Manifest> manifests) {
    Merge merge = new Merge(store, videos, editor, unwanted());
    manifests.forEach(
        (file, manifest) -> {
          try {
            merge.take(manifest);
          } catch (BadInputException e) {
            throw e.at(file.toString());
          }
        });
    return merge.result();
  }

  /** Before the transaction, which would otherwise keep every rater from saving. */
  private Manifest unpack(Path file, List<Path> written, Monitor monitor) {
    try (PackageFile source = PackageFile.open(file)) {
      Manifest manifest = source.manifest();
      Set<CaseId> unwanted = unwanted();
      List<VideoPart> wanted =
          manifest.cases().stream()
              .filter(entry -> !unwanted.contains(entry.id()))
              .filter(this::takesVideos)
              .flatMap(this::enclosed)
              .toList();
      for (int i = 0; i < wanted.size(); i++) {
        double share = (double) i / wanted.size();
        if (!RelinkVideos.isInPlace(wanted.get(i))) {
          try (Scratch scratch = project.scratch()) {
            source.extract(
                wanted.get(i), scratch, () -> monitor.progress("Unpacking videos", share));
          }
          written.add(wanted.get(i).path());
        }
      }
      return manifest;
    }
  }

  private Set<CaseId> unwanted() {
    return store.bin().all().stream()
        .filter(entry -> entry.isPurged() && !restorePurged)
        .map(Bin.Entry::id)
        .collect(Collectors.toSet());
  }

  private boolean takesVideos(Manifest.Entry entry) {
    return store.cases().find(entry.id()).map(ours -> Merge.wasReceived(ours, videos)).orElse(true);
  }

  private Stream<VideoPart> enclosed(Manifest.Entry entry) {
    return entry.videos().stream().filter(Manifest.Video::enclosed).map(video -> video.in(videos));
  }
}
