package org.preceptor.app.home;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The user's own folder for Preceptor. Its subfolders are created by whoever first writes there.
 */
public record Home(Path folder) {
  public Home {
    folder = folder.toAbsolutePath().normalize();
  }

  /** {@code PRECEPTOR_HOME}, or else the platform's usual place for a program's data. */
  public static Home locate() {
    return locate(
        System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
  }

  static Home locate(Map<String, String> environment, String system, Path userHome) {
    Function<String, Optional<Path>> variable =
        name -> Optional.ofNullable(environment.get(name)).filter(v -> !v.isBlank()).map(Path::of);
    Path usual;
    if (system.startsWith("Windows")) {
      usual = variable.apply("LOCALAPPDATA").orElse(userHome).resolve("Preceptor");
    } else if (system.startsWith("Mac")) {
      usual = userHome.resolve("Library/Application Support/Preceptor");
    } else {
      usual =
          variable
              .apply("XDG_DATA_HOME")
              .orElse(userHome.resolve(".local/share"))
              .resolve("preceptor");
    }
    return new Home(variable.apply("PRECEPTOR_HOME").orElse(usual));
  }

  /** Where pretrained weights are downloaded to. */
  public Path downloads() {
    return folder.resolve("downloads");
  }

  /** Holds the edits that their project could not take. */
  public Path unsaved() {
    return folder.resolve("unsaved");
  }

  /** Holds a folder for each job that belongs to no project. */
  public Path jobs() {
    return folder.resolve("jobs");
  }

  public Path logs() {
    return folder.resolve("logs");
  }

  public Settings settings() {
    return new Settings(folder.resolve("settings.properties"));
  }
}
