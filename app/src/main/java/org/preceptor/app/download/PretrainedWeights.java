package org.preceptor.app.download;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.json.Sha256;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.TextFile;

/** The pretrained weights on this machine, a folder each, and the ways to get more. */
public final class PretrainedWeights {
  /**
   * How much of one set of weights is here.
   *
   * @param folder where they are, if they are whole
   * @param elsewhere whether that is a folder of the user's, which is never written to
   * @param arrivedBytes of a download that has not finished
   */
  public record Stock(
      Pretrained weights, Optional<Path> folder, boolean elsewhere, long arrivedBytes) {
    /** Such as "88 MB". */
    public String size() {
      return String.format(Locale.ROOT, "%,d MB", Math.round(weights.weightsBytes() / 1e6));
    }

    /** Such as "On this computer", or "42 % downloaded". */
    public String state() {
      if (folder.isPresent()) {
        return elsewhere ? "In " + folder.get() : "On this computer";
      }
      long percent = Math.min(99, 100 * arrivedBytes / weights.weightsBytes());
      return arrivedBytes == 0 ? "Not downloaded" : percent + " % downloaded";
    }
  }

  private final Path root;
  private final HubSettings settings;
  private final Duration longestSilence;
  private final Function<Pretrained, Publication> publications;

  /**
   * Weights kept under {@code root}.
   *
   * @param environment gives the {@link HubSettings}, the other proxy settings, {@code
   *     HF_HUB_OFFLINE}, and a cache to look in as {@code HF_HOME} or {@code HF_HUB_CACHE}
   */
  public PretrainedWeights(Path root, Map<String, String> environment) {
    this(root, environment, Downloader.LONGEST_SILENCE, Publication::of);
  }

  PretrainedWeights(
      Path root,
      Map<String, String> environment,
      Duration longestSilence,
      Function<Pretrained, Publication> publications) {
    this.root = root.toAbsolutePath();
    this.settings = new HubSettings(this.root.resolveSibling("hub-settings.txt"), environment);
    this.longestSilence = longestSilence;
    this.publications = publications;
  }

  /** The weights that a user named, with or without their owner. */
  public static Pretrained named(String name) {
    return Stream.of(Pretrained.values())
        .filter(each -> ("/" + Names.key(each.repository())).endsWith("/" + Names.key(name)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "Preceptor cannot use \"%s\". \"preceptor weights list\" shows those that it can."
                        .formatted(name)));
  }

  public HubSettings settings() {
    return settings;
  }

  public Stock stock(Pretrained weights) {
    Publication publication = publications.apply(weights);
    Path own = folder(publication);
    Optional<Path> found =
        Stream.concat(Stream.of(own), linked(publication).stream())
            .filter(publication::isIn)
            .findFirst()
            .or(
                () ->
                    LocalCopies.namedCache(settings.effective())
                        .flatMap(cache -> LocalCopies.find(publication, cache)));
    return new Stock(
        weights,
        found,
        found.filter(folder -> !folder.equals(own)).isPresent(),
        Folders.bytesIn(Installation.unfinished(own)));
  }

  /** Those of {@code needed} that would have to be downloaded. */
  public List<Pretrained> missing(Collection<Pretrained> needed) {
    return needed.stream().distinct().filter(each -> stock(each).folder().isEmpty()).toList();
  }

  /**
   * Gives the folders of {@code needed}, first downloading any that are missing if the user agrees.
   * The monitor may cancel, and the next call goes on from there.
   */
  public Map<Pretrained, Path> obtain(
      Collection<Pretrained> needed, Consent consent, Monitor monitor) {
    List<Pretrained> missing = missing(needed);
    if (!missing.isEmpty()) {
      requireLeave(missing, consent);
      Hub hub = new Hub(settings, longestSilence);
      for (int index = 0; index < missing.size(); index++) {
        download(hub, publications.apply(missing.get(index)), monitor.share(index, missing.size()));
      }
    }
    return needed.stream()
        .distinct()
        .collect(Collectors.toMap(each -> each, each -> stock(each).folder().orElseThrow()));
  }

  /** The folder in which Hugging Face's own tools keep their downloads here. */
  public Path usualCache() {
    return LocalCopies.usualCache(settings.effective());
  }

