package org.preceptor.app.workflow.models;

import java.util.regex.Pattern;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/** A name for a new model that is safe as a folder's on every platform. */
public record ModelName(String text) {
  private static final Pattern SAFE =
      Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{M}\\p{N} ._-]{0,58}[\\p{L}\\p{M}\\p{N}])?");
  private static final Pattern WINDOWS_DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d) *(\\..*)?");

  public ModelName {
    text = Names.tidy(text);
    if (!SAFE.matcher(text).matches()) {
      throw new BadInputException(
          "\"%s\" cannot be a model's name. Use up to 60 letters and digits, with \"-\", \"_\", \".\" or spaces between them."
              .formatted(text));
    }
    if (WINDOWS_DEVICE.matcher(text).matches()) {
      throw new BadInputException(
          "\"%s\" cannot be a model's name, because Windows reserves it.".formatted(text));
    }
  }
}
