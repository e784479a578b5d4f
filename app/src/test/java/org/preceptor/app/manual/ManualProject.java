package org.preceptor.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.preceptor.app.cli.Ran;
import org.preceptor.app.home.Home;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/** The synthetic sample, furnished with made-up trainees, raters and a lesson to be pictured. */
final class ManualProject {

  static final Author.Person WORKING = new Author.Person("Rater A");

  private static final List<Author.Person> RATERS =
      List.of(WORKING, new Author.Person("Rater B"), new Author.Person("Rater C"));

  private ManualProject() {}

  /** Furnishes a copy of the sample, and returns its folder. */
  static Path copy(Path sample, Path folder, Home home) throws IOException {
    try (Stream<Path> files = Files.walk(sample)) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(sample.relativize(file)));
      }
    }
    home.settings().setRater(WORKING);
    try (Project project = Project.open(folder)) {
      rate(project);
    }
    for (int drill = 1; drill <= 6; drill++) {
      run(
          home,
          "edit",
          folder,
          "drill0" + drill,
          "--trainee",
          "Trainee " + (2 - drill % 2),
          "--date",
          "2026-0" + drill + "-10");
    }
    run(home, "assign", folder, "--raters", "Rater A,Rater B,Rater C");
    run(home, "lessons", "add", folder, "A clean transfer", "--phase", "Transfer", "--at-least", 4);
    run(
        home,
        "lessons",
        "edit",
        folder,
        "A clean transfer",
        "--clip",
        1,
        "--notes",
        "Ask which hand should move first.");
    return folder;
  }

  /** Each rater strays a little from the truth. Rater A has yet to do the second drill. */
  private static void rate(Project project) {
    Random random = new Random(1);
    for (Case subject : project.store().cases().all()) {
      CaseWork truth = project.store().work().on(subject.id());
      for (Author rater : RATERS) {
        if (!rater.equals(WORKING) || !subject.label().text().equals("drill02")) {
          project.store().work().save(subject.id(), scores(truth, rater, random));
          project.store().work().save(subject.id(), phases(truth, rater, random));
        }
      }
    }
  }

  private static Assessment scores(CaseWork truth, Author rater, Random random) {
    Assessment exact = truth.assessments().get(0);
    Assessment own = Assessment.blank(rater).withOverall(exact.overall().orElseThrow());
    for (Map.Entry<String, Score> item : exact.scores().entrySet()) {
      long points =
          Math.round(item.getValue().points().orElseThrow() + 0.6 * random.nextGaussian());
      own = own.withScore(item.getKey(), Score.of((int) Math.max(1, Math.min(5, points))));
    }
    return own;
  }

  private static AuthoredTrack phases(CaseWork truth, Author rater, Random random) {
    Track exact = truth.tracks().get(0).track();
    Time lag = Time.ofSeconds(0.8 * random.nextDouble());
    return new AuthoredTrack(
        rater,
        exact.withEdges(edge -> edge.equals(Time.ZERO) ? edge : edge.plus(lag).min(exact.end())));
  }

  private static void run(Home home, Object... arguments) {
    Ran ran = Ran.in(home.folder(), arguments);
    assertThat(ran.status()).as(ran.err()).isZero();
  }
}
