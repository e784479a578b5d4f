package org.preceptor.app.video;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes videos of any length, in containers that do not list their frames. */
public final class LongVideos {
  private static final int FRAMES_IN_A_CLUSTER = 10;

  private LongVideos() {}

  /** A transport stream of one second at 60 frames, again and again. */
  public static Path transportStream(Path file, int seconds) throws IOException {
    byte[] second = Files.readAllBytes(NumberedVideos.fixture("second.ts"));
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      for (int written = 0; written < seconds; written++) {
        out.write(second);
      }
    }
    return file;
  }

  /** A Matroska file that states its length, and whose frames are a byte each. */
  public static Path matroska(Path file, int frames, int millisPerFrame) throws IOException {
    String length = "%016x".formatted(Double.doubleToLongBits((double) frames * millisPerFrame));
    String codec = HexFormat.of().formatHex("V_MJPEG".getBytes(StandardCharsets.US_ASCII));
    String track = "d78101" + "838101" + element("86", codec) + element("e0", "b08110" + "ba8110");
    String blocks =
        IntStream.range(0, FRAMES_IN_A_CLUSTER)
            .mapToObj(frame -> "a38581%04x8000".formatted(frame * millisPerFrame))
            .collect(Collectors.joining());
    HexFormat hex = HexFormat.of();
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      out.write(hex.parseHex(element("1a45dfa3", element("4282", "6d6174726f736b61"))));
      out.write(hex.parseHex("18538067ff" + element("1549a966", element("4489", length))));
      out.write(hex.parseHex(element("1654ae6b", element("ae", track))));
      for (int frame = 0; frame < frames; frame += FRAMES_IN_A_CLUSTER) {
        String time = element("e7", hex.toHexDigits(frame * millisPerFrame));
        out.write(hex.parseHex(element("1f43b675", time + blocks)));
      }
    }
    return file;
  }

  /** In hexadecimal, with a size of one byte. */
  private static String element(String id, String content) {
    return id + HexFormat.of().toHexDigits((byte) (0x80 | content.length() / 2)) + content;
  }
}
