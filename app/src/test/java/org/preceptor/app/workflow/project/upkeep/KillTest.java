package org.preceptor.app.workflow.project.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.files.Folders;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;

/**
 * Kills a process outright, at random moments, while it edits, imports and merges. A commit is a
 * small part of that time, so every second kill waits for one to begin.
 */
@Tag("slow")
class KillTest {
  private static final int KILLS = 200;
  private static final int CASES = 4;
  private static final int ROUNDS_AHEAD = 30;
  private static final int LONGEST_DELAY_MICROS = 80_000;
  private static final int LONGEST_DELAY_IN_COMMIT_NANOS = 400_000;
  private static final int LOG_HEADER = 32;
  private static final int FRAME_HEADER = 24;
  private static final Pattern NOT_NEEDED = Pattern.compile("javafx|torch|ffmpeg|logback");

  /** Where a kill fell, as the files that it left show. */
  private enum Moment {
    BEFORE_A_COMMIT,
    IN_A_COMMIT,
    AFTER_A_COMMIT_NOT_YET_ACKNOWLEDGED
  }

  private final Map<Moment, Integer> moments = new EnumMap<>(Moment.class);
  private final Random random = new Random(1);
  private final Map<Victim.Activity, Integer> reached = new EnumMap<>(Victim.Activity.class);
  private int packed;
  @TempDir Path folder;

  @Test
  void nothingAcknowledgedIsLostAndNothingIsHalfApplied() throws Exception {
    try (Project project = Team.project(folder.resolve("project"));
        Project laptop = Team.project(folder.resolve("laptop"))) {
      Team.add(project, CASES, 2).forEach(each -> laptop.store().cases().save(each, Team.LEAD));
      pack(laptop, 1);
    }
    String classPath = inJars();
    // One whole run leaves an archive of its classes, with which the others start much sooner.
    Process rehearsal =
        start(classPath, "-XX:ArchiveClassesAtExit=", "EDIT 1 1 IMPORT 1 1 MERGE 1 1");
    assertThat(rehearsal.waitFor()).as(Files.readString(folder.resolve("errors"))).isZero();

    try (Project laptop = Project.open(folder.resolve("laptop"))) {
      for (int kill = 1; kill <= KILLS; kill++) {
        Victim.Activity activity = List.of(Victim.Activity.values()).get(kill % 3);
        int from = reached.getOrDefault(activity, 1) + 1;
        if (activity == Victim.Activity.MERGE) {
          pack(laptop, from + ROUNDS_AHEAD);
        }
        int acknowledged =
            kill(
                start(classPath, "-XX:SharedArchiveFile=", activity + " " + from + " 99999"),
                kill % 2 == 0);
        boolean torn = logEndsWithinACommit();
        int stored = storedRound(activity);
        assertThat(stored).as("kill %d", kill).isBetween(acknowledged, acknowledged + 1);
        reached.put(activity, stored);
        moments.merge(
            stored > acknowledged
                ? Moment.AFTER_A_COMMIT_NOT_YET_ACKNOWLEDGED
                : torn ? Moment.IN_A_COMMIT : Moment.BEFORE_A_COMMIT,
            1,
            Integer::sum);
      }
    }
    System.out.printf("Kills: %s. Rounds: %s.%n", moments, reached);
    assertThat(moments).containsOnlyKeys(Moment.values());
  }

  /** Returns the last round that the victim said was saved. */
  private int kill(Process victim, boolean atACommit) throws Exception {
    try (BufferedReader said = victim.inputReader()) {
      String first = said.readLine();
      assertThat(first).as(Files.readString(folder.resolve("errors"))).isNotNull();
      TimeUnit.MICROSECONDS.sleep(random.nextInt(LONGEST_DELAY_MICROS));
      ProcessHandle handle = victim.toHandle();
      if (atACommit) {
        awaitCommit(victim);
      }
      assertThat(handle.destroyForcibly()).as("it was still at work").isTrue();
      victim.waitFor();
      return said.lines().mapToInt(Integer::parseInt).max().orElse(Integer.parseInt(first));
    } finally {
      victim.destroyForcibly();
      Folders.discard(folder.resolve("natives"));
    }
  }

  /** SQLite writes to its log only as it commits. Sleeping would be too coarse here. */
  private void awaitCommit(Process victim) {
    File log = log().toFile();
    long length = log.length();
    long delay = (long) (Math.pow(random.nextDouble(), 3) * LONGEST_DELAY_IN_COMMIT_NANOS);
    while (log.length() == length && victim.isAlive()) {
      Thread.onSpinWait();
    }
    for (long began = System.nanoTime(); System.nanoTime() - began < delay; ) {
      Thread.onSpinWait();
    }
  }

  /** Only a commit's last frame gives the database's size (sqlite.org/fileformat.html, 4.1). */
  private boolean logEndsWithinACommit() throws IOException {
    ByteBuffer log = ByteBuffer.wrap(Files.readAllBytes(log()));
    int frame = FRAME_HEADER + log.getInt(8);
    return (log.limit() - LOG_HEADER) % frame != 0 || log.getInt(log.limit() - frame + 4) == 0;
  }

  private Path log() {
    return folder.resolve("project/project.db-wal");
  }

  private int storedRound(Victim.Activity activity) {
    try (Project project = Project.open(folder.resolve("project"))) {
      assertThat(CheckProject.run(project, (stage, share) -> {}).problems()).isEmpty();
      List<String> narratives =
          project.store().work().byPeople().stream()
              .flatMap(work -> work.assessmentBy(activity.rater()).stream())
              .map(Assessment::narrative)
              .toList();
      assertThat(narratives)
          .hasSize(activity == Victim.Activity.EDIT ? 1 : CASES)
          .containsOnly(narratives.get(0));
      return Integer.parseInt(narratives.get(0).substring("round ".length()));
    }
  }

  private void pack(Project laptop, int lastRound) {
    Author.Person rater = Victim.Activity.MERGE.rater();
    Store store = laptop.store();
    while (packed < lastRound) {
      Assessment next = Assessment.blank(rater).withNarrative("round " + ++packed);
      store.cases().all().forEach(each -> store.work().save(each.id(), next));
      new SendPackage(laptop)
          .back(
              rater, Destination.of(laptop, Victim.packageOf(folder, packed), Destination.AGREED));
    }
  }

  private Process start(String classPath, String archiveOption, String orders) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Xlog:disable",
                archiveOption + folder.resolve("classes.jsa"),
                "-Dorg.sqlite.tmpdir=" + Files.createDirectories(folder.resolve("natives")),
                Victim.class.getName(),
                folder.toString()));
    command.addAll(List.of(orders.split(" ", -1)));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("CLASSPATH", classPath);
    return builder.redirectError(folder.resolve("errors").toFile()).start();
  }

  /** Only classes that come from jars can be archived. */
  private String inJars() {
    List<String> jars = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (Files.isDirectory(Path.of(entry))) {
        String jar = folder.resolve(jars.size() + ".jar").toString();
        ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.err, System.err, "c0Mf", jar, "-C", entry, ".");
        jars.add(jar);
      } else if (!NOT_NEEDED.matcher(new File(entry).getName()).find()) {
        jars.add(entry);
      }
    }
    return String.join(File.pathSeparator, jars);
  }
}
