package org.preceptor.app.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;

/**
 * Times are the processor's, over all threads, so that a busy machine does not change them. They
 * are those of a program that is already running, as the window is.
 */
@Tag("slow")
class LimitsTest {
  private static final Duration QUICKLY = Duration.ofSeconds(5);

  @TempDir Path folder;

  @Test
  void eachInputOverALimitIsRefusedWithinFiveSecondsInHalfAGigabyte() throws Exception {
    List<OverLimit> inputs =
        Stream.of(OverLimit.tables(), OverLimit.documents(), OverLimit.videos(), OverLimit.models())
            .flatMap(each -> each)
            .toList();
    List<Object> arguments = new ArrayList<>(List.of(folder.resolve("project")));
    for (OverLimit input : inputs) {
      arguments.add(input.parser());
      arguments.add(
          input.maker().make(new SoundFiles(folder.resolve(Integer.toString(arguments.size())))));
    }

    List<String> outcomes =
        Jvm.run(Reader.class, arguments, folder)
            .lines()
            .filter(line -> line.matches("\\d+ ms\t.*"))
            .toList();

    assertThat(outcomes).hasSameSizeAs(inputs);
    SoftAssertions.assertSoftly(
        softly -> {
          for (int index = 0; index < inputs.size(); index++) {
            OverLimit input = inputs.get(index);
            String outcome = outcomes.get(index);
            System.out.printf("%-18s %s%n", input.name(), outcome.replace(folder.toString(), ""));
            softly.assertThat(outcome).as(input.name()).contains("refused: ", input.words());
            softly
                .assertThat(
                    Duration.ofMillis(Long.parseLong(outcome.substring(0, outcome.indexOf(' ')))))
                .as(input.name())
                .isLessThan(QUICKLY);
          }
        });
  }

  /** Takes a project's folder and then pairs of a parser and a file, and prints a line for each. */
  static final class Reader {
    public static void main(String[] arguments) {
      try (Project project = Team.project(Path.of(arguments[0]))) {
        for (int at = 1; at < arguments.length; at += 2) {
          Duration before = used();
          String outcome;
          try {
            outcome =
                Parser.valueOf(arguments[at])
                    .refusal(Path.of(arguments[at + 1]), project)
                    .map(words -> "refused: " + words)
                    .orElse("read");
          } catch (RuntimeException | VirtualMachineError fault) {
            outcome = fault.toString();
          }
          System.out.printf(
              "%d ms\t%.300s%n", used().minus(before).toMillis(), outcome.replace('\n', ' '));
        }
      }
    }

    private static Duration used() {
      return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
  }
}
