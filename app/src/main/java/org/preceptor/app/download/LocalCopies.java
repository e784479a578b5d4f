package org.preceptor.app.download;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.text.InputFiles;

/** Finds a publication's files in a folder of the user's, or in a Hugging Face cache. */
final class LocalCopies {
  private LocalCopies() {}

  /** The cache that the environment names, if it does. */
  static Optional<Path> namedCache(Map<String, String> environment) {
    return WebAddress.setting(environment, "HF_HUB_CACHE")
        .or(() -> WebAddress.setting(environment, "HF_HOME"))
        .map(Path::of);
  }

  /** The cache that Hugging Face's own tools use here. */
  static Path usualCache(Map<String, String> environment) {
    return namedCache(environment).orElse(toolsHome(environment));
  }

  /** Where Hugging Face's own tools keep their login, and their cache unless it is named. */
  static Path toolsHome(Map<String, String> environment) {
    Path caches =
        WebAddress.setting(environment, "XDG_CACHE_HOME")
            .map(Path::of)
            .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache"));
    return WebAddress.setting(environment, "HF_HOME")
        .map(Path::of)
        .orElse(caches.resolve("huggingface"));
  }

  /** Looks where a cache, a clone or another computer's downloads would have it. */
  static Optional<Path> find(Publication publication, Path folder) {
    String cached = "models--" + publication.repository().replace("/", "--");
    Stream<Path> named =
        Stream.of(
                publication.repository(),
                publication.name(),
                cached,
                "hub/" + cached,
                "downloads/" + publication.repository())
            .map(folder::resolve);
    boolean isItsOwn =
        Stream.of(publication.name(), cached).anyMatch(InputFiles.name(folder)::equalsIgnoreCase)
            || folder.toString().contains(cached);
    return Stream.concat(named, isItsOwn ? Stream.of(folder) : Stream.empty())
        .flatMap(
            each ->
                Stream.concat(Stream.of(each), snapshots(each, publication.revision()).stream()))
        .filter(publication::isIn)
        .findFirst();
  }

  /** A cache keeps a folder for each revision. The pinned one comes first, then the newest. */
  private static List<Path> snapshots(Path repository, String pinned) {
    File[] revisions = repository.resolve("snapshots").toFile().listFiles();
    return Stream.ofNullable(revisions)
        .flatMap(Stream::of)
        .sorted(
            Comparator.comparing((File each) -> each.getName().equals(pinned))
                .thenComparingLong(File::lastModified)
                .reversed())
        .map(File::toPath)
        .toList();
  }
}
