package org.preceptor.app.workflow.benchmark.packages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.Author;

/** A coordinator's project, and any number of others, in one folder. */
final class Laptops implements AutoCloseable {
  static final Monitor QUIET = (activity, fraction) -> {};

  final Project home;

  private final List<Project> open = new ArrayList<>();
  private final Path folder;
  private int files;

  Laptops(Path folder) {
    this.folder = folder;
    home = kept(Team.project(fresh("")));
  }

  Path send(Author.Person rater, boolean videos) {
    return send(rater, videos ? Set.of(PackageExtra.VIDEOS) : Set.of());
  }

  Path send(Author.Person rater, Set<PackageExtra> enclosures) {
    return new SendPackage(home)
        .toRater(
            new SendPackage.Request(
                rater,
                Optional.empty(),
                enclosures,
                Destination.of(home, fresh(SendPackage.ENDING), Destination.AGREED)),
            QUIET)
        .file();
  }

  /** A new project, made from a package of cases. */
  Project unpack(Path file) {
    Project laptop = kept(MergePackages.projectFor(file, fresh("")));
    merge(laptop, file);
    return laptop;
  }

  Path back(Project laptop, Author.Person rater) {
    return new SendPackage(laptop)
        .back(rater, Destination.of(laptop, fresh(SendPackage.ENDING), Destination.AGREED))
        .file();
  }

  /** The coordinator's project as it is now, in another folder. */
  Project copyOfHome() throws IOException {
    Path copy = Files.createDirectories(fresh(""));
    Files.move(home.store().backUp("copy"), copy.resolve("project.db"));
    return kept(Project.open(copy));
  }

  static MergeResult merge(Project project, Path... packages) {
    return new MergePackages(project, Team.LEAD).merge(List.of(packages), QUIET);
  }

  Path fresh(String ending) {
    return folder.resolve(files++ + ending);
  }

  @Override
  public void close() {
    open.forEach(Project::close);
  }

  private Project kept(Project project) {
    open.add(project);
    return project;
  }
}
