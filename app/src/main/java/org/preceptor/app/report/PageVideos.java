package org.preceptor.app.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** Writes MP4 files into a web page, from which {@code videos.js} hands them to its players. */
final class PageVideos {
  /** Where they go. No text of the user's can hold this, since all of that is escaped. */
  private static final String PLACE = "<!--video-->";

  /** A browser limits the length of a string, so a video is in pieces. */
  private static final int PIECE_BYTES = 3 << 20;

  private PageVideos() {}

  static void write(String page, List<Path> videos, OutputStream out) throws IOException {
    int place = page.indexOf(PLACE);
    out.write(page.substring(0, place).getBytes(StandardCharsets.UTF_8));
    for (int index = 0; index < videos.size(); index++) {
      try (InputStream in = Files.newInputStream(videos.get(index))) {
        for (byte[] piece = in.readNBytes(PIECE_BYTES);
            piece.length > 0;
            piece = in.readNBytes(PIECE_BYTES)) {
          String element =
              "<script type=\"application/octet-stream\" data-of=\""
                  + index
                  + "\" class=\"piece\">"
                  + Base64.getEncoder().encodeToString(piece)
                  + "</script>\n";
          out.write(element.getBytes(StandardCharsets.US_ASCII));
        }
      }
    }
    out.write(page.substring(place + PLACE.length()).getBytes(StandardCharsets.UTF_8));
  }
}
