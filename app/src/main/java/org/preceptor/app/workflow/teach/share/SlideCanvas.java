package org.preceptor.app.workflow.teach.share;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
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

  void paintTitle(String words) {
    clear();
    PngPainter.paintOn(image, Slide.saying(words, bounds).shapes());
  }

  void paint(Slide slide, FrameReader reader, int frame) {
    Box place = slide.pictures().get(0);
    Size size = new Size((int) place.width(), (int) place.height());
    if (!picture.size().equals(size)) {
      picture = new Picture(size, Picture.Layout.BGRA);
    }
    reader.read(frame, picture);
    clear();
    Graphics2D graphics = image.createGraphics();
    graphics.drawImage(picture.toImage(), (int) place.x(), (int) place.y(), null);
    graphics.dispose();
    PngPainter.paintOn(image, slide.shapes());
  }

  private void clear() {
    Arrays.fill(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), 0);
  }
}
