package org.preceptor.app.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;

/**
 * Gives each parser damaged copies of sound files. It must read each or refuse it in words. For a
 * longer run, set the properties {@code fuzz.times} and {@code fuzz.seed}.
 */
class FuzzTest {
  private static final int TIMES = Integer.getInteger("fuzz.times", 1);
  private static final long SEED = Long.getLong("fuzz.seed", 1);

  @TempDir Path folder;

  /** The number is how many damaged copies to make of each file. */
  @ParameterizedTest
  @CsvSource({
    "PHASES, 20", "SCORES, 20", "CASES, 30", "FEATURES, 30", "REPORTS, 10", "PROCEDURE, 40",
        "RUBRIC, 40",
    "TIME, 20", "DATE, 20", "VIDEO, 3", "PACKAGE, 30", "MODEL_FILE, 15", "WEIGHTS, 40",
        "LANGUAGE_MODEL, 10",
    "PHASE_MODEL, 5", "REPORT_MODEL, 3", "CLIP_ENCODER, 10"
  })
  void aDamagedFileIsReadOrRefused(Parser parser, int copies) throws IOException {
    Map<String, String> faults = new TreeMap<>();
    int refused = 0;
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    try (Project project =
        Project.create(folder.resolve("project"), Team.PROCEDURE, Definitions.rubric("goals"))) {
      List<Path> files = new SoundFiles(folder.resolve("seeds")).of(parser);
      for (Path file : files) {
        byte[] sound = Files.readAllBytes(file);
        // A pretrained model's settings are read first, and then it lacks its tokenizer or weights.
        parser
            .refusal(file, project)
            .ifPresent(
                words -> assertThat(words).containsAnyOf("tokenizer.json", "model.safetensors"));
        Mutator mutator = new Mutator(SEED);
        for (int copy = 0; copy < copies * TIMES; copy++) {
          Files.write(file, mutator.damage(sound));
          try {
            refused += parser.refusal(file, project).isPresent() ? 1 : 0;
          } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
            faults.putIfAbsent(
                kind(fault),
                "%s, copy %d: %.200s%n".formatted(file.getFileName(), copy, fault.getMessage()));
          }
        }
        Files.write(file, sound);
      }
      System.out.printf(
          "%s: %d files, %d refused, %d ms%n",
          parser,
          files.size() * copies * TIMES,
          refused,
          (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1_000_000);
    }
    assertThat(faults).isEmpty();
  }

  private static String kind(Throwable fault) {
    return fault.getClass().getSimpleName()
        + Stream.of(fault.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("org.preceptor"))
            .limit(4)
            .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
            .toList();
  }
}
