package org.preceptor.store.exchange.features;

import java.nio.file.Path;
import java.util.Locale;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.features.Features;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.TextFile;

/** Reads per-frame features from a table or a NumPy array. */
public final class FeatureFormats {
  private FeatureFormats() {}

  /**
   * Reads a file in the format that its name says.
   *
   * @param clock when its frames show; an array's rows are frames 0, 1, 2 and so on
   */
  public static Features read(Path file, FrameClock clock) {
    String name = InputFiles.name(file);
    FeatureRows rows =
        name.toLowerCase(Locale.ROOT).endsWith(".npy")
            ? NpyReader.read(file)
            : FeatureSheet.read(TextFile.read(file));
    try {
      return rows.evenlySpaced(clock);
    } catch (BadInputException e) {
      throw e.at(name);
    }
  }
}
