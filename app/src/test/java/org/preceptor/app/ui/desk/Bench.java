package org.preceptor.app.ui.desk;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import javafx.beans.property.SimpleObjectProperty;
import org.preceptor.app.files.Folders;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;

/**
 * A desk on a real project, with no window. Background work and its results wait in one queue until
 * the test lets them run, so a test can act while a save or a read is still under way.
 */
public final class Bench implements AutoCloseable {
  public static final Author.Person RATER = new Author.Person("rater-a");

  public final ScriptedFiles files = new ScriptedFiles();
  public final Services services;
  public final Desk desk;
  public final Store store;
  private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
  private final Path folder;
  private int videos;

  public Bench(Path folder) {
    this.folder = folder;
    Notices notices = new Notices();
    Background background = new Background(queue::add, queue::add, notices);
    services =
        new Services(
            new Home(folder.resolve("home")),
            background,
            background,
            notices,
            files,
            new SimpleObjectProperty<>(Theme.DARK),
            Map.of());
    Project project =
        Project.create(
            folder.resolve("project"),
            Definitions.procedure("cholecystectomy"),
            Definitions.rubric("osats"));
    store = project.store();
    desk = new Desk(project, RATER, services);
  }

  /** A video of 4 s at 25 frames a second, unlike any other from this bench. */
  public Path video(String name) {
    return NumberedVideos.write(folder.resolve(name), videos++, 100);
  }

  /** Adds a case with a {@link #video}. */
  public Case add(String label) {
    Case subject =
        Case.create(
                new CaseLabel(label),
                store.settings().defaultProcedure(),
                store.settings().defaultRubric())
            .withParts(List.of(VideoFile.open(video(label + ".mp4")).asPart()));
    store.cases().save(subject, RATER);
    return subject;
  }

  public Case open(Case subject) {
    desk.showCase(Optional.of(subject.id()));
    settle();
    return subject;
  }

  /** What the store holds once all queued work is done. */
  public CaseWork stored(Case subject) {
    settle();
    return store.work().on(subject.id());
  }

  public List<String> notices() {
    settle();
    return services.notices().shown().stream().flatMap(each -> each.sentences().stream()).toList();
  }

  /** Takes the project's folder away, as a drive that is pulled out does. */
  public void unplug() throws IOException {
    Files.move(folder.resolve("project"), folder.resolve("unplugged"));
  }

  public void plugIn() throws IOException {
    // A cache may have been begun in its place.
    Folders.discard(folder.resolve("project"));
    Files.move(folder.resolve("unplugged"), folder.resolve("project"));
  }

  public void settle() {
    for (Runnable next = queue.poll(); next != null; next = queue.poll()) {
      next.run();
    }
  }

  /** Runs what other threads send, until the condition holds. */
  public void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Runnable next = queue.poll(30, SECONDS);
      assertThat(next).as("news from another thread").isNotNull();
      next.run();
    }
  }

  @Override
  public void close() {
    desk.close(() -> {});
    settle();
  }
}
