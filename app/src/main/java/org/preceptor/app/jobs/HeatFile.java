package org.preceptor.app.jobs;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.inference.api.Rate;

/** The compressed file in which a job leaves one case's heat maps. */
public record HeatFile(Path path) {
  /** The one in a job's result. */
  public static HeatFile in(Path folder) {
    return new HeatFile(folder.resolve("heat-maps"));
  }

  public void write(HeatMaps maps) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(new GZIPOutputStream(Files.newOutputStream(path)))) {
      out.writeDouble(maps.rate().perSecond());
      out.writeInt(maps.columns());
      out.writeInt(maps.rows());
      out.writeInt(maps.units().size());
      for (String unit : maps.units()) {
        out.writeUTF(unit);
      }
      out.write(maps.heat());
    }
  }

  /** Empty if the file is missing or fails its checksum, as the maps can be drawn again. */
  public Optional<HeatMaps> read() {
    try (InputStream file = Files.newInputStream(path);
        InputStream whole = new GZIPInputStream(file)) {
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(whole.readAllBytes()));
      Rate rate = new Rate(in.readDouble());
      int columns = in.readInt();
      int rows = in.readInt();
      List<String> units = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        units.add(in.readUTF());
      }
      return Optional.of(new HeatMaps(rate, columns, rows, units, in.readAllBytes()));
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }
}
