package org.preceptor.app.workflow.project.upkeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.home.Home;
import org.preceptor.app.workflow.benchmark.packages.MergePackages;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;
import org.preceptor.app.workflow.exchange.ImportScores;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.review.Autosave;
import org.preceptor.app.workflow.review.ReviewCase;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.table.Mapping;

/** A process that saves one round of work after another, and says so, until it is killed. */
final class Victim {
  /** Each has a rater of its own, whose narratives it sets to the number of the round. */
  enum Activity {
    EDIT,
    IMPORT,
    MERGE;

    Author.Person rater() {
      return new Author.Person(name());
    }
  }

  private Victim() {}

  /** Takes the test's folder and then, for each activity, its name and its first and last round. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    try (Project project = Project.open(folder.resolve("project"))) {
      for (int at = 1; at < arguments.length; at += 3) {
        int last = Integer.parseInt(arguments[at + 2]);
        for (int round = Integer.parseInt(arguments[at + 1]); round <= last; round++) {
          work(project, folder, Activity.valueOf(arguments[at]), round);
          System.out.println(round);
        }
      }
    }
  }

  static Path packageOf(Path folder, int round) {
    return folder.resolve(round + SendPackage.ENDING);
  }

  private static void work(Project project, Path folder, Activity activity, int round)
      throws IOException {
    Author.Person rater = activity.rater();
    switch (activity) {
      case EDIT -> {
        Autosave saves = new Autosave(project, new Home(folder.resolve("home")));
        ReviewCase review =
            new ReviewCase(
                project, saves, project.requireCase("op1").id(), rater, Clock.systemUTC());
        review.begin();
        review.saveAssessment(Assessment.blank(rater).withNarrative("round " + round));
      }
      case IMPORT -> {
        StringBuilder sheet = new StringBuilder("Case,Respect for tissue,Narrative\n");
        project
            .store()
            .cases()
            .all()
            .forEach(each -> sheet.append(each.label() + ",3,round " + round + "\n"));
        Path file = Files.writeString(folder.resolve("scores.csv"), sheet);
        new ImportScores(project)
            .run(
                new ImportScores.Request(
                    file, Optional.of(rater), Optional.empty(), Mapping.NONE, Answers.NONE));
      }
      case MERGE ->
          new MergePackages(project, rater)
              .merge(List.of(packageOf(folder, round)), (stage, share) -> {});
    }
  }
}
