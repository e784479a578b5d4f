package org.preceptor.store.features;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.store.domain.BadInputException;

/** A file that holds one case's {@link Features}: their outline, and then 32-bit numbers. */
public record FeatureFile(Path path) {
  /** "PFT" and the layout's version. */
  private static final int MAGIC = 0x50465401;

  /** Writes the file, and returns once it is on the disk. */
  public void write(Features features) throws IOException {
    FeatureShape outline = features.outline();
    try (FileOutputStream file = new FileOutputStream(path.toFile());
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(file))) {
      out.writeInt(MAGIC);
      out.writeDouble(outline.perSecond());
      out.writeInt(outline.rows());
      out.writeInt(outline.columns().size());
      for (String column : outline.columns()) {
        out.writeUTF(column);
      }
      int width = outline.columns().size();
      ByteBuffer row = ByteBuffer.allocate(width * Float.BYTES);
      for (int index = 0; index < outline.rows(); index++) {
        row.asFloatBuffer().put(features.values(), index * width, width);
        out.write(row.array());
      }
      out.flush();
      file.getFD().sync();
    }
  }

  /** Reads only the start of the file. */
  public FeatureShape outline() {
    try (DataInputStream in = open()) {
      return readOutline(in);
    } catch (IOException | BadInputException e) {
      throw damaged(e);
    }
  }

  public Features read() {
    try (DataInputStream in = open()) {
      FeatureShape outline = readOutline(in);
      int width = outline.columns().size();
      float[] values = new float[outline.rows() * width];
      ByteBuffer row = ByteBuffer.allocate(width * Float.BYTES);
      for (int index = 0; index < outline.rows(); index++) {
        in.readFully(row.array());
        row.asFloatBuffer().get(values, index * width, width);
      }
      return new Features(outline, values);
    } catch (IOException | BadInputException e) {
      throw damaged(e);
    }
  }

  private DataInputStream open() throws IOException {
    return new DataInputStream(new BufferedInputStream(Files.newInputStream(path)));
  }

  private static FeatureShape readOutline(DataInputStream in) throws IOException {
    if (in.readInt() != MAGIC) {
      throw new IOException("It does not start as a file of features does");
    }
    double perSecond = in.readDouble();
    int rows = in.readInt();
    int width = in.readInt();
    FeatureShape.requireSize(rows, width);
    List<String> columns = new ArrayList<>();
    while (columns.size() < width) {
      columns.add(in.readUTF());
    }
    return new FeatureShape(columns, rows, perSecond);
  }

  private BadInputException damaged(Exception cause) {
    return new BadInputException(
        path + " is missing or damaged. Import that case's features again.", cause);
  }
}
