package org.preceptor.app.ui.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.files.Folders;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.teach.share.ScreeningViewModel;
import org.preceptor.app.workflow.benchmark.release.ExportRelease;
import org.preceptor.app.workflow.benchmark.release.FreezeRelease;
import org.preceptor.app.workflow.benchmark.release.ReleasePlan;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.teach.redact.ScreenVideos;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.text.WholeNumber;

/** The releases that there are, and the one that would be frozen as the form stands. */
final class ReleasesViewModel {
  private record Unwritten(String name, ExportRelease export) {}

  final StringProperty name = new SimpleStringProperty("");
  final StringProperty test = new SimpleStringProperty("");
  final StringProperty validation = new SimpleStringProperty("");
  final StringProperty seed = new SimpleStringProperty("1");

  /** Whether the test set may hold work that began from a model's output. */
  final BooleanProperty assisted = new SimpleBooleanProperty();

  /** Whether an export keeps the names of cases and people. */
  final BooleanProperty keepNames = new SimpleBooleanProperty();

  /** Whether an export has de-identified copies of the videos. */
  final BooleanProperty videos = new SimpleBooleanProperty();

  private final ObjectProperty<List<Release.Summary>> releases =
      new SimpleObjectProperty<>(List.of());
  private final StringProperty problem = new SimpleStringProperty("");
  private final OptionalProperty<Unwritten> unwritten = new OptionalProperty<>();
  private final Latest<ReleasePlan> plan;
  private final Desk desk;
  private final Background inOrder;
  private final Background slow;
  private final Notices notices;
  private final ObservableValue<Optional<List<CaseWork>>> cases;

  ReleasesViewModel(Desk desk, ObservableValue<Optional<List<CaseWork>>> cases) {
    this.desk = desk;
    inOrder = desk.services().inOrder();
    slow = desk.services().slow();
    notices = desk.services().notices();
    this.cases = cases;
    plan = new Latest<>(slow);
    use(SplitRule::usual);
    Stream.of(test, validation, seed, assisted)
        .forEach(each -> each.subscribe((was, now) -> replan()));
    cases.subscribe((was, now) -> reload());
  }

  ObservableValue<List<Release.Summary>> releases() {
    return releases;
  }

  ObservableValue<Optional<ReleasePlan>> plan() {
    return plan.result();
  }

  /** What is wrong with the form, or empty. */
  ObservableValue<String> problem() {
    return problem;
  }

  ObservableValue<Boolean> canFreeze() {
    return plan.result().map(now -> now.filter(it -> it.obstacle().isEmpty()).isPresent());
  }

  /** Fills in a preset's sizes. */
  void use(LongFunction<SplitRule> preset) {
    test.set(preset.apply(0).test().toString());
    validation.set(preset.apply(0).validation().toString());
  }

  void freeze() {
    ReleasePlan shown = plan.result().getValue().orElseThrow();
    String wanted = name.get();
    FreezeRelease freezing = new FreezeRelease(desk.project());
    plan.clear();
    inOrder.call(
        () -> freezing.freeze(wanted, shown),
        frozen -> {
          notices.goodNews("Froze %s: %s.".formatted(frozen.name(), shown.sizes()));
          name.set("");
          reload();
        },
        this::replan);
  }

  /** What must be read before the export goes on. It is empty while nothing is asked. */
  ObservableValue<List<String>> review() {
    return Optionals.map(unwritten, it -> it.export().review().lines(), List.of());
  }

  void export(Release.Summary release) {
    boolean names = keepNames.get();
    boolean filmed = videos.get();
    slow.call(
        () ->
            new Unwritten(
                release.name(), new ExportRelease(desk.project(), release.name(), names, filmed)),
        ready -> {
          if (ready.export().review().mentions().isEmpty()) {
            write(ready);
          } else {
            unwritten.put(ready);
          }
        });
  }

  void answerReview(boolean goOn) {
    Optional<Unwritten> agreed = unwritten.get().filter(any -> goOn);
    unwritten.clear();
    agreed.ifPresent(this::write);
  }

  /** Into a new folder, named after the release, within the one that the user chooses. */
  private void write(Unwritten release) {
    desk.services()
        .files()
        .folder("Choose where to put the release")
        .ifPresent(
            parent -> {
              Consumer<Path> tell =
                  folder -> notices.goodNews("Exported the release to " + folder + ".");
              if (release.export().footage().isEmpty()) {
                slow.call(() -> write(release, parent, (activity, share) -> {}), tell);
              } else {
                desk.withVideos(
                    steps -> {
                      ScreeningViewModel.screen(
                          desk,
                          release.export().footage().stream().map(Clip::subject).toList(),
                          steps::progress);
                      return write(release, parent, steps::progress);
                    },
                    tell.andThen(folder -> notices.goodNews(ScreenVideos.CAUTION)));
              }
            });
  }

  private Path write(Unwritten release, Path parent, Monitor monitor) {
    Path folder = Folders.unused(parent, release.name(), "");
    release.export().write(Destination.of(desk.project(), folder, question -> false), monitor);
    return folder;
  }

  private void reload() {
    replan();
    if (cases.getValue().isPresent()) {
      inOrder.call(
          desk.project().store().releases()::all,
          all -> {
            releases.set(all);
            if (name.get().isBlank()) {
              name.set("v" + (all.size() + 1));
            }
          });
    }
  }

  private void replan() {
    plan.clear();
    problem.set("");
    try {
      SplitRule rule =
          new SplitRule(
              SplitRule.Size.parse(test.get()),
              SplitRule.Size.parse(validation.get()),
              WholeNumber.parse(seed.get().strip())
                  .orElseThrow(() -> new BadInputException("The seed is a whole number.")));
      FreezeRelease.Request request =
          new FreezeRelease.Request(Optional.empty(), rule, assisted.get());
      FreezeRelease freezing = new FreezeRelease(desk.project());
      if (cases.getValue().isPresent()) {
        plan.compute(() -> freezing.plan(request));
      }
    } catch (BadInputException refused) {
      problem.set(refused.getMessage());
    }
  }
}
