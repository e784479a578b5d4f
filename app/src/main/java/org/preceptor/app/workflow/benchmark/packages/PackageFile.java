package org.preceptor.app.workflow.benchmark.packages;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.Uncheck;
import org.preceptor.app.files.ZipEntries;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.project.Scratch;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.json.Documents;
import org.preceptor.store.json.EarlierDocuments;
import org.preceptor.store.text.Archives;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.Disk;
import org.preceptor.store.text.InputFiles;

/** A package on the disk: a ZIP of {@code package.json} and, perhaps, videos. */
final class PackageFile implements AutoCloseable {
  static final String ENDING = ".preceptor";
  static final int MOST_MANIFEST_BYTES = 128 << 20;

  /** A video hardly compresses, so one that claims to is a trap for the disk. */
  private static final int MOST_VIDEO_INFLATION = 50;

  private static final String MANIFEST = "package.json";
  private static final String VIDEOS = "videos/";

  private final Path path;
  private final ZipFile zip;

  private PackageFile(Path path, ZipFile zip) {
    this.path = path;
    this.zip = zip;
  }

  /** {@code videos} holds the file of each enclosed video, by its name in the package. */
  static void write(Path file, Manifest manifest, Map<String, Path> videos, Monitor monitor) {
    byte[] json = Documents.write(manifest).getBytes(StandardCharsets.UTF_8);
    if (json.length > MOST_MANIFEST_BYTES) {
      throw new BadInputException(
          "That is too much work for one package. Send fewer cases at a time.");
    }
    AtomicFile.write(
        file,
        out -> {
          ZipOutputStream zip = new ZipOutputStream(out);
          zip.putNextEntry(new ZipEntry(MANIFEST));
          zip.write(json);
          zip.setLevel(Deflater.NO_COMPRESSION);
          int done = 0;
          for (Map.Entry<String, Path> video : videos.entrySet()) {
            double share = (double) done++ / videos.size();
            ZipEntries.add(
                zip,
                VIDEOS + video.getKey(),
                video.getValue(),
                bytes -> monitor.progress("Packing videos", share));
          }
          zip.finish();
        });
  }

  static PackageFile open(Path path) {
    InputFiles.require(path);
    try {
      return new PackageFile(path, Archives.open(path));
    } catch (IOException e) {
      throw new BadInputException(
          path + " is not a Preceptor package, or was not copied whole.", e);
    }
  }

  Manifest manifest() {
    ZipEntry entry = entry(MANIFEST);
    if (entry.getSize() > MOST_MANIFEST_BYTES) {
      throw new BadInputException(
          "%s holds more than %d MB of work, which is the most for one package."
              .formatted(path, MOST_MANIFEST_BYTES >> 20));
    }
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    try {
      extract(entry, json, () -> {});
    } catch (IOException e) {
      throw damaged(e);
    }
    String text = json.toString(StandardCharsets.UTF_8);
    int format = parse(() -> Documents.number(text, "format"));
    if (format > Manifest.FORMAT) {
      throw new BadInputException(
          path + " was made by a newer Preceptor. Update Preceptor to open it.");
    }
    return parse(
        () ->
            Documents.readForeign(
                format < Manifest.WITH_LANES ? EarlierDocuments.manifest(text) : text,
                Manifest.class));
  }

  /** Writes a video, which takes the part's path only once it has proved to be that video. */
  void extract(VideoPart part, Scratch scratch, Runnable step) {
    ZipEntry entry = entry(VIDEOS + InputFiles.name(part.path()));
    Path folder = Objects.requireNonNull(part.path().getParent());

    try {
      Files.createDirectories(folder);
      if (entry.getSize() / MOST_VIDEO_INFLATION > Files.size(path)) {
        throw new ZipException("A video is far larger than the package");
      }
      if (entry.getSize() > Files.getFileStore(folder).getUsableSpace()) {
        throw new BadInputException(
            "There is no room in %s for the videos of %s.".formatted(folder, path));
      }
      Path draft = scratch.annexIn(folder).resolve(InputFiles.name(part.path()));
      AtomicFile.write(draft, out -> extract(entry, out, step));
      if (!RelinkVideos.isInPlace(part.at(draft))) {
        throw new ZipException("A video is not the one that the package names");
      }
      Disk.move(draft, part.path());
    } catch (IOException e) {
      throw damaged(e);
    }
  }

  @Override
  public void close() {
    Uncheck.run(zip::close);
  }

  private void extract(ZipEntry entry, OutputStream out, Runnable step) throws IOException {
    try {
      ZipEntries.extract(zip, entry, out, bytes -> step.run());
    } catch (ZipException e) {
      throw damaged(e);
    }
  }

  private ZipEntry entry(String name) {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null || entry.getSize() < 0) {
      throw new BadInputException(
          path + " is not a Preceptor package, or a part of it is missing.");
    }
    return entry;
  }

  private <T> T parse(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw damaged(e);
    }
  }

  private BadInputException damaged(Exception cause) {
    return new BadInputException(path + " is damaged. Copy it again, or ask for a new one.", cause);
  }
}
