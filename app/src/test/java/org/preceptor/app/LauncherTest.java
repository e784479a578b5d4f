package org.preceptor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the {@code preceptor} script in a small checkout, with scripts standing in for the tools.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It is a POSIX shell script")
class LauncherTest {
  @TempDir Path root;
  private Path checkout;
  private Path source;

  record Output(int status, String out, String err) {}

  @BeforeEach
  void layOut() throws IOException {
    root = root.toRealPath();
    checkout = root.resolve("my checkout");
    source = Files.createDirectories(checkout.resolve("app/src/main")).resolve("A.java");
    for (Path file :
        List.of(source, checkout.resolve("pom.xml"), checkout.resolve("app/pom.xml"))) {
      Files.createFile(file);
    }
    Files.copy(Path.of("../preceptor"), checkout.resolve("preceptor"));
    Path shared = Files.createDirectories(checkout.resolve("installers/launchers"));
    Files.copy(Path.of("../installers/launchers/window.sh"), shared.resolve("window.sh"));
    Files.createDirectories(root.resolve("bin"));
    Files.createSymbolicLink(root.resolve("bin/link"), Path.of("../my checkout/preceptor"));
    tool(
        "mvn",
        "echo maven ran; cd app/target; echo lib.jar > classpath.txt; echo >> preceptor-app-1.jar");
    java("17.0.2");
  }

  @Test
  void itRunsInTheCallersFolderWithArgumentsIntactAndTrackingOff() throws Exception {
    Output output = launch("a b", "*");
    assertThat(output.out().lines())
        .startsWith(root.toString(), "true", "UTF-8")
        .contains(checkout + "/app/target/preceptor-app-1.jar:lib.jar")
        .endsWith("org.preceptor.app.launch.Main", "a b", "*");
    assertThat(output.err()).contains("maven ran");
  }

  @Test
  void itBuildsAgainOnlyWhenASourceHasChanged() throws Exception {
    launch();
    assertThat(launch().err()).isEmpty();
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(5)));
    assertThat(launch().err()).contains("maven ran");
  }

  @Test
  void theWindowWritesAnArchiveOfClassesAndUsesItUntilTheNextBuild() throws Exception {
    Path archive = archiveToBeWritten();
    assertThat(archive).hasParentRaw(checkout.resolve("app/target"));
    assertThat(launch("cases").out()).doesNotContain(".jsa");

    Files.createFile(archive);
    assertThat(launch().out()).as("with few classes in it").contains("ArchiveClassesAtExit");
    fill(archive);
    assertThat(launch("open").out()).contains("SharedArchiveFile=" + archive);
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(5)));
    assertThat(launch().out()).contains("ArchiveClassesAtExit");
  }

  @Test
  void anInstalledCopyKeepsItsArchiveInTheUsersFolderUntilItIsUpgraded() throws Exception {
    Path app = Files.createDirectories(root.resolve("my program/app/bin")).getParent();
    for (String name : List.of("preceptor", "window.sh")) {
      Files.copy(Path.of("../installers/launchers", name), app.resolve("bin").resolve(name));
    }
    Files.createSymbolicLink(app.resolveSibling("runtime"), root);
    Path jar = Files.writeString(app.resolve("a.jar"), "old");
    Files.delete(root.resolve("bin/link"));
    Files.createSymbolicLink(root.resolve("bin/link"), app.resolve("bin/preceptor"));

    Path archive = archiveToBeWritten();
    assertThat(archive).hasParentRaw(root.resolve("my home/classes"));
    fill(archive);
    assertThat(launch().out()).contains("SharedArchiveFile=" + archive);

    Files.writeString(jar, "newer");
    assertThat(launch().out()).contains("ArchiveClassesAtExit");
    assertThat(archive).doesNotExist();
  }

  @Test
  void aJavaWithNoArchiveOfItsOwnIsNotAskedToWriteOne() throws Exception {
    java("17.0.2", "mixed mode");
    assertThat(launch().out()).contains("launch.Main").doesNotContain(".jsa");
  }

  @Test
  void aFailedBuildRunsNothing() throws Exception {
    tool("mvn", "exit 1");
    Output output = launch();
    assertThat(output.status()).isOne();
    assertThat(output.out()).isEmpty();
    assertThat(output.err()).contains("could not be built");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_402", "11.0.22"})
  void anOldJavaIsRefused(String version) throws Exception {
    java(version);
    assertThat(launch().err()).startsWith("Preceptor needs Java 17 or newer");
  }

  private Path archiveToBeWritten() throws Exception {
    String option =
        launch().out().lines().filter(line -> line.contains("AtExit=")).findAny().orElseThrow();
    return Path.of(option.split("=", 2)[1]);
  }

  private static void fill(Path archive) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(archive.toFile(), "rw")) {
      file.setLength(50_000_000);
    }
  }

  private void java(String version) throws IOException {
    java(version, "mixed mode, sharing");
  }

  private void java(String version, String mode) throws IOException {
    tool(
        "java",
        """
        if [ "$1" = -version ]; then echo 'openjdk version "%s" (%s)' >&2; exit; fi
        pwd -P; echo "$OPT_OUT_TRACKING"; locale charmap; printf '%%s\\n' "$@"
        """
            .formatted(version, mode));
  }

  private void tool(String name, String script) throws IOException {
    Path file = Files.writeString(root.resolve("bin").resolve(name), "#!/bin/sh\n" + script);
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  private Output launch(String... arguments) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(
                Stream.concat(Stream.of("sh", "bin/link"), Stream.of(arguments)).toList())
            .directory(root.toFile())
            .redirectOutput(root.resolve("out").toFile())
            .redirectError(root.resolve("err").toFile());
    builder.environment().clear();
    builder.environment().put("PATH", root.resolve("bin") + ":" + System.getenv("PATH"));
    builder.environment().put("LC_ALL", "C");
    builder.environment().put("PRECEPTOR_HOME", root.resolve("my home").toString());
    int status = builder.start().waitFor();
    return new Output(
        status, Files.readString(root.resolve("out")), Files.readString(root.resolve("err")));
  }
}
