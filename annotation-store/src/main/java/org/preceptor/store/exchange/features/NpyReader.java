package org.preceptor.store.exchange.features;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.features.FeatureShape;
import org.preceptor.store.text.InputFiles;

/**
 * NumPy's {@code .npy} format, for an array of frames by features. Only plain numbers are read: an
 * array of objects is a pickle, which could run code.
 */
final class NpyReader {
  private static final String MAGIC = "\u0093NUMPY";
  private static final int MAX_HEADER_BYTES = 10_000;
  private static final Pattern TYPE =
      Pattern.compile("'descr':\\s*'([<>|=])(f[248]|[iu][1248]|b1)'");
  private static final Pattern SHAPE =
      Pattern.compile("'shape':\\s*\\((\\d{1,18})L?,\\s*(?:(\\d{1,18})L?,?\\s*)?\\)");
  private static final Pattern BY_COLUMN = Pattern.compile("'fortran_order':\\s*True");

  private NpyReader() {}

  static FeatureRows read(Path file) {
    InputFiles.require(file);
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return array(in, header(in), Files.size(file));
    } catch (EOFException e) {
      throw new BadInputException(file + " is cut short. Copy or save it again.", e);
    } catch (IOException e) {
      throw new BadInputException(file + " cannot be read. Check its permissions.", e);
    } catch (BadInputException e) {
      throw e.at(InputFiles.name(file));
    }
  }

  private static String header(DataInputStream in) throws IOException {
    if (!text(in, MAGIC.length()).equals(MAGIC)) {
      throw new BadInputException("It is not a NumPy array. Save it with numpy.save.");
    }
    int majorVersion = in.readUnsignedShort() >> Byte.SIZE;
    int length =
        majorVersion == 1
            ? Short.toUnsignedInt(Short.reverseBytes(in.readShort()))
            : Integer.reverseBytes(in.readInt());
    if (length < 0 || length > MAX_HEADER_BYTES) {
      throw new BadInputException("Its header is damaged. Save it again with numpy.save.");
    }
    return text(in, length);
  }

  private static FeatureRows array(DataInputStream in, String header, long fileBytes)
      throws IOException {
    Matcher type = TYPE.matcher(header);
    if (!type.find()) {
      throw new BadInputException("It must hold plain numbers, such as float32.");
    }
    Matcher shape = SHAPE.matcher(header);
    if (!shape.find()) {
      throw new BadInputException("Its shape must be (frames, features).");
    }
    String columns = Objects.requireNonNullElse(shape.group(2), "1");
    FeatureShape.requireSize(Long.parseLong(shape.group(1)), Long.parseLong(columns));
    int rows = Integer.parseInt(shape.group(1));
    int width = Integer.parseInt(columns);
    String code = type.group(2);
    ByteBuffer number =
        ByteBuffer.allocate(code.charAt(1) - '0')
            .order(type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    if ((long) rows * width * number.capacity() > fileBytes) {
      throw new EOFException();
    }
    boolean byColumn = BY_COLUMN.matcher(header).find();
    float[] values = new float[rows * width];
    for (int stored = 0; stored < values.length; stored++) {
      in.readFully(number.array());
      int index = byColumn ? stored % rows * width + stored / rows : stored;
      values[index] = decode(code, number);
      if (!Float.isFinite(values[index])) {
        throw new BadInputException(
            "The value at [%d, %d] is not a finite number."
                .formatted(index / width, index % width));
      }
    }
    return new FeatureRows(
        FeatureShape.numbered(width), IntStream.range(0, rows).toArray(), values);
  }

  private static float decode(String code, ByteBuffer number) {
    return switch (code) {
      case "f2" -> half(number.getShort(0));
      case "f4" -> number.getFloat(0);
      case "f8" -> (float) number.getDouble(0);
      case "i1" -> number.get(0);
      case "i2" -> number.getShort(0);
      case "i4" -> (float) number.getInt(0);
      case "i8" -> (float) number.getLong(0);
      case "u1", "b1" -> (float) Byte.toUnsignedInt(number.get(0));
      case "u2" -> (float) Short.toUnsignedInt(number.getShort(0));
      case "u4" -> (float) Integer.toUnsignedLong(number.getInt(0));
      case "u8" -> 2f * (number.getLong(0) >>> 1) + (number.getLong(0) & 1);
      default -> throw new IllegalArgumentException(code);
    };
  }

  /** IEEE 754's 16-bit form, which Java 17 cannot convert. */
  private static float half(short bits) {
    int exponent = (bits >> 10) & 0x1F;
    int fraction = bits & 0x3FF;
    if (exponent == 0x1F) {
      return Float.NaN;
    }
    float magnitude =
        exponent == 0
            ? Math.scalb((float) fraction, -24)
            : Math.scalb((float) (fraction + 0x400), exponent - 25);
    return bits < 0 ? -magnitude : magnitude;
  }

  private static String text(DataInputStream in, int length) throws IOException {
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