  /**
   * Takes all the weights that can be found in a folder or a Hugging Face cache, with no
   * connection.
   *
   * @param only the weights that the folder itself holds, whatever it is called
   * @param copy whether to copy them here, rather than read them where they are
   */
  public List<Stock> takeFrom(
      Path folder, Optional<Pretrained> only, boolean copy, Monitor monitor) {
    Path searched = folder.toAbsolutePath().normalize();
    Map<Pretrained, Path> found = new LinkedHashMap<>();
    for (Pretrained each : only.map(List::of).orElse(List.of(Pretrained.values()))) {
      Publication publication = publications.apply(each);
      LocalCopies.find(publication, searched)
          .or(() -> only.map(any -> searched).filter(publication::isIn))
          .ifPresent(source -> found.put(each, source));
    }
    if (found.isEmpty()) {
      throw new BadInputException(nothingIn(searched, only));
    }
    int index = 0;
    for (Map.Entry<Pretrained, Path> each : found.entrySet()) {
      take(
          publications.apply(each.getKey()),
          each.getValue(),
          copy,
          monitor.share(index++, found.size()));
    }
    return found.keySet().stream().map(this::stock).toList();
  }

  /** Deletes what was downloaded or copied here, and forgets any folder of the user's. */
  public void remove(Pretrained weights) {
    Publication publication = publications.apply(weights);
    Path own = folder(publication);
    Stream.of(own, Installation.unfinished(own), link(publication)).forEach(Folders::discard);
  }

  private void requireLeave(List<Pretrained> missing, Consent consent) {
    String list = Consent.describe(missing);
    if (WebAddress.isOn(settings.effective(), "HF_HUB_OFFLINE")) {
      throw new BadInputException(
          "HF_HUB_OFFLINE forbids downloads. Take these from a folder (preceptor weights use):\n"
              + list);
    }
    if (!consent.allows(missing)) {
      throw new BadInputException(
          "Nothing was downloaded or changed. To go on, allow the download of:\n" + list);
    }
  }

  private void download(Hub hub, Publication publication, Monitor monitor) {
    try {
      new Installation(publication, folder(publication), monitor).download(hub);
    } catch (IOException e) {
      throw new DownloadFailedException(
          ("%s could not be downloaded from %s: %s. Try again to go on from where it stopped, or"
                  + " fetch it on another computer and choose that folder under Research > Models"
                  + " (preceptor weights use).")
              .formatted(publication.repository(), hub.host(), e.getMessage()),
          e);
    }
  }

  private void take(Publication publication, Path source, boolean copy, Monitor monitor) {
    try {
      Path weights = source.resolve(Pretrained.WEIGHTS_FILE);
      LongConsumer read =
          bytes ->
              monitor
                  .part(0, 0.5)
                  .progress(
                      "Checking " + publication.repository(),
                      (double) bytes / publication.weightsBytes());
      if (publication.weightsSha256().isPresent()
          && !publication.weightsSha256().get().equals(Sha256.of(weights, read))) {
        throw new BadInputException(
            "%s is damaged, or is not %s: it does not have the expected checksum."
                .formatted(weights, publication.repository()));
      }
      if (!copy) {
        AtomicFile.write(link(publication), source.toString());
      } else if (!source.equals(folder(publication))) {
        new Installation(publication, folder(publication), monitor.part(0.5, 1)).copy(source);
      }
    } catch (IOException e) {
      throw new BadInputException(
          "%s could not be taken: %s.".formatted(source, e.getMessage()), e);
    }
  }

  private String nothingIn(Path folder, Optional<Pretrained> only) {
    return only.map(publications)
        .map(
            one ->
                "%s does not hold %s, which is %s, with weights of about %d MB."
                    .formatted(
                        folder,
                        one.repository(),
                        String.join(", ", one.files()),
                        one.weightsBytes() / 1_000_000))
        .orElse(
            folder
                + " holds no whole set of weights that Preceptor can use. Choose a Hugging Face"
                + " cache, or a folder that is named after the model, such as dinov2-small.");
  }

  private Path folder(Publication publication) {
    return root.resolve(publication.repository());
  }

  /** The file that says which folder of the user's holds these weights. */
  private Path link(Publication publication) {
    return root.resolve(publication.repository() + ".location");
  }

  private Optional<Path> linked(Publication publication) {
    return Optional.of(link(publication))
        .filter(Files::isRegularFile)
        .map(file -> Path.of(TextFile.read(file).text().strip()));
  }
}
