package org.preceptor.app.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Asks the user for files and folders; an empty answer means that they cancelled. It is an
 * interface because JavaFX's own choosers throw when there is no display.
 */
public interface FileChoices {
  List<Path> videos();

  Optional<Path> spreadsheet();

  Optional<Path> folder(String title);

  /** A PDF or a web page. */
  Optional<Path> reportToSave(String suggestedName);

  /** One file or more, of a kind whose names match patterns such as {@code *.csv}. */
  List<Path> toOpen(String title, String... patterns);

  /** A file to write, of a kind whose names match such patterns. */
  Optional<Path> toSave(String suggestedName, String... patterns);
}
