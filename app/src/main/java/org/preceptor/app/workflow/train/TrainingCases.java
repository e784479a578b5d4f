package org.preceptor.app.workflow.train;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.SeenCases;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.TrainingPlan.LeftOut;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.TestCases;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;

/**
 * The cases of one training run: those to learn from, those to check with, and the rest.
 *
 * @param markable those to learn from that cross-validation could leave out
 */
public record TrainingCases(
    Procedure procedure,
    Rubric rubric,
    List<CaseWork> training,
    List<CaseWork> validation,
    List<LeftOut> leftOut,
    Optional<Release.Summary> release,
    List<Case> markable) {

  private static final double LEAST_LABELLED = 0.1;

  /** Sorts a project's cases. A case that the user named must be usable; others are left out. */
  static TrainingCases choose(Project project, TrainingOptions options, ModelInputs inputs) {
    Store store = project.store();
    ModelTask kind = options.kind();
    List<Case> named =
        Stream.concat(options.training().stream(), options.validation().stream())
            .flatMap(List::stream)
            .toList();
    Optional<Release> release = options.release().map(store.releases()::require);
    if (release.isPresent() && !named.isEmpty()) {
      throw new BadInputException("A release has its own split, so no cases can be named with it.");
    }
    List<Case> candidates = options.training().isPresent() ? named : store.cases().all();
    List<CaseWork> works =
        release
            .map(frozen -> frozen.members().stream().map(Release.Member::work))
            .orElseGet(() -> candidates.stream().map(Case::id).distinct().map(store.work()::on))
            .toList();
    TestCases tests = store.releases().testCases();
    List<Case> ready =
        works.stream()
            .filter(work -> lack(work, kind, inputs).isEmpty())
            .map(CaseWork::subject)
            .toList();
    Procedure wanted =
        release.map(Release::procedure).orElseGet(() -> procedure(project, options, named, ready));
    Optional<Case> pattern = commonest(ready, wanted, kind);
    Procedure procedure =
        release.isPresent()
            ? wanted
            : latestWording(store, pattern.map(Case::procedure).orElse(wanted));
    Rubric usual = pattern.map(Case::rubric).orElseGet(store.settings()::defaultRubric);
    Rubric rubric = release.map(Release::rubric).orElseGet(() -> latestWording(store, usual));

    List<CaseWork> usable = new ArrayList<>();
    List<LeftOut> leftOut = new ArrayList<>();
    for (CaseWork work : works) {
      Case subject = work.subject();
      Optional<LeftOut> fault =
          tests
              .objectionTo(subject)
              .or(() -> lack(work, kind, inputs).filter(any -> !helps(work, options)))
              .or(() -> misfit(subject, procedure, rubric, kind))
              .map(reason -> new LeftOut(subject, reason));
      if (fault.isEmpty()) {
        usable.add(work);
      } else if (isAmong(named, subject)) {
        throw new BadInputException(fault.get().sentence() + " Nothing was trained.");
      } else if (subject.procedure().id().equals(procedure.id())) {
        leftOut.add(fault.get());
      }
    }
    if (usable.stream().noneMatch(work -> inputs.exist(work.subject()))) {
      usable.forEach(work -> leftOut.add(new LeftOut(work.subject(), "has no " + inputs.noun())));
      usable.clear();
    }
    List<Case> markable = markable(usable, kind, inputs);
    List<Case> held =
        release
            .map(
                frozen ->
                    frozen.on(Release.Side.VALIDATION).stream().map(CaseWork::subject).toList())
            .orElseGet(
                () -> heldOut(options, markable, earlierModels(project, options, procedure)));
    return new TrainingCases(
        procedure,
        rubric,
        usable.stream().filter(work -> !isAmong(held, work.subject())).toList(),
        usable.stream()
            .filter(work -> isAmong(held, work.subject()) && lack(work, kind, inputs).isEmpty())
            .toList(),
        List.copyOf(leftOut),
        release.map(Release::summary),
        markable.stream().filter(each -> !isAmong(held, each)).toList());
  }

  /**
   * Whether a case that could not check a model can still teach one that sees: by its phases with
   * no video, or by its video with only units marked.
   */
  private static boolean helps(CaseWork work, TrainingOptions options) {
    Case subject = work.subject();
    if (!options.sees(subject.procedure())
        || isAmong(options.validation().orElse(List.of()), subject)) {
      return false;
    }
    return subject.hasVideo()
        ? lostVideo(subject).isEmpty()
            && !UnitMarks.of(subject.procedure(), work.reference().marks()).isEmpty()
        : !work.reference().track().isEmpty();
  }

  /**
   * The cases that could check a model. A clip says little about how it follows an operation, and
   * nor do a few corrected moments, which are just where an earlier model was wrong.
   */
  private static List<Case> markable(List<CaseWork> usable, ModelTask kind, ModelInputs inputs) {
    List<CaseWork> telling =
        kind != ModelTask.PHASES
            ? usable
            : TrainingCase.operations(usable, work -> work.duration().micros()).stream()
                .filter(
                    work ->
                        work.reference().track().labelled().seconds()
                            >= LEAST_LABELLED * work.duration().seconds())
                .toList();
    return telling.stream()
        .filter(work -> lack(work, kind, inputs).isEmpty())
        .map(CaseWork::subject)
        .toList();
  }

  private static List<SeenCases> earlierModels(
      Project project, TrainingOptions options, Procedure procedure) {
    Models models = new Models(project);
    Stream<SavedModel> inUse =
        models.list().models().stream()
            .filter(model -> model.kind() == options.kind() && models.isCurrent(model))
            .filter(model -> model.card().validFor().procedure().equals(procedure.id()));
    return Stream.concat(options.namedParent().map(models::require).stream(), inUse)
        .map(SeenCases::of)
        .toList();
  }

  private static List<Case> heldOut(
      TrainingOptions options, List<Case> markable, List<SeenCases> earlier) {
    if (options.training().isEmpty() && options.validation().isEmpty()) {
      return HoldOut.from(markable, options.seed(), earlier);
    }
    List<Case> held = options.validation().orElse(List.of());
    for (Case subject : options.training().orElse(List.of())) {
      if (isAmong(held, subject)) {
        throw new BadInputException(
            subject.label() + " cannot both teach the model and check it. Nothing was trained.");
      }
    }
    return held;
  }

  private static Procedure procedure(
      Project project, TrainingOptions options, List<Case> named, List<Case> ready) {
    if (options.procedure().isPresent()) {
      return project.protocols().procedure(options.procedure().get());
    }
    if (!named.isEmpty()) {
      return named.get(0).procedure();
    }
    Procedure usual = project.store().settings().defaultProcedure();
    List<String> ids = ready.stream().map(each -> each.procedure().id()).distinct().toList();
    if (ids.isEmpty() || ids.contains(usual.id())) {
      return usual;
    }
    if (ids.size() > 1) {
      throw new BadInputException(
          "A model knows one procedure, and there are cases of %s. Choose one (--procedure)."
              .formatted(String.join(" and ", ids)));
    }
    return ready.get(0).procedure();
  }

  /** A case with the procedure's version, and the rubric, that the most others fit. */
  private static Optional<Case> commonest(List<Case> ready, Procedure procedure, ModelTask kind) {
    Comparator<Case> byFollowers =
        Comparator.comparingLong(
            pattern ->
                ready.stream()
                    .filter(
                        each -> misfit(each, pattern.procedure(), pattern.rubric(), kind).isEmpty())
                    .count());
    return ready.stream()
        .filter(each -> each.procedure().id().equals(procedure.id()))
        .max(byFollowers.thenComparing(each -> each.procedure().version()));
  }

  /** Edited descriptions take effect although the cases keep the version that they began under. */
  private static Procedure latestWording(Store store, Procedure used) {
    return store.definitions().procedures().stream()
        .filter(used::poolsWith)
        .findFirst()
        .orElse(used);
  }

  private static Rubric latestWording(Store store, Rubric used) {
    return store.definitions().rubrics().stream().filter(used::poolsWith).findFirst().orElse(used);
  }

  /** Why a case has nothing to teach a kind of model, in the words that follow its label. */
  public static Optional<String> lack(CaseWork work, ModelTask kind, ModelInputs inputs) {
    Case subject = work.subject();
    if (!inputs.exist(subject)) {
      return Optional.of("has no " + inputs.noun());
    }
    if (kind == ModelTask.PHASES && work.reference().track().isEmpty()) {
      return Optional.of("has no phases marked");
    }
    if (kind == ModelTask.REPORTS
        && ReferenceReport.of(work.reference(), subject.rubric().scale()).isEmpty()) {
      return Optional.of("has no scores or narrative");
    }
    if (kind == ModelTask.REPORTS
        && Excerpt.without(
                work.reference().takeovers(),
                new Time(inputs.of(subject, List.of()).durationMicros()))
            .isEmpty()) {
      return Optional.of("was done by the supervisor throughout");
    }
    return lostVideo(subject).filter(any -> inputs.features().isEmpty());
  }

  private static Optional<String> lostVideo(Case subject) {
    return subject.parts().stream()
        .map(VideoPart::path)
        .filter(path -> !Files.isRegularFile(path))
        .findFirst()
        .map(path -> "has lost its video, which was at " + path);
  }

  private static Optional<String> misfit(
      Case subject, Procedure procedure, Rubric rubric, ModelTask kind) {
    Procedure its = subject.procedure();
    if (!its.id().equals(procedure.id())) {
      return Optional.of("is a case of %s, not of %s".formatted(its.id(), procedure.id()));
    }
    if (!its.poolsWith(procedure)) {
      return Optional.of(
          "follows version %d of %s, whose phases are not those of version %d"
              .formatted(its.version(), its.id(), procedure.version()));
    }
    Rubric scoredWith = subject.rubric();
    if (kind == ModelTask.REPORTS && !scoredWith.poolsWith(rubric)) {
      return Optional.of(
          "was scored with %s version %d, not %s version %d"
              .formatted(scoredWith.id(), scoredWith.version(), rubric.id(), rubric.version()));
    }
    return Optional.empty();
  }

  private static boolean isAmong(List<Case> cases, Case subject) {
    return cases.stream().anyMatch(each -> each.id().equals(subject.id()));
  }
}
