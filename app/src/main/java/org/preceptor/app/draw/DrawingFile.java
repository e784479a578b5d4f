package org.preceptor.app.draw;

import java.nio.file.Path;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.InputFiles;

/** A PNG or an SVG file, as its name says. */
public record DrawingFile(Path path) {
  public DrawingFile {
    if (!InputFiles.name(path).matches("(?is).*\\.(png|svg)")) {
      throw new BadInputException(path + " must end in .png or .svg.");
    }
  }

  public boolean isPng() {
    return InputFiles.name(path).matches("(?is).*\\.png");
  }

  /** An SVG keeps the title, for those who cannot see it. */
  public void write(Drawing drawing, String title) {
    if (isPng()) {
      AtomicFile.write(path, PngPainter.toPng(drawing));
    } else {
      AtomicFile.write(path, SvgPainter.toSvg(drawing, title));
    }
  }
}
