package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OddRecordersTest {
  private static final String H264 = "1.2.840.10008.1.2.4.102";

  @TempDir Path folder;

  /** Frame 1 has one white bar, stored at the top left. */
  @ParameterizedTest
  @CsvSource({
    "-1, 0, 0, 1, 120, 16",
    "1, 0, 0, -1, 8, 48",
    "0, 1, 1, 0, 16, 8",
    "0, -1, -1, 0, 48, 120"
  })
  void aMirroredPictureIsShownAsItsMatrixSays(int a, int b, int c, int d, int x, int y)
      throws IOException {
    Path file = NumberedVideos.write(folder.resolve("v.mp4"), 1, 1);
    byte[] bytes = Files.readAllBytes(file);
    int matrix = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("tkhd") + 44;
    ByteBuffer.wrap(bytes)
        .position(matrix)
        .putInt(a << 16)
        .putInt(b << 16)
        .putInt(0)
        .putInt(c << 16)
        .putInt(d << 16);

    assertThat(green(shown(Recording.open(List.of(Files.write(file, bytes))), 0), x, y))
        .isGreaterThan(200);
  }

  @Test
  void aPictureThatChangesShapeIsFittedInRatherThanSqueezed() {
    Recording video = NumberedVideos.recording("h264-shape-change.ts");
    BufferedImage square = shown(video, 15);

    assertThat(NumberedVideos.numberIn(shown(video, 5))).isEqualTo(5);
    assertThat(NumberedVideos.numberIn(square.getSubimage(32, 0, 64, 64))).isEqualTo(15);
    assertThat(List.of(green(square, 30, 48), green(square, 97, 48))).containsOnly(0);
  }

  @Test
  void aPaletteIsKeptWithTheIndex() {
    IndexCache cache = new IndexCache(folder);
    cache.open(NumberedVideos.fixture("palette.avi"));

    Recording known = new Recording(List.of(cache.open(NumberedVideos.fixture("palette.avi"))));

    assertThat(NumberedVideos.numberIn(shown(known, 13))).isEqualTo(13);
  }

  @ParameterizedTest
  @ValueSource(strings = {"h264-ntsc.mov", "h264-offset.ts", "mpeg2.mpg"})
  void theVideoInADicomFileIsRead(String inner) throws IOException {
    Recording video =
        Recording.open(List.of(dicom(H264, Files.readAllBytes(NumberedVideos.fixture(inner)))));

    assertThat(video.frameCount()).isEqualTo(120);
    assertThat(video.parts().get(0).truncated()).isFalse();
    assertThat(NumberedVideos.numberIn(shown(video, 77))).isEqualTo(77);
  }

  @Test
  void aDicomFileOfStillsOrFragmentsIsRefusedByName() {
    assertThatThrownBy(() -> VideoFile.open(dicom("1.2.840.10008.1.2.4.50", new byte[2])))
        .hasMessageContaining("still pictures");
    assertThatThrownBy(() -> VideoFile.open(dicom(H264, new byte[2], new byte[2])))
        .hasMessageContaining("several fragments");
  }

  @Test
  void aPlaylistInADicomFileOpensNoOtherFile() {
    NumberedVideos.write(folder.resolve("other.mp4"), 0, 5);
    byte[] playlist = "ffconcat version 1.0\nfile other.mp4\n".getBytes(StandardCharsets.US_ASCII);

    assertThatThrownBy(() -> VideoFile.open(dicom(H264, playlist)))
        .hasMessageContaining("holds neither");
  }

  /** An icon, with pixel data of its own, comes before the video. */
  private Path dicom(String syntax, byte[]... fragments) throws IOException {
    ByteBuffer file = ByteBuffer.allocate(1 << 17).order(ByteOrder.LITTLE_ENDIAN).position(128);
    file.put(ascii("DICM"));
    tag(file, 0x0002_0010).put(ascii("UI")).putShort((short) syntax.length()).put(ascii(syntax));
    tag(file, 0x0088_0200).put(ascii("SQ\0\0")).putInt(-1);
    tag(file, 0xFFFE_E000).putInt(-1);
    tag(file, 0x7FE0_0010).put(ascii("OB\0\0")).putInt(4).putInt(0);
    tag(file, 0xFFFE_E00D).putInt(0);
    tag(file, 0xFFFE_E0DD).putInt(0);
    tag(file, 0x7FE0_0010).put(ascii("OB\0\0")).putInt(-1);
    tag(file, 0xFFFE_E000).putInt(0);
    for (byte[] fragment : fragments) {
      tag(file, 0xFFFE_E000).putInt(fragment.length).put(fragment);
    }
    tag(file, 0xFFFE_E0DD).putInt(0);
    return Files.write(
        folder.resolve("scope,end,9.dcm"), Arrays.copyOf(file.array(), file.position()));
  }

  private static ByteBuffer tag(ByteBuffer file, int tag) {
    return file.putShort((short) (tag >>> 16)).putShort((short) tag);
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  private static BufferedImage shown(Recording video, int frame) {
    Picture picture = new Picture(video.size(), Picture.Layout.BGRA);
    Arrays.fill(picture.pixels(), (byte) 0x80);
    try (FrameReader reader = new FrameReader(video)) {
      reader.read(frame, picture);
    }
    return picture.toImage();
  }

  private static int green(BufferedImage image, int x, int y) {
    return new Color(image.getRGB(x, y)).getGreen();
  }
}
