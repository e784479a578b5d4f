package org.preceptor.inference.weights;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * An open safetensors file: an 8-byte length, a JSON table of contents, then the values. DJL's
 * reader fails on files over 2 GB, and mapped pages would count against the process's memory beside
 * the tensors made from them, so values are read in pieces.
 */
public final class Safetensors implements Parameters.Source, AutoCloseable {
  private static final int MAX_HEADER_BYTES = 16 << 20;
  private static final int VALUES_PER_PIECE = 1 << 20;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path file;
  private final FileChannel channel;
  private final long dataStart;
  private final JsonNode header;

  private Safetensors(Path file, FileChannel channel) throws IOException {
    this.file = file;
    this.channel = channel;
    long headerBytes = bytes(0, Long.BYTES, "its header").getLong();
    if (headerBytes < 0 || headerBytes > MAX_HEADER_BYTES) {
      throw damaged("it does not start with a safetensors header of at most 16 MB");
    }
    this.dataStart = Long.BYTES + headerBytes;
    try {
      this.header =
          ModelJson.parse(file, bytes(Long.BYTES, (int) headerBytes, "its header").array());
    } catch (JsonProcessingException e) {
      throw damaged("its header is not valid JSON");
    }
  }

  /** Opens a file and reads its table of contents. */
  public static Safetensors open(Path file) {
    try {
      FileChannel channel = FileChannel.open(ModelJson.requireOrdinary(file));
      try {
        return new Safetensors(file, channel);
      } catch (IOException | RuntimeException e) {
        channel.close();
        throw e;
      }
    } catch (NoSuchFileException e) {
      throw new RefusedException(file + " is missing, so the model cannot be used.", e);
    } catch (IOException e) {
      throw new RefusedException(file + " cannot be read: " + e.getMessage(), e);
    }
  }

  /** Writes tensors in the map's order, and forces them to the disk. */
  public static void write(Path file, Map<String, Tensor> tensors) {
    try (FileChannel out =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            StandardOpenOption.TRUNCATE_EXISTING)) {
      writeFully(out, header(tensors));
      for (Tensor tensor : tensors.values()) {
        float[] values = tensor.toFloats();
        ByteBuffer bytes = littleEndian(values.length * Float.BYTES);
        bytes.asFloatBuffer().put(values);
        writeFully(out, bytes);
      }
      out.force(true);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + file + ": " + e.getMessage(), e);
    }
  }

  public boolean has(String name) {
    return header.has(name);
  }

  /** The shape of the tensor stored under a name. */
  public int[] shape(String name) {
    return entry(name).path("shape").valueStream().mapToInt(JsonNode::asInt).toArray();
  }

  /** The tensor stored under a name, whatever its shape. */
  public Tensor read(String name) {
    return read(name, shape(name));
  }

  @Override
  public Tensor read(String name, int[] shape) {
    return read(name, shape, shape);
  }

  /** Reads only the first {@code rows} of a stored matrix. */
  Tensor readRows(String name, int[] shape, int rows) {
    return read(name, shape, new int[] {Math.min(rows, shape[0]), shape[1]});
  }

  private Tensor read(String name, int[] shape, int[] leading) {
    JsonNode entry = entry(name);
    // The smaller ConvNeXts keep their linear layers as 1 by 1 convolutions, with the same values.
    if (!Arrays.equals(withoutOnes(shape(name)), withoutOnes(shape))) {
      throw damaged(
          "\"%s\" has the shape %s, but the model needs %s"
              .formatted(name, entry.path("shape"), Arrays.toString(shape)));
    }
    Precision precision =
        Precision.named(entry.path("dtype").asText())
            .orElseThrow(
                () ->
                    damaged(
                        "\"%s\" holds %s values, and only F32, BF16 and F16 can be read"
                            .formatted(name, entry.path("dtype"))));
    long begin = entry.path("data_offsets").path(0).asLong(-1);
    long end = entry.path("data_offsets").path(1).asLong(-1);
    double count = Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b);
    boolean negative = begin < 0 || Arrays.stream(shape).anyMatch(size -> size < 0);
    if (negative
        || count > Integer.MAX_VALUE
        || end - begin != Math.round(count) * precision.bytes) {
      throw damaged("the place given for \"" + name + "\" does not fit its shape");
    }
    try {
      requireWithin(dataStart + begin, end - begin, '"' + name + '"');
      return values(dataStart + begin, precision, leading);
    } catch (IOException e) {
      throw new RefusedException(file + " cannot be read: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot close " + file, e);
    }
  }

  private JsonNode entry(String name) {
    JsonNode entry = header.path(name);
    if (!entry.isObject()) {
      throw damaged("it has no tensor named \"" + name + "\"");
    }
    return entry;
  }

  private Tensor values(long start, Precision precision, int[] shape) throws IOException {
    int count = Arrays.stream(shape).reduce(1, (a, b) -> a * b);
    Tensor whole = Tensors.full(0, shape);
    for (int done = 0; done < count; ) {
      int length = Math.min(VALUES_PER_PIECE, count - done);
      ByteBuffer piece =
          bytes(start + (long) done * precision.bytes, length * precision.bytes, "a tensor");
      try (Scope scope = Scope.open()) {
        whole
            .reshape(-1)
            .slice(0, done, done + length)
            .overwrite(Tensors.of(precision.widen(piece), length));
      }
      done += length;
    }
    return whole;
  }

  private ByteBuffer bytes(long start, int length, String what) throws IOException {
    requireWithin(start, length, what);
    ByteBuffer bytes = littleEndian(length);
    while (bytes.hasRemaining()) {
      if (channel.read(bytes, start + bytes.position()) < 0) {
        throw damaged("it ends in the middle of " + what);
      }
    }
    return bytes.flip();
  }

  private void requireWithin(long start, long length, String what) throws IOException {
    if (start < 0 || start > channel.size() - length) {
      throw damaged("it ends in the middle of " + what);
    }
  }

  private static int[] withoutOnes(int[] shape) {
    return Arrays.stream(shape).filter(size -> size != 1).toArray();
  }

  private RefusedException damaged(String cause) {
    return new RefusedException(file + " cannot be used: " + cause + ".");
  }

  private static ByteBuffer header(Map<String, Tensor> tensors) throws IOException {
    ObjectNode contents = JSON.createObjectNode();
    long offset = 0;
    for (Map.Entry<String, Tensor> named : tensors.entrySet()) {
      int[] shape = named.getValue().shape();
      long end = offset + Arrays.stream(shape).asLongStream().reduce(Float.BYTES, (a, b) -> a * b);
      ObjectNode entry = contents.putObject(named.getKey()).put("dtype", Precision.F32.name());
      entry.set("shape", JSON.valueToTree(shape));
      entry.putArray("data_offsets").add(offset).add(end);
      offset = end;
    }
    byte[] json = JSON.writeValueAsBytes(contents);
    // Spaces after the JSON keep the values aligned.
    byte[] padding = " ".repeat(-json.length & 7).getBytes(StandardCharsets.US_ASCII);
    int length = json.length + padding.length;
    return littleEndian(Long.BYTES + length).putLong(length).put(json).put(padding).flip();
  }

  private static ByteBuffer littleEndian(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static void writeFully(FileChannel out, ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      out.write(bytes);
    }
  }
}
