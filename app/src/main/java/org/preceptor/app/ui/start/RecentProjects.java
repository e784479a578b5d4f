package org.preceptor.app.ui.start;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.app.home.Settings;
import org.preceptor.app.workflow.project.Project;

/** The projects opened last, the latest first. Both methods read the disk. */
public record RecentProjects(Settings settings) {
  private static final String SETTING = "recent-projects";
  private static final int MOST = 5;

  public void remember(Path folder) {
    settings.put(
        SETTING,
        Stream.concat(Stream.of(folder.toString()), remembered())
            .distinct()
            .limit(MOST)
            .collect(joining("\n")));
  }

  /** Leaves out, but does not forget, those on a drive that is not connected. */
  List<Path> available() {
    return remembered().map(Path::of).filter(Project::exists).toList();
  }

  private Stream<String> remembered() {
    return settings.get(SETTING).stream().flatMap(String::lines);
  }
}
