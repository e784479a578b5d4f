package org.preceptor.app.ui.project.start;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.apache.commons.io.FilenameUtils;
import org.preceptor.app.download.Consent;
import org.preceptor.app.files.Folders;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.ui.desk.Services;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.project.upkeep.BackupsViewModel;
import org.preceptor.app.workflow.benchmark.packages.MergePackages;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;
import org.preceptor.app.workflow.project.Backups;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.UnsafeLocations;
import org.preceptor.app.workflow.project.sample.Demo;
import org.preceptor.store.api.Backup;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.DamagedDatabaseException;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.text.InputFiles;

/** The ways to a project: the sample, a new one for some videos, or one that exists. */
final class StartViewModel {
  /**
   * A new project that waits for the user's word.
   *
   * @param unsafe whether its folder would be synced or on a network share
   */
  record Proposal(List<Path> videos, Path folder, boolean unsafe) {
    /** Reads the disk. */
    static Proposal of(List<Path> videos, Path folder) {
      boolean unsafe =
          Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
              .filter(Files::exists)
              .findFirst()
              .flatMap(UnsafeLocations::warning)
              .isPresent();
      return new Proposal(videos, folder, unsafe);
    }
  }

  private record Defaults(
      Proposal proposal, boolean named, List<Procedure> procedures, List<Rubric> rubrics) {}

  final ObservableList<Procedure> procedures = FXCollections.observableArrayList();
  final ObservableList<Rubric> rubrics = FXCollections.observableArrayList();

  /** What the new project's cases are of, unless they say otherwise. */
  final ObjectProperty<Procedure> procedure = new SimpleObjectProperty<>();

  final ObjectProperty<Rubric> rubric = new SimpleObjectProperty<>();
  final StringProperty name = new SimpleStringProperty("");
  private final ObjectProperty<List<Path>> recent = new SimpleObjectProperty<>(List.of());
  private final OptionalProperty<Proposal> proposal = new OptionalProperty<>();
  private final BooleanProperty opening = new SimpleBooleanProperty();
  private final BooleanProperty asksName = new SimpleBooleanProperty();
  private final StringProperty problem = new SimpleStringProperty("");
  private final Services services;
  private final Background inOrder;
  private final Consumer<Opening> onOpened;
  private final JobSlot sample;
  private final BackupsViewModel backups;

  StartViewModel(Services services, JobSlot sample, Consumer<Opening> onOpened) {
    this.services = services;
    inOrder = services.inOrder();
    this.sample = sample;
    this.onOpened = onOpened;
    this.backups = new BackupsViewModel(services, this::restore);
    services.slow().call(new RecentProjects(services.home().settings())::available, recent::set);
  }

  ObservableValue<List<Path>> recent() {
    return recent;
  }

  ObservableValue<Optional<Proposal>> proposal() {
    return proposal;
  }

  /** Whether nobody has given their name on this computer, so that it is asked with the rest. */
  ObservableValue<Boolean> asksName() {
    return asksName;
  }

  /** Why the name was refused, or empty. */
  ObservableValue<String> problem() {
    return problem;
  }

  ObservableValue<Boolean> busy() {
    return Bindings.createBooleanBinding(
        () -> opening.get() || sample.progress().getValue().isPresent(),
        opening,
        sample.progress());
  }

  void openSample() {
    Demo demo = new Demo(services.weights());
    sample.start(
        Consent.WITHHELD,
        controls -> demo.run(Demo.usualFolder(services.home()), controls),
        made -> {
          services.notices().problems(made.failures());
          open(made.project());
        });
  }

  void chooseProject() {
    services.files().folder("Choose a project's folder").ifPresent(this::open);
  }

  /** Those of a project that turned out to be damaged. */
  BackupsViewModel backups() {
    return backups;
  }

  void open(Path folder) {
    opening.set(true);
    inOrder.call(
        () -> unlessDamaged(folder),
        project ->
            project.ifPresentOrElse(
                sound -> onOpened.accept(new Opening(sound, Optional.empty(), List.of())),
                () -> {
                  opening.set(false);
                  backups.rescue(folder);
                }),
        () -> opening.set(false));
  }

