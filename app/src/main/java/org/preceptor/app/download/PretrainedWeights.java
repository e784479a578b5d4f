package org.preceptor.app.download;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.preceptor.app.files.Folders;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.store.domain.BadInputException;

/** The pretrained weights on this machine, a folder each, and the way to get more. */
public final class PretrainedWeights {
  /** A configuration or a vocabulary is under a megabyte. */
  private static final long SMALL_FILE_LIMIT = 16L << 20;

  private final Path root;
  private final Supplier<Hub> hub;
  private final Function<Pretrained, Publication> publications;

  /**
   * Weights kept under {@code root}.
   *
   * @param environment gives {@code HF_ENDPOINT} and the proxy settings
   */
  public PretrainedWeights(Path root, Map<String, String> environment) {
    this(root, () -> Hub.of(environment), Publication::of);
  }

  PretrainedWeights(Path root, Supplier<Hub> hub, Function<Pretrained, Publication> publications) {
    this.root = root.toAbsolutePath();
    this.hub = hub;
    this.publications = publications;
  }

  /** Those of {@code needed} that would have to be downloaded. */
  public List<Pretrained> missing(Collection<Pretrained> needed) {
    return needed.stream().distinct().filter(each -> !isPresent(publications.apply(each))).toList();
  }

  /**
   * Gives the folders of {@code needed}, first downloading any that are missing if the user agrees.
   * The monitor may cancel, and a download that does not finish leaves nothing behind.
   */
  public Map<Pretrained, Path> obtain(
      Collection<Pretrained> needed, Consent consent, Monitor monitor) {
    List<Pretrained> missing = missing(needed);
    if (!missing.isEmpty()) {
      if (!consent.allows(missing)) {
        throw new BadInputException(
            "Nothing was downloaded or changed. To go on, allow the download of:\n"
                + Consent.describe(missing));
      }
      Hub source = hub.get();
      for (int index = 0; index < missing.size(); index++) {
        install(
            source, publications.apply(missing.get(index)), monitor.share(index, missing.size()));
      }
    }
    return needed.stream()
        .distinct()
        .collect(Collectors.toMap(each -> each, each -> folder(publications.apply(each))));
  }

  private Path folder(Publication publication) {
    return root.resolve(publication.repository());
  }

  private boolean isPresent(Publication publication) {
    Path folder = folder(publication);
    return publication.files().stream().allMatch(file -> Files.isRegularFile(folder.resolve(file)))
        && publication.fits(folder.resolve(Pretrained.WEIGHTS_FILE).toFile().length());
  }

  private void install(Hub source, Publication publication, Monitor monitor) {
    Path target = folder(publication);
    try {
      Folders.createWhole(
          target,
          unfinished -> {
            for (String file : publication.files()) {
              download(source, publication, unfinished.resolve(file), monitor);
            }
            if (!isPresent(publication)) {
              Folders.discard(target);
            }
          });
    } catch (IOException e) {
      throw new DownloadFailedException(
          "%s could not be downloaded from %s: %s. Try again, or fetch %s on another computer and put them in %s."
              .formatted(
                  publication.repository(),
                  source.host(),
                  e.getMessage(),
                  String.join(", ", publication.files()),
                  target),
          e);
    }
  }

  private static void download(Hub source, Publication publication, Path file, Monitor monitor)
      throws IOException {
    String activity = "Downloading " + publication.repository();
    double size = (double) publication.weightsBytes();
    if (file.endsWith(Pretrained.WEIGHTS_FILE)) {
      source.fetch(
          publication.repository(),
          file,
          publication.mostBytes(),
          bytes -> monitor.progress(activity, Math.min(1, bytes / size)));
      Optional<String> checksum = publication.weightsSha256();
      if (checksum.isEmpty() && !publication.fits(Files.size(file))) {
        throw new IOException("the weights that arrived are not of the expected size");
      }
      if (checksum.isPresent() && !checksum.get().equals(sha256(file))) {
        throw new IOException("the weights that arrived do not have the expected checksum");
      }
    } else {
      source.fetch(
          publication.repository(), file, SMALL_FILE_LIMIT, bytes -> monitor.progress(activity, 0));
      requireJson(file);
    }
  }

  /** A network's sign-in page arrives with the status of a success. */
  private static void requireJson(Path file) throws IOException {
    try {
      ModelJson.tree(file);
    } catch (RefusedException e) {
      throw new IOException(
          "what arrived as " + file.getFileName() + " is not JSON, and may be a sign-in page", e);
    }
  }

  private static String sha256(Path file) throws IOException {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
        in.transferTo(OutputStream.nullOutputStream());
      }
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }
}
