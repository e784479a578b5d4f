package org.preceptor.app.workflow.project.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.preceptor.app.drill.Drill;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.text.InputFiles;

/**
 * Adds synthetic drills to a project, each with its video, its true phases and marks, and an
 * assessment.
 */
public final class AddDrills {
  /** About 8 GB of video. */
  private static final int MOST = 5000;

  private static final Pattern NUMBERED = Pattern.compile("drill([0-9]{1,9})");

  /** Hears, on the calling thread, before the first drill and after each. */
  @FunctionalInterface
  public interface Listener {
    void progress(int done, int total);
  }

  private final Project project;
  private final Procedure procedure = Definitions.procedure("drill");
  private final Rubric rubric = Definitions.rubric("osats");

  public AddDrills(Project project) {
    this.project = project;
  }

  /** Opens the project in a folder, first making one for drills if there is none. */
  public static Project openOrCreate(Path folder) {
    return Project.exists(folder)
        ? Project.open(folder)
        : Project.create(folder, Definitions.procedure("drill"), Definitions.rubric("osats"));
  }

  /** Refuses a number of drills that cannot be made, so that a caller can ask before it starts. */
  public static void checkCount(int count) {
    if (count < 1 || count > MOST) {
      throw new BadInputException("Ask for 1 to " + MOST + " drills at a time, not " + count + ".");
    }
  }

  /**
   * Makes drills on all cores, numbered on from the project's highest. A drill depends on the seed
   * and its number, so using a seed again gives new ones. Those finished before a failure are kept.
   *
   * @return the new cases, in order
   */
  public List<Case> run(int count, long seed, Listener listener) {
    checkCount(count);
    int first = highestNumber() + 1;
    Path videos = videoFolder();
    ExecutorService cores =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<Future<Case>> pending =
          IntStream.range(first, first + count)
              .mapToObj(number -> cores.submit(() -> add(seed, number, videos)))
              .toList();
      List<Case> added = new ArrayList<>();
      listener.progress(0, count);
      for (Future<Case> next : pending) {
        added.add(await(next));
        listener.progress(added.size(), count);
      }
      return List.copyOf(added);
    } finally {
      stop(cores);
    }
  }

  /** Whether a video has the name that a drill's is given. */
  public static boolean isFilmed(VideoPart part) {
    return InputFiles.name(part.path()).matches("drill[0-9]+(-[0-9]+)?\\.mp4");
  }

  private Case add(long seed, int number, Path videos) throws IOException {
    Drill drill = new Drill(seed, number);
    CaseLabel label = new CaseLabel(String.format(Locale.ROOT, "drill%02d", number));
    Case blank = Case.generated(label, procedure, rubric);
    Path file = videos.resolve(label + ".mp4");
    // A renamed case may still own the plain name.
    for (int copy = 2; Files.exists(file); copy++) {
      file = videos.resolve(label + "-" + copy + ".mp4");
    }
    drill.film(file);
    try {
      return save(blank.withParts(List.of(VideoFile.open(file).asPart())), drill);
    } catch (RuntimeException e) {
      Files.deleteIfExists(file);
      throw e;
    }
  }

  private Case save(Case subject, Drill drill) {
    Store store = project.store();
    Author generator = new Author.Generator();
    AuthoredMarks marks = new AuthoredMarks(generator, drill.marks(procedure));
    return store.inTransaction(
        () -> {
          store.cases().save(subject, generator);
          store.work().save(subject.id(), new AuthoredTrack(generator, drill.track()));
          store.work().save(subject.id(), marks);
          store.work().save(subject.id(), drill.assessment());
          return subject;
        });
  }

  private int highestNumber() {
    return project.store().cases().all().stream()
        .map(subject -> NUMBERED.matcher(subject.label().key()))
        .filter(Matcher::matches)
        .mapToInt(match -> Integer.parseInt(match.group(1)))
        .max()
        .orElse(0);
  }

  private Path videoFolder() {
    Path folder = project.videos();
    try {
      return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    } catch (IOException e) {
      throw new BadInputException(folder + " is not a folder that you can write to.", e);
    }
  }

  private static Case await(Future<Case> pending) {
    try {
      return pending.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped making drills.");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw new IllegalStateException("A drill could not be made: " + e.getCause(), e);
    }
  }

  /** Waits for the workers, so that none is still writing when the caller closes the project. */
  private static void stop(ExecutorService cores) {
    cores.shutdownNow();
    boolean interrupted = Thread.interrupted();
    try {
      cores.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