  private void restore(Path folder, Backup backup) {
    open(
        () -> {
          new Backups(folder).restore(backup);
          return Project.open(folder);
        },
        List.of());
  }

  void choosePackage() {
    unpack(services.files().toOpen("Choose a package", "*" + SendPackage.ENDING));
  }

  /** Makes a project, where the user says, for the packages, which are merged once it is open. */
  private void unpack(List<Path> packages) {
    if (!packages.isEmpty()) {
      Path first = packages.get(0);
      String name = FilenameUtils.getBaseName(InputFiles.name(first));
      services
          .files()
          .folder("Choose where to keep these cases")
          .ifPresent(
              parent ->
                  open(
                      () -> MergePackages.projectFor(first, Folders.unused(parent, name, "")),
                      packages));
    }
  }

  void chooseVideos() {
    propose(services.files().videos());
  }

  /**
   * A project's folder or a package that is dropped is opened, and all else is taken for videos.
   */
  void drop(List<Path> paths) {
    if (busy().getValue()) {
      return;
    }
    if (paths.stream().allMatch(MergePackages::isPackage)) {
      unpack(paths);
    } else {
      inOrder.call(
          () -> paths.stream().filter(Project::exists).findFirst(),
          project -> project.ifPresentOrElse(this::open, () -> propose(paths)));
    }
  }

  void chooseFolder() {
    Proposal was = proposal.get().orElseThrow();
    services
        .files()
        .folder("Choose a folder for the project")
        .ifPresent(
            folder ->
                inOrder.call(() -> Proposal.of(was.videos, folder), moved -> proposal.put(moved)));
  }

  /**
   * If the folder is a project already, the videos are offered to it.
   *
   * @param quickly whether they go in without the table of proposed cases being shown
   */
  void create(boolean quickly) {
    Proposal agreed = proposal.get().orElseThrow();
    Procedure usual = procedure.get();
    Rubric scoredWith = rubric.get();
    Optional<Author.Person> rater;
    try {
      rater = asksName.get() ? Optional.of(new Author.Person(name.get())) : Optional.empty();
    } catch (BadInputException refused) {
      problem.set(refused.getMessage());
      return;
    }
    dismiss();
    openWith(
        () -> {
          rater.ifPresent(services.home().settings()::setRater);
          boolean exists = Project.exists(agreed.folder);
          Project project =
              exists
                  ? Project.open(agreed.folder)
                  : Project.create(agreed.folder, usual, scoredWith);
          return new Opening(project, Optional.empty(), agreed.videos, quickly && !exists);
        });
  }

  void dismiss() {
    proposal.clear();
  }

  private void propose(List<Path> videos) {
    if (!videos.isEmpty()) {
      inOrder.call(
          () ->
              new Defaults(
                  Proposal.of(videos, freeFolder()),
                  services.home().settings().hasRater(),
                  Definitions.builtInProcedures(),
                  Definitions.builtInRubrics()),
          offer -> {
            procedures.setAll(offer.procedures.stream().filter(each -> !each.synthetic()).toList());
            rubrics.setAll(offer.rubrics);
            procedure.set(procedures.get(0));
            rubric.set(rubrics.get(0));
            asksName.set(!offer.named);
            problem.set("");
            proposal.put(offer.proposal);
          });
    }
  }

  private void open(Callable<Project> opener, List<Path> videos) {
    openWith(() -> new Opening(opener.call(), Optional.empty(), videos));
  }

  private void openWith(Callable<Opening> opener) {
    opening.set(true);
    inOrder.call(opener, onOpened, () -> opening.set(false));
  }

  private static Optional<Project> unlessDamaged(Path folder) {
    if (!Project.exists(folder) && new Backups(folder).all().isEmpty()) {
      throw new BadInputException(
          folder + " is not a Preceptor project. Choose the folder that holds project.db.");
    }
    try {
      return Optional.of(Project.open(folder));
    } catch (DamagedDatabaseException damaged) {
      return Optional.empty();
    }
  }

  private static Path freeFolder() {
    Path parent = Path.of(System.getProperty("user.home"), "Preceptor");
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> parent.resolve("Project " + number))
        .filter(folder -> !Files.exists(folder))
        .findFirst()
        .orElseThrow();
  }
}
