package org.preceptor.app.report;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.System.Logger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.fontbox.util.autodetect.FontFileFinder;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** The TrueType fonts on this computer, each read only when those before it were not enough. */
final class SystemFonts {
  private static final Logger LOG = System.getLogger(SystemFonts.class.getName());

  private final Supplier<Stream<Path>> files;

  SystemFonts() {
    this(() -> new FontFileFinder().find().stream().map(Path::of).sorted());
  }

  SystemFonts(Supplier<Stream<Path>> files) {
    this.files = files;
  }

  Stream<TrueTypeFont> all() {
    return files.get().flatMap(file -> read(file).stream());
  }

  private static List<TrueTypeFont> read(Path file) {
    List<TrueTypeFont> fonts = new ArrayList<>();
    try {
      if (file.toString().matches("(?i).*\\.ttf")) {
        fonts.add(new TTFParser().parse(new RandomAccessReadBuffer(Files.readAllBytes(file))));
      } else if (file.toString().matches("(?i).*\\.ttc")) {
        new TrueTypeCollection(new ByteArrayInputStream(Files.readAllBytes(file)))
            .processAllFonts(fonts::add);
      }
    } catch (IOException | RuntimeException unreadable) {
      LOG.log(Logger.Level.DEBUG, "Passed over the font " + file, unreadable);
    }
    return fonts;
  }
}
