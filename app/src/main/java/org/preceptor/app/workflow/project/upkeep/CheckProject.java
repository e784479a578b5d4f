package org.preceptor.app.workflow.project.upkeep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.WeightsCheck;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.features.FeatureFile;
import org.preceptor.store.text.Plural;

/**
 * Verifies a project's database, models, imported features and links to videos. It changes nothing.
 */
public final class CheckProject {
  private final Project project;
  private final Store store;
  private final List<String> problems = new ArrayList<>();

  /** How much was looked at, and a sentence for each thing that is wrong. */
  public record Result(int cases, int videos, int models, int releases, List<String> problems) {
    public String sentence() {
      return "Checked the database, %s, %s, %s and %s: %s."
          .formatted(
              Plural.of(cases, "case"),
              Plural.of(videos, "video"),
              Plural.of(models, "model"),
              Plural.of(releases, "release"),
              problems.isEmpty() ? "nothing is wrong" : Plural.of(problems.size(), "problem"));
    }
  }

  private CheckProject(Project project) {
    this.project = project;
    this.store = project.store();
  }

  public static Result run(Project project, Monitor monitor) {
    return new CheckProject(project).check(monitor);
  }

  private Result check(Monitor monitor) {
    store.verify();
    List<Case> cases = store.cases().all();
    for (int done = 0; done < cases.size(); done++) {
      monitor.progress("Checking cases", (double) done / cases.size());
      check(cases.get(done));
    }
    attempt("The lessons", store.teaching()::lessons);
    List<Release.Summary> releases = store.releases().all();
    releases.forEach(each -> attempt("A release", () -> store.releases().require(each.name())));
    Models.Listing listing = new Models(project).list();
    problems.addAll(listing.damaged());
    List<SavedModel> own = listing.models().stream().filter(each -> !each.starter()).toList();
    own.forEach(this::check);
    return new Result(
        cases.size(),
        cases.stream().mapToInt(each -> each.parts().size()).sum(),
        own.size() + listing.damaged().size(),
        releases.size(),
        List.copyOf(problems));
  }

  private void check(Case subject) {
    String place = subject.label().text();
    attempt(
        place,
        () -> {
          CaseWork work = store.work().on(subject.id());
          work.byPeople().forEach(subject::check);
          work.modelMarks().forEach(each -> subject.procedure().check(each.marks()));
        });
    attempt(place, () -> store.teaching().redaction(subject.id()));
    attempt(place, () -> store.teaching().sketchbook(subject.id()));
    for (Path file : project.features().filesOf(subject)) {
      attempt(place, new FeatureFile(file)::outline);
    }
    for (VideoPart part : subject.parts()) {
      if (!RelinkVideos.isInPlace(part)) {
        problems.add(
            "%s: %s is missing, or is another video now. Open the case to find it (preceptor relink)."
                .formatted(place, part.path()));
      }
    }
  }

  private void check(SavedModel model) {
    for (Path weights : WeightsCheck.damagedIn(model.folder())) {
      problems.add(
          "%s: %s is missing, damaged or was not copied whole. Import or train the model again."
              .formatted(model.name(), weights));
    }
  }

  private void attempt(String place, Runnable reading) {
    try {
      reading.run();
    } catch (BadInputException e) {
      problems.add(place + ": " + e.getMessage());
    }
  }
}
