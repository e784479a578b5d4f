package org.preceptor.inference.weights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensors;

class SafetensorsTest {
  @TempDir Path folder;

  @Test
  void whatIsWrittenReadsBackExactly() {
    Path file = folder.resolve("w.safetensors");
    float[] values = {1.5f, -0f, Float.MIN_VALUE, 4, 5, 6};
    try (Scope scope = Scope.open()) {
      Safetensors.write(
          file, Map.of("höhe", Tensors.of(values, 2, 3).transpose(0, 1), "s", Tensors.full(7)));

      try (Safetensors read = Safetensors.open(file)) {
        assertThat(read.shape("höhe")).containsExactly(3, 2);
        assertThat(read.read("höhe").toFloats())
            .containsExactly(1.5f, 4, -0f, 5, Float.MIN_VALUE, 6);
        assertThat(read.read("s").item()).isEqualTo(7);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"w":                                                      | its header is not valid JSON
          {}                                                         | it has no tensor named "w"
          {"w":{"dtype":"F32","shape":[3],"data_offsets":[0,12]}}    | has the shape [3], but the model needs [2]
          {"w":{"dtype":"I8","shape":[2],"data_offsets":[0,2]}}      | holds "I8" values
          {"w":{"dtype":"F32","shape":[2],"data_offsets":[0,4]}}     | does not fit its shape
          {"w":{"dtype":"F32","shape":[2],"data_offsets":[-8,0]}}    | does not fit its shape
          {"w":{"dtype":"F32","shape":[2],"data_offsets":[4,12]}}    | it ends in the middle of "w"
          """)
  void aDamagedFileIsRefusedWithItsNameAndCause(String header, String cause) throws IOException {
    Path file = Files.write(folder.resolve("bad.safetensors"), file(header));

    assertThatThrownBy(() -> readPair(file))
        .isInstanceOf(RefusedException.class)
        .hasMessageContainingAll("bad.safetensors", cause);
  }

  @Property(seed = "11", tries = 200)
  void aFileWithAnyByteChangedOrCutOffIsReadOrRefusedButNeverCrashes(
      @ForAll @IntRange(max = 69) int place, @ForAll byte value, @ForAll boolean cut)
      throws IOException {
    byte[] bytes = file("{\"w\":{\"dtype\":\"F32\",\"shape\":[2],\"data_offsets\":[0,8]}}");
    bytes[place] = value;
    Path file = Files.createTempFile("mutant", ".safetensors");
    try {
      Files.write(file, cut ? Arrays.copyOf(bytes, place) : bytes);
      assertThat(readPair(file)).hasSize(2);
      assertThat(cut).isFalse();
    } catch (RefusedException refusal) {
      assertThat(refusal).hasMessageStartingWith(file.toString());
    } finally {
      Files.delete(file);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "BF16, 3f80, 1",
    "BF16, c049, -3.140625",
    "BF16, 0001, 9.18355E-41",
    "F16, 3c00, 1",
    "F16, fbff, -65504",
    "F16, 0001, 5.9604645E-8",
    "F16, 7c00, Infinity"
  })
  void sixteenBitValuesAreWidenedExactly(Precision precision, String bits, float value) {
    ByteBuffer stored = ByteBuffer.allocate(2).order(ByteOrder.LITTLE_ENDIAN);
    stored.putShort(0, (short) Integer.parseInt(bits, 16));

    assertThat(precision.widen(stored)).containsExactly(value);
  }

  @Test
  void aTensorOfSeveralPiecesIsReadFromBeyondTwoGigabytes() throws IOException {
    long start = 3L << 30;
    int count = 1_500_000;
    byte[] head =
        file(
            "{\"w\":{\"dtype\":\"BF16\",\"shape\":[%d],\"data_offsets\":[%d,%d]}}"
                .formatted(count, start, start + 2L * count));
    Path file = folder.resolve("sparse.safetensors");
    try (FileChannel out =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.WRITE,
            StandardOpenOption.SPARSE)) {
      out.write(ByteBuffer.wrap(head));
      out.write(ByteBuffer.wrap(new byte[] {0, 0x40}), head.length - 8 + start + 2L * (count - 1));
    }

    try (Safetensors read = Safetensors.open(file);
        Scope scope = Scope.open()) {
      assertThat(read.read("w").sum().item()).isEqualTo(2);
      assertThat(read.read("w").slice(0, count - 1, count).item()).isEqualTo(2);
    }
  }

  @Test
  void anIndexCannotNameAFileOutsideItsFolder() throws IOException {
    Files.writeString(
        folder.resolve(Pretrained.INDEX_FILE), "{\"weight_map\":{\"w\":\"../other.safetensors\"}}");

    assertThatThrownBy(() -> WeightFiles.open(folder))
        .hasMessageContaining("\"../other.safetensors\" is not a safetensors file in its folder");
  }

  private static float[] readPair(Path file) {
    try (Safetensors read = Safetensors.open(file);
        Scope scope = Scope.open()) {
      return read.read("w", new int[] {2}).toFloats();
    }
  }

  private static byte[] file(String header) {
    byte[] json = header.getBytes(StandardCharsets.UTF_8);
    ByteBuffer bytes = ByteBuffer.allocate(8 + json.length + 8).order(ByteOrder.LITTLE_ENDIAN);
    return bytes.putLong(json.length).put(json).array();
  }
}
