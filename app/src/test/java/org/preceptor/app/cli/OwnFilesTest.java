package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.preceptor.app.drill.Drill;
import org.preceptor.app.files.Folders;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Backups;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.Case;

/** Files that are not Preceptor's are never destroyed, and its own are nobody else's to read. */
class OwnFilesTest extends InProject {
  private static final String MINE = "mine";
  private Path original;

  @BeforeEach
  void addACase() throws IOException {
    original = video("op.mp4", 1, 2);
    run("add", original, "--json").json();
    run(
            "import phases",
            text("op.csv", "phase,start,end\nPreparation,0,2\n"),
            "--rater",
            "A",
            "--json")
        .json();
  }

  @Test
  void noExportReplacesAProjectsFileOrAVideoEvenWhenAgreed() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), project());
    Path copy = text("my project/videos/copy.mp4", MINE);
    Path other = text("other/project.db", MINE);
    byte[] video = Files.readAllBytes(original);
    for (Path target :
        List.of(
            project().resolve("project.db"),
            link.resolve("project.db-journal"),
            link.resolve("videos/copy.mp4"),
            other,
            original)) {
      Ran ran = run("models export", "starter-reports", "--out", target, "--yes");
      assertThat(ran.status()).isEqualTo(2);
      assertThat(ran.err()).contains("is never written to");
    }
    assertThat(ids()).containsExactly("op");
    assertThat(original).hasBinaryContent(video);
    assertThat(List.of(copy, other)).allSatisfy(file -> assertThat(file).hasContent(MINE));
  }

  @Test
  void aDeletedCasesVideoIsNeverReplaced() throws IOException {
    Path deleted = video("gone.mp4", 2, 1);
    run("add", deleted, "--json").json();
    run("delete", "gone", "--yes", "--json").json();

    assertThat(run("export clip", "op", "--from", 0, "--to", 1, "--out", deleted, "--yes").err())
        .contains("is the video of gone");
  }

  @Test
  void everyExportAsksBeforeItReplacesAFile() throws IOException {
    run(
            "import marks",
            text("marks.csv", "case,label,start,end\nop,Hook,0,1\n"),
            "--rater",
            "A",
            "--json")
        .json();
    try (Project project = Project.open(project())) {
      project.store().work().save(project.requireCase("op").id(), Team.scored(Team.A, 3));
    }

    asks("a.xlsx", "export scores");
    asks("a.html", "export report", "op");
    asks("a.svg", "export timeline");
    asks("a.mp4", "export clip", "op", "--from", 0, "--to", 0.2);
    asks("a.preceptor", "package send", "--rater", "A", "--cases", "op");
    asks("b.preceptor", "package return", "--rater", "A");
    asks("a.preceptor-model", "models export", "starter-reports");
    Path out = folder.resolve("out");
    asks(
        text("out/op-phase.txt", MINE),
        yes ->
            run("export phases", with(yes, "--author", "A", "--format", "cholec80", "--out", out)));
    asks(
        text("out/op-tool.txt", MINE),
        yes ->
            run("export marks", with(yes, "--author", "A", "--format", "cholec80", "--out", out)));
    asks(
        text("out/1.png", MINE),
        yes ->
            Ran.in(
                folder.resolve("home"),
                with(yes, "frames", original, "--index", "0,1", "--out", out)));
    Path truth =
        text("truth/op-phase.txt", Files.readString(out.resolve("op-phase.txt"))).getParent();
    Path picture = text("b.svg", MINE);
    asks(
        picture,
        yes ->
            Ran.in(
                folder.resolve("home"),
                with(
                    yes,
                    "evaluate",
                    "phases",
                    "--truth",
                    truth,
                    "--predicted",
                    truth,
                    "--picture",
                    picture)));
    assertThat(Folders.entries(out)).hasSize(4);
  }

  @Test
  void aPurgeRemovesOnlyWhatPreceptorMade() throws IOException {
    Path lying = video("my project/videos/lying.mp4", 2, 1);
    run("add", lying, "--json").json();
    run("add", video("copied.mp4", 3, 1), "--copy", "--json").json();
    List<Path> own =
        Stream.of(
                "jobs/thesis/job.json",
                "cache/notes.txt",
                "cache/features/table.csv",
                "cache/video-index/list.txt")
            .map(name -> text("my project/" + name, MINE))
            .toList();

    for (String id : List.of("lying", "copied")) {
      run("delete", id, "--yes", "--json").json();
      run("purge", id, "--yes", "--json").json();
    }

    assertThat(own).allMatch(Files::exists);
    assertThat(Folders.entries(project().resolve("jobs/thesis"))).hasSize(1);
    assertThat(Folders.entries(project().resolve("videos"))).containsExactly(lying);
  }

  @Test
  void anOldPackageBringsAPurgedCaseBackOnlyWhenToldTo() {
    Path old = folder.resolve("old.preceptor");
    run("package send", "--rater", "A", "--cases", "op", "--videos", "--out", old, "--json").json();
    run("delete", "op", "--yes", "--json").json();
    run("purge", "op", "--yes", "--json").json();

    assertThat(run("merge", old, "--yes").err()).contains("purged", "--restore-purged");
    assertThat(ids()).isEmpty();
    assertThat(project().resolve("videos")).doesNotExist();

    run("merge", old, "--restore-purged", "--json").json();
    assertThat(ids()).hasSize(1);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void newFilesAreTheOwnersAloneAndOldOnesKeepTheirGroup() throws IOException {
    Path database = project().resolve("project.db");
    Path sent = folder.resolve("a.preceptor");
    run("package return", "--rater", "A", "--out", sent, "--json").json();
    assertThat(mode(project())).isEqualTo(0700);
    for (Path file : List.of(database, sent, new Backups(project()).make().file())) {
      assertThat(mode(file)).isEqualTo(0600);
    }

    Files.setAttribute(project(), "unix:mode", 02775);
    Files.setAttribute(database, "unix:mode", 0664);
    assertThat(ids()).hasSize(1);

    assertThat(mode(project())).isEqualTo(02770);
    assertThat(mode(database)).isEqualTo(0660);
    assertThat(mode(new Backups(project()).make().file())).isEqualTo(0660);
  }

  @Test
  void aRealVideoUnderTheDrillsProcedureIsRealAndItsDraftsBlockNoEdit() throws IOException {
    run("add", video("real.mp4", 2, 1), "--procedure", "drill", "--json").json();
    assertThat(show("real").get("synthetic").asBoolean()).isFalse();
    assertThat(run("analyze", "real").err()).contains("not valid for a real case");
    try (Project project = Project.open(project())) {
      Case real = project.requireCase("real");
      project
          .store()
          .work()
          .save(
              real.id(),
              new AuthoredMarks(new Author.Model("old"), new Drill(1, 1).marks(real.procedure())));
    }

    run("edit", "real", "--procedure", "cholecystectomy", "--json").json();

    assertThat(show("real").get("marks")).isEmpty();
  }

  private void asks(String name, String command, Object... rest) {
    Path file = text(name, MINE);
    Object[] arguments = Stream.concat(Stream.of(rest), Stream.of("--out", file)).toArray();
    asks(file, yes -> run(command, with(yes, arguments)));
  }

  private static void asks(Path file, Function<Boolean, Ran> export) {
    assertThat(export.apply(false).err()).contains(file + " already exists", "--yes");
    assertThat(file).hasContent(MINE);
    export.apply(true).json();
    assertThat(file.toFile().length()).isGreaterThan(MINE.length());
  }

  private static Object[] with(boolean yes, Object... arguments) {
    return Stream.concat(Stream.of(arguments), yes ? Stream.of("--yes", "--json") : Stream.of())
        .toArray();
  }

  private static int mode(Path path) throws IOException {
    return (int) Files.getAttribute(path, "unix:mode") & 07777;
  }
}
