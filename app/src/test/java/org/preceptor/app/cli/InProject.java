package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.store.text.AtomicFile;

/** Gives each test a new project, and runs commands on it. */
abstract class InProject {
  @TempDir Path folder;

  @BeforeEach
  void init() {
    assertThat(run("init").status()).isZero();
  }

  Path project() {
    return folder.resolve("my project");
  }

  /** Runs a command such as {@code "import phases"}, with the project as its first parameter. */
  Ran run(String command, Object... rest) {
    return Ran.in(
        folder.resolve("home"),
        Stream.of(command.split(" "), new Object[] {project()}, rest)
            .flatMap(Arrays::stream)
            .toArray());
  }

  List<String> ids() {
    return run("cases", "--json").json().findValuesAsText("id");
  }

  JsonNode show(String id) {
    return run("show", id, "--json").json();
  }

  /** The case's first track, as "phase start end" for each segment. */
  List<String> segments(String id) {
    return show(id)
        .at("/tracks/0/segments")
        .valueStream()
        .map(each -> each.get("phase").asText() + " " + each.get("start") + " " + each.get("end"))
        .toList();
  }

  Path text(String name, String content) {
    AtomicFile.write(folder.resolve(name), content);
    return folder.resolve(name);
  }

  /** A video of 25 frames a second, whose content depends on {@code seed}. */
  Path video(String name, int seed, int seconds) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return NumberedVideos.write(folder.resolve(name), seed, 25 * seconds);
  }
}
