package org.preceptor.app.download;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.TextFile;

/**
 * How to reach the hub, for those who do not start the program from a shell. Each setting has the
 * name of the environment variable that overrules it. The file is readable by its owner alone.
 */
public final class HubSettings {
  public static final String TOKEN = "HF_TOKEN";
  public static final String PROXY = "HTTPS_PROXY";
  public static final String ENDPOINT = "HF_ENDPOINT";

  private static final List<String> NAMES = List.of(TOKEN, PROXY, ENDPOINT);

  private final Path file;
  private final Map<String, String> environment;

  HubSettings(Path file, Map<String, String> environment) {
    this.file = file;
    this.environment = environment;
  }

  /** What has been saved, by name. */
  public Map<String, String> saved() {
    if (!Files.isRegularFile(file)) {
      return Map.of();
    }
    return TextFile.read(file)
        .text()
        .lines()
        .map(line -> line.split("=", 2))
        .filter(pair -> pair.length == 2 && NAMES.contains(pair[0]))
        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, last) -> last));
  }

  /** Whether the environment sets this, so that what is saved is not used. */
  public boolean isOverruled(String name) {
    return WebAddress.setting(environment, name).isPresent();
  }

  /**
   * Replaces all that was saved. A blank value is dropped.
   *
   * @throws BadInputException if one is no address, or no token
   */
  public void save(Map<String, String> values) {

    Stream.of(PROXY, ENDPOINT).forEach(name -> WebAddress.in(values, name, "http"));
    WebAddress.setting(values, TOKEN).ifPresent(Token::requireWellFormed);
    String text =
        NAMES.stream()
            .flatMap(
                name ->
                    WebAddress.setting(values, name)
                        .map(value -> name + "=" + value + "\n")
                        .stream())
            .collect(Collectors.joining());
    try {
      // A temporary file is made for its owner alone, and keeps that when it is renamed.
      Path draft =
          Files.createTempFile(
              Files.createDirectories(Objects.requireNonNull(file.getParent())), ".hub", null);
      Files.move(Files.writeString(draft, text), file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + file, e);
    }
  }

  /** The token that {@code hf auth login} saved, unless it would go to a mirror saved only here. */
  Optional<String> login() {
    if (WebAddress.isOn(environment, "HF_HUB_DISABLE_IMPLICIT_TOKEN")
        || (saved().containsKey(ENDPOINT) && !isOverruled(ENDPOINT))) {
      return Optional.empty();
    }
    Path saved =
        WebAddress.setting(environment, "HF_TOKEN_PATH")
            .map(Path::of)
            .orElse(LocalCopies.toolsHome(environment).resolve("token"));
    try {
      String secret = TextFile.read(saved).text().strip();
      Token.requireWellFormed(secret);
      return Optional.of(secret);
    } catch (BadInputException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** The environment, with what was saved wherever it says nothing. */
  public Map<String, String> effective() {
    Map<String, String> all = new HashMap<>(environment);
    saved()
        .forEach(
            (name, value) -> {
              if (!isOverruled(name)) {
                all.put(name, value);
              }
            });
    return all;
  }
}
