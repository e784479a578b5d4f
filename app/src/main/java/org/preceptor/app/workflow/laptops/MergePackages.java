package org.preceptor.app.workflow.laptops;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.text.InputFiles;

/** Merges packages into a project: all of them or, if one is at fault, none. */
public final class MergePackages {
  private final Store store;
  private final Path videos;
  private final Author editor;

  public MergePackages(Project project, Author editor) {
    this.store = project.store();
    this.videos = project.videos().resolve("received");
    this.editor = editor;
  }

  /** By its name alone. */
  public static boolean isPackage(Path file) {
    return InputFiles.name(file).toLowerCase(Locale.ROOT).endsWith(PackageFile.ENDING);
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
  public Merged merge(List<Path> paths, Monitor monitor) {
    List<Path> unkept = new ArrayList<>();
    try {
      Map<Path, Manifest> manifests = new LinkedHashMap<>();
      for (Path path : paths) {
        for (Path file : InputFiles.under(path, name -> isPackage(Path.of(name)), "packages")) {
          manifests.put(file, unpack(file, unkept, monitor));
        }
      }
      Merged merged = store.inTransaction(() -> take(manifests));
      unkept.clear();
      return merged;
    } catch (BadInputException e) {
      throw new BadInputException(e.getMessage() + " Nothing was merged.", e);
    } finally {
      unkept.forEach(Folders::discard);
    }
  }

  private Merged take(Map<Path, Manifest> manifests) {
    Merge merge = new Merge(store, videos, editor);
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
      List<VideoPart> wanted =
          manifest.cases().stream().filter(this::takesVideos).flatMap(this::enclosed).toList();
      for (int i = 0; i < wanted.size(); i++) {
        double share = (double) i / wanted.size();
        if (!RelinkVideos.isInPlace(wanted.get(i))) {
          source.extract(wanted.get(i), () -> monitor.progress("Unpacking videos", share));
          written.add(wanted.get(i).path());
        }
      }
      return manifest;
    }
  }

  private boolean takesVideos(Manifest.Entry entry) {
    return store.cases().find(entry.id()).map(ours -> Merge.wasReceived(ours, videos)).orElse(true);
  }

  private Stream<VideoPart> enclosed(Manifest.Entry entry) {
    return entry.videos().stream().filter(Manifest.Video::enclosed).map(video -> video.in(videos));
  }
}
