package org.preceptor.app.draw.paint;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.store.domain.BadInputException;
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
  public byte[] content(Drawing drawing, String title) {
    return isPng()
        ? PngPainter.toPng(drawing)
        : SvgPainter.toSvg(drawing, title).getBytes(StandardCharsets.UTF_8);
  }
}
