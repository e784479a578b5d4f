package org.preceptor.app.workflow.models;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.preceptor.app.files.ZipEntries;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.json.Documents;
import org.preceptor.store.text.Archives;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.InputFiles;

/**
 * A model as one file: a ZIP of a manifest and the model's JSON and safetensors files. Neither can
 * hold code, and only the names in {@link #FILES} are ever written, so no path in an archive is
 * followed.
 */
final class ModelArchive implements AutoCloseable {
  static final int FORMAT = 1;
  static final String MANIFEST = "manifest.json";
  static final String REPORTS = "reports.json";

  /** The card of the encoder that a report model borrowed. */
  static final String BORROWED_CARD = "clips/" + ModelCard.FILE;

  /**
   * All that a model's folder may pass on. Its note of a folder on this computer is not among them.
   */
  static final List<String> FILES =
      List.of(
          ModelCard.FILE,
          RunRecord.FILE,
          "procedure.json",
          REPORTS,
          "checks.json",
          BORROWED_CARD,
          "clips/procedure.json",
          "clips/frames/config.json",
          "clips/config.json",
          "clips/preprocessor_config.json",
          "frames/config.json",
          Pretrained.WEIGHTS_FILE,
          "clips/" + Pretrained.WEIGHTS_FILE,
          "clips/frames/" + Pretrained.WEIGHTS_FILE,
          "frames/" + Pretrained.WEIGHTS_FILE);

  private static final long MOST_BYTES = 8L << 30;
  private static final long MOST_JSON_BYTES = 16L << 20;

  /**
   * What the model's phases and scores mean, since another project may use the same ids for others.
   */
  record Manifest(int format, Procedure procedure, Optional<Rubric> rubric) {}

  private final Path path;
  private final ZipFile zip;

  private ModelArchive(Path path, ZipFile zip) {
    this.path = path;
    this.zip = zip;
  }

  /** {@code sources} holds the file to pack under each name. */
  static void write(Path file, Manifest manifest, Map<String, Path> sources, Monitor monitor) {
    IntConsumer copied =
        counter(
            "Exporting the model",
            sources.values().stream().mapToLong(each -> each.toFile().length()).sum(),
            monitor);
    AtomicFile.write(
        file,
        out -> {
          ZipOutputStream zip = new ZipOutputStream(out);
          // Weights hardly compress, and trying takes minutes.
          zip.setLevel(Deflater.NO_COMPRESSION);
          zip.putNextEntry(new ZipEntry(MANIFEST));
          zip.write(Documents.write(manifest).getBytes(StandardCharsets.UTF_8));
          for (Map.Entry<String, Path> source : sources.entrySet()) {
            ZipEntries.add(zip, source.getKey(), source.getValue(), copied);
          }
          zip.finish();
        });
  }

  static ModelArchive open(Path path) {
    InputFiles.require(path);
    try {
      return new ModelArchive(path, Archives.open(path));
    } catch (IOException e) {
      throw new BadInputException(path + " is not a Preceptor model, or was not copied whole.", e);
    }
  }

  /**
   * Reads the manifest, and refuses the archive unless this version can use all that it holds. It
   * writes nothing.
   */
  Manifest examine() {
    String manifest = text(MANIFEST);
    // First, since a newer version may well pack other files.
    requireKnownFormat(manifest, FORMAT);
    requireKnownFormat(text(ModelCard.FILE), ModelCard.FORMAT);
    zip.stream()
        .filter(entry -> !entry.isDirectory())
        .map(ZipEntry::getName)
        .filter(name -> !name.equals(MANIFEST) && !FILES.contains(name))
        .findFirst()
        .ifPresent(
            name -> {
              throw refusal(
                  "holds \"%.80s\", which is no part of a model"
                      .formatted(name.replaceAll("\\p{Cc}", "?")));
            });
    entry(Pretrained.WEIGHTS_FILE);
    if (bytes() > MOST_BYTES) {
      throw refusal("unpacks to more than the limit of %d GB".formatted(MOST_BYTES >> 30));
    }
    try {
      return Documents.readForeign(manifest, Manifest.class);
    } catch (BadInputException e) {
      throw damaged(e);
    }
  }

  /** Fills a new folder, once the archive has been {@link #examine examined}. */
  void unpackInto(Path folder, Monitor monitor) throws IOException {
    if (bytes() > Files.getFileStore(Files.createDirectories(folder)).getUsableSpace()) {
      throw refusal(
          "needs %,d MB, which the project's disk does not have free"
              .formatted(bytes() / 1_000_000));
    }
    IntConsumer copied = counter("Importing the model", bytes(), monitor);
    for (ZipEntry entry : entries()) {
      AtomicFile.write(folder.resolve(entry.getName()), out -> extract(entry, out, copied));
    }
  }

  BadInputException refusal(String cause) {
    return new BadInputException("%s %s. Nothing was imported.".formatted(path, cause));
  }

  BadInputException damaged(Exception cause) {
    return new BadInputException(
        path + " is damaged. Copy it again, or ask for a new one. Nothing was imported.", cause);
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  private void requireKnownFormat(String json, int known) {
    int format;
    try {
      format = Documents.number(json, "format");
    } catch (BadInputException e) {
      throw damaged(e);
    }
    if (format > known) {
      throw refusal("is from a newer version of Preceptor. Update Preceptor to use it");
    }
  }

  private List<ZipEntry> entries() {
    return FILES.stream().filter(name -> zip.getEntry(name) != null).map(this::entry).toList();
  }

  /** Each size is capped, so that absurd ones cannot wrap around to a small sum. */
  private long bytes() {
    return entries().stream().mapToLong(entry -> Math.min(entry.getSize(), MOST_BYTES + 1)).sum();
  }

  private ZipEntry entry(String name) {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null || entry.isDirectory() || entry.getSize() < 0) {
      throw refusal("is not a Preceptor model: it has no " + name);
    }
    if (name.endsWith(".json") && entry.getSize() > MOST_JSON_BYTES) {
      throw refusal(
          "has a %s that is over the limit of %d MB".formatted(name, MOST_JSON_BYTES >> 20));
    }
    return entry;
  }

  private String text(String name) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      extract(entry(name), bytes, count -> {});
    } catch (IOException e) {
      throw damaged(e);
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }

  private void extract(ZipEntry entry, OutputStream out, IntConsumer copied) throws IOException {
    try {
      ZipEntries.extract(zip, entry, out, copied);
    } catch (ZipException e) {
      throw damaged(e);
    }
  }

  private static IntConsumer counter(String activity, long total, Monitor monitor) {
    AtomicLong done = new AtomicLong();
    return count -> monitor.progress(activity, (double) done.addAndGet(count) / total);
  }
}
