package org.preceptor.app.workflow.compute;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;

/** Takes the libraries out of one of PyTorch's archives, and checks each as it does. */
record LibtorchArchive(Path file) {
  /** Only plain names match, so nothing can be written outside the folder. */
  private static final Pattern WANTED =
      Pattern.compile(
          "(?:lib)?torch/(lib/[\\w+-][\\w.+-]*\\.(?:dll|so)(?:\\.\\d+)*|build-version|version\\.py)");

  private static final int BUFFER_BYTES = 1 << 20;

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
      double done = 0;
      for (ZipEntry entry : entries) {
        String name = entry.getName();
        unpack(
            zip,
            entry,
            folder.resolve(name.substring(name.indexOf('/') + 1)),
            monitor.part(done / total, (done + entry.getSize()) / total));
        done += (double) entry.getSize();
      }
    } catch (ZipException | EOFException e) {
      throw new BadInputException(
          "%s is damaged (%s). Nothing was changed.".formatted(file, e.getMessage()), e);
    }
  }

  /** Java's {@link ZipFile} does not compare checksums by itself. */
  private static void unpack(ZipFile zip, ZipEntry entry, Path target, Monitor monitor)
      throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        OutputStream out = Files.newOutputStream(target)) {
      byte[] buffer = new byte[BUFFER_BYTES];
      long written = 0;
      for (int read;
          written <= entry.getSize() && (read = in.readNBytes(buffer, 0, buffer.length)) > 0;
          written += read) {
        monitor.progress("Unpacking the GPU libraries", (double) written / entry.getSize());
        out.write(buffer, 0, read);
      }
      if (written != entry.getSize() || in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException(entry.getName() + " does not match its checksum");
      }
    }
  }
}
