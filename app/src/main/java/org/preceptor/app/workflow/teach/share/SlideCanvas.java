package org.preceptor.app.workflow.teach.share;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;
import org.preceptor.app.draw.paint.PngPainter;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Slide;
import org.preceptor.app.video.FrameReader;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Size;

/** One picture, on which slides are painted in turn. */
final class SlideCanvas {
  final Box bounds;
  final BufferedImage image;
  private Picture picture = new Picture(new Size(1, 1), Picture.Layout.BGRA);

  SlideCanvas(Size size) {
    bounds = new Box(0, 0, size.width(), size.height());
    image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
  }

  void paint(Slide slide, FrameReader reader, int frame) {
    paint(slide, List.of(read(slide.pictures().get(0), reader, frame)));
  }

  /** There is an image for each of the slide's pictures. */
  void paint(Slide slide, List<BufferedImage> images) {
    clear();
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    for (int index = 0; index < images.size(); index++) {
      Box place = slide.pictures().get(index);
      graphics.drawImage(
          images.get(index),
          (int) place.x(),
          (int) place.y(),
          (int) place.width(),
          (int) place.height(),
          null);
    }
    graphics.dispose();
    PngPainter.paintOn(image, slide.shapes());
  }

  /** A frame, at the size of its place. */
  BufferedImage read(Box place, FrameReader reader, int frame) {
    Size size = new Size((int) place.width(), (int) place.height());
    if (!picture.size().equals(size)) {
      picture = new Picture(size, Picture.Layout.BGRA);
    }
    reader.read(frame, picture);
    return picture.toImage();
  }

  private void clear() {
    Arrays.fill(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), 0);
  }
}
