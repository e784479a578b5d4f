package org.preceptor.app.workflow.models;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.RefusedException;

/**
 * Reads a safetensors file for what training never leaves: a wrong length, values that are not
 * numbers, and holes of zeros.
 */
final class WeightsScan {
  private static final int MOST_TABLE_BYTES = 16 << 20;
  private static final int SECTOR = 512;

  /** Longer than the row that an embedding may keep empty. */
  private static final int HOLE_BYTES = 32 * SECTOR;

  /** A few whole tensors may rightly be zero, such as a bias that was never trained. */
  private static final double MOST_ZERO_SHARE = 0.25;

  private final InputStream in;
  private final ByteBuffer sector = ByteBuffer.allocate(SECTOR).order(ByteOrder.LITTLE_ENDIAN);
  private long zeros;

  private WeightsScan(InputStream in) {
    this.in = in;
  }

  static boolean looksSound(Path file) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      long length = Long.reverseBytes(in.readLong());
      if (length <= 0 || length > MOST_TABLE_BYTES) {
        return false;
      }
      List<JsonNode> tensors =
          new ArrayList<>(
              ModelJson.parse(file, in.readNBytes((int) length)).findParents("data_offsets"));
      tensors.sort(Comparator.comparingLong(tensor -> offset(tensor, 0)));
      long values = Files.size(file) - Long.BYTES - length;
      if (tensors.stream().mapToLong(WeightsScan::size).sum() != values) {
        return false;
      }
      WeightsScan scan = new WeightsScan(in);
      for (JsonNode tensor : tensors) {
        if (!scan.passes(size(tensor), tensor.path("dtype").asText())) {
          return false;
        }
      }
      return scan.zeros <= MOST_ZERO_SHARE * values;
    } catch (RefusedException endlessTable) {
      return false;
    }
  }

  private boolean passes(long size, String type) throws IOException {
    long run = 0;
    long longest = 0;
    for (long left = size; left > 0; left -= SECTOR) {
      int count = (int) Math.min(left, SECTOR);
      if (in.readNBytes(sector.array(), 0, count) < count || holdsNaN(count, type)) {
        return false;
      }
      boolean empty = IntStream.range(0, count).allMatch(at -> sector.get(at) == 0);
      run = empty ? run + count : 0;
      zeros += empty && count == SECTOR ? count : 0;
      longest = Math.max(longest, run);
    }
    return longest < HOLE_BYTES || longest == size;
  }

  private boolean holdsNaN(int bytes, String type) {
    return switch (type) {
      case "F32" ->
          IntStream.range(0, bytes / Float.BYTES)
              .anyMatch(at -> Float.isNaN(sector.getFloat(at * Float.BYTES)));
      case "F16" -> exceeds(bytes, 0x7C00);
      case "BF16" -> exceeds(bytes, 0x7F80);
      default -> false;
    };
  }

  /** Whether any 16-bit value, without its sign, lies beyond the bits of infinity. */
  private boolean exceeds(int bytes, int infinity) {
    return IntStream.range(0, bytes / Short.BYTES)
        .anyMatch(at -> (sector.getShort(at * Short.BYTES) & Short.MAX_VALUE) > infinity);
  }

  private static long size(JsonNode tensor) {
    return offset(tensor, 1) - offset(tensor, 0);
  }

  private static long offset(JsonNode tensor, int end) {
    return tensor.path("data_offsets").path(end).asLong();
  }
}
