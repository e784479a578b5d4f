package org.preceptor.app.workflow.models.compute;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.preceptor.app.files.ZipEntries;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;

/** Takes the libraries out of one of PyTorch's archives, and checks each as it does. */
record LibtorchArchive(Path file) {
  /** Only plain names match, so nothing can be written outside the folder. */
  private static final Pattern WANTED =
      Pattern.compile(
          "(?:lib)?torch/(lib/[\\w+-][\\w.+-]*\\.(?:dll|so)(?:\\.\\d+)*|build-version|version\\.py)");

  void unpackInto(Path folder, Monitor monitor) throws IOException {
    Files.createDirectories(folder.resolve("lib"));
    try (ZipFile zip = new ZipFile(file.toFile())) {
      List<? extends ZipEntry> entries =
          zip.stream().filter(entry -> WANTED.matcher(entry.getName()).matches()).toList();
      long total = entries.stream().mapToLong(ZipEntry::getSize).sum();
      if (total > Files.getFileStore(folder).getUsableSpace()) {
        throw new BadInputException(
            String.format(
                Locale.ROOT,
                "The GPU libraries need %.1f GB, which the disk of %s does not have free.",
                total / 1e9,
                folder.getParent()));
      }
      AtomicLong done = new AtomicLong();
      for (ZipEntry entry : entries) {
        String name = entry.getName();
        try (OutputStream out =
            Files.newOutputStream(folder.resolve(name.substring(name.indexOf('/') + 1)))) {
          ZipEntries.extract(
              zip,
              entry,
              out,
              bytes ->
                  monitor.progress(
                      "Unpacking the GPU libraries", (double) done.addAndGet(bytes) / total));
        }
      }
    } catch (ZipException | EOFException e) {
      throw new BadInputException(
          "%s is damaged (%s). Nothing was changed.".formatted(file, e.getMessage()), e);
    }
  }
}
