package org.preceptor.app.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.DeviceChoice;

class ChildCommandTest {
  private static final String CHILD = MisbehavingChild.Telling.class.getName();
  private static final JobEvent ANSWER = new JobEvent.Ended(JobEvent.Outcome.REFUSED, "true true");

  @TempDir Path temp;

  @Test
  void aJobStartsUnderAFolderThatTheCodePageCannotSpell() throws Exception {
    JobFolder folder = folder("Łódź", Optional.empty());

    new ChildCommand(CHILD, StandardCharsets.ISO_8859_1, Map.of()).start(folder).waitFor();

    assertThat(folder.history()).containsExactly(ANSWER);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aClustersScriptRunsTheJobInTheContainerWithItsGpu() throws Exception {
    JobFolder folder = folder("project", Optional.of(temp));
    Path apptainer =
        Files.writeString(
            temp.resolve("apptainer"),
            "#!/bin/sh\nprintf '%s|' \"$1\" \"$2\" \"$3\" >asked\nshift 3\nexec \"$@\"\n");
    assertThat(apptainer.toFile().setExecutable(true)).isTrue();
    Path script = new BatchScripts(folder, command(Map.of())).training();

    // The stand-in is found because the libraries' folder leads the path.
    new ProcessBuilder("bash", script.toString())
        .directory(folder.path().toFile())
        .start()
        .waitFor();

    assertThat(folder.path().resolve("asked")).hasContent("exec|--nv|/images/ward 4.sif|");
    assertThat(folder.history()).containsExactly(ANSWER);
  }

  @Test
  void noContainerIsStartedInsideOne() throws IOException {
    ChildCommand inside = command(Map.of("APPTAINER_CONTAINER", "/images/ward 4.sif"));

    assertThat(inside.program(folder("project", Optional.empty()))).doesNotContain("apptainer");
  }

  private static ChildCommand command(Map<String, String> others) {
    Map<String, String> variables = new HashMap<>(others);
    variables.put("PRECEPTOR_CONTAINER", "/images/ward 4.sif");
    return new ChildCommand(CHILD, StandardCharsets.UTF_8, variables);
  }

  private JobFolder folder(String project, Optional<Path> libtorch) throws IOException {
    Compute compute = new Compute(DeviceChoice.AUTO, 1, libtorch, Optional.empty());
    return JobFolder.create(
        temp.resolve(project), new JobOrder(new Job.ReportDevice(), compute, temp, Map.of()));
  }
}
