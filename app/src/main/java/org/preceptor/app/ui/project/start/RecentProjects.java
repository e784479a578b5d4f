package org.preceptor.app.ui.project.start;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.home.Settings;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BadInputException;

/** The projects opened last, the latest first. Every method reads the disk. */
public record RecentProjects(Settings settings) {
  private static final String SETTING = "recent-projects";
  private static final String LEFT_OPEN = "left-open";
  private static final int MOST = 5;

  public void remember(Path folder) {
    settings.put(
        SETTING,
        Stream.concat(Stream.of(folder.toString()), remembered())
            .distinct()
            .limit(MOST)
            .collect(joining("\n")));
    settings.put(LEFT_OPEN, folder.toString());
  }

  /** The user has closed the project, so the next start does not return to it. */
  public void closed() {
    settings.put(LEFT_OPEN, "");
  }

  /** Opens the project and case that were on show when the window last went, if it still can. */
  public Optional<Opening> resume() {
    try {
      return settings.get(LEFT_OPEN).map(Path::of).map(Project::open).map(this::atLastCase);
    } catch (BadInputException movedOrDamaged) {
      // The start screen lists it, and says what is wrong if it is chosen.
      return Optional.empty();
    }
  }

  private Opening atLastCase(Project project) {
    Store store = project.store();
    return new Opening(
        project,
        store
            .settings()
            .lastCase(settings.rater())
            .filter(id -> store.cases().find(id).isPresent()),
        List.of());
  }

  /** Leaves out, but does not forget, those on a drive that is not connected. */
  List<Path> available() {
    return remembered().map(Path::of).filter(Project::exists).toList();
  }

  private Stream<String> remembered() {
    return settings.get(SETTING).stream().flatMap(String::lines);
  }
}
