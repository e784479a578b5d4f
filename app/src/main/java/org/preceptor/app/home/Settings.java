package org.preceptor.app.home;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.function.Uncheck;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.TextFile;

/** The user's preferences. Each call goes to the file, so that two running programs agree. */
public final class Settings {
  private static final Logger LOG = Logger.getLogger(Settings.class.getName());
  private static final String RATER = "rater";

  private final Path file;

  Settings(Path file) {
    this.file = file;
  }

  public Optional<String> get(String name) {
    return Optional.ofNullable(load().getProperty(name)).filter(value -> !value.isBlank());
  }

  public synchronized void put(String name, String value) {
    Properties all = load();
    all.setProperty(name, value);
    StringWriter text = new StringWriter();
    Uncheck.run(() -> all.store(text, "Preceptor's settings"));
    AtomicFile.write(file, text.toString());
  }

  /** Who is working: the name last given, or else that of the computer's account. */
  public Author.Person rater() {
    return new Author.Person(get(RATER).orElseGet(() -> System.getProperty("user.name")));
  }

  /** Whether a name has been given, so that {@link #rater} is not a guess. */
  public boolean hasRater() {
    return get(RATER).isPresent();
  }

  public void setRater(Author.Person rater) {
    put(RATER, rater.name());
  }

  private Properties load() {
    Properties all = new Properties();
    if (Files.exists(file)) {
      try {
        all.load(new StringReader(TextFile.read(file).text()));
      } catch (IOException | IllegalArgumentException | BadInputException e) {
        // Preferences are not worth refusing to start for.
        LOG.log(Level.WARNING, "The settings cannot be read, so the defaults are used", e);
      }
    }
    return all;
  }
}
