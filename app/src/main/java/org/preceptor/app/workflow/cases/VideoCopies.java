package org.preceptor.app.workflow.cases;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.text.Disk;
import org.preceptor.store.text.InputFiles;

/** Copies one case's videos into the project. Unless they are kept, closing removes them again. */
final class VideoCopies implements AutoCloseable {
  private static final long CHUNK_BYTES = 16L << 20;
  private static final int PRINT_DIGITS = 8;

  private final List<Path> unkept = new ArrayList<>();
  private final Project project;
  private final AddVideos.Listener listener;

  VideoCopies(Project project, AddVideos.Listener listener) {
    this.project = project;
    this.listener = listener;
  }

  /** The copy takes its name only once it is all on the disk, with the original's fingerprint. */
  VideoPart copy(VideoPart part) {
    Path folder = project.videos();
    String name = InputFiles.name(part.path());
    String stem = VideoNames.stem(name);
    Path target = folder.resolve(stem + suffix(part) + name.substring(stem.length()));
    if (part.path().startsWith(folder)) {
      return part;
    }
    if (RelinkVideos.isInPlace(part.at(target))) {
      return part.at(target);
    }
    if (Files.exists(target)) {
      throw new BadInputException(
          "%s is in the way of the copy of %s, which was not added. Move it, or add without copying."
              .formatted(target, name));
    }
    Path draft = project.unfinishedCopyOf(part);
    try {
      Files.createDirectories(folder);
      if (Files.getFileStore(folder).getUsableSpace() < Files.size(part.path())) {
        throw new BadInputException(
            "There is no room for %s in %s. Make room, or add it without copying."
                .formatted(name, folder));
      }
      unkept.add(draft);
      transfer(part.path(), draft);
      if (!RelinkVideos.isInPlace(part.at(draft))) {
        throw new BadInputException(
            part.path() + " changed while it was being copied, and was not added.");
      }
      unkept.add(Disk.move(draft, target));
      return part.at(target);
    } catch (IOException e) {
      throw new BadInputException(
          "%s could not be copied into %s, and was not added: %s."
              .formatted(part.path(), folder, e.getMessage()),
          e);
    }
  }

  static String suffix(VideoPart part) {
    return "-" + part.fingerprint().substring(0, PRINT_DIGITS);
  }

  void keep() {
    unkept.clear();
  }

  @Override
  public void close() {
    unkept.forEach(file -> Uncheck.accept(Files::deleteIfExists, file));
  }

  private void transfer(Path source, Path draft) throws IOException {
    try (FileChannel in = FileChannel.open(source);
        FileChannel out =
            FileChannel.open(
                draft,
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE,
                StandardOpenOption.TRUNCATE_EXISTING)) {
      for (long step = 1; step > 0; ) {
        listener.copying(source, (double) out.position() / Math.max(1, in.size()));
        step = in.transferTo(out.position(), CHUNK_BYTES, out);
      }
    }
  }
}
