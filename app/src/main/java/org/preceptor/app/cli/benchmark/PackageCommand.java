package org.preceptor.app.cli.benchmark;

import java.nio.file.Path;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.ScreeningNotes;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.benchmark.packages.PackageExtra;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "package",
    description = "Writes a package of cases for a rater, or of a rater's work to go back.",
    subcommands = {PackageCommand.Send.class, PackageCommand.Return.class})
final class PackageCommand {
  private abstract static class Writing extends ProjectAction {
    @Option(names = "--rater", required = true, paramLabel = "NAME", description = "The rater.")
    String rater;

    @Option(
        names = "--out",
        required = true,
        paramLabel = "FILE",
        description = "The .preceptor file to write.")
    Path out;
  }

  @Command(
      name = "send",
      description = "Packs a rater's cases, under codes. It is blind if the project is.")
  static final class Send extends Writing {
    @Option(
        names = "--videos",
        description =
            "Enclose copies of the videos, under their masks and with no sound or metadata.")
    boolean videos;

    @Option(
        names = "--originals",
        description =
            "Enclose the videos' own files, with their sound and tags, where nothing is masked, cut"
                + " or blanked.")
    boolean originals;

    @Option(
        names = "--keep-names",
        description = "Keep the cases' ids, trainees and other details, instead of codes.")
    boolean keepNames;

    @Option(names = "--other-raters", description = "Enclose the other raters' work.")
    boolean otherRaters;

    @Option(
        names = "--cases",
        paramLabel = "CASES",
        description = "Which cases (default: the rater's queue).")
    Optional<String> cases;

    @Override
    public void run(Project project, Terminal terminal) {
      SendPackage sending = new SendPackage(project);
      SendPackage.Request request =
          new SendPackage.Request(
              new Author.Person(rater),
              cases.map(project::select),
              PackageExtra.chosen(this::wants),
              Destination.of(project, out, terminal::confirm));
      ScreeningNotes.print(project, sending.footage(request), terminal);
      SendPackage.Sent sent = sending.toRater(request, terminal.progress()::update);
      terminal.result(sent, sent.inWords());
    }

    private boolean wants(PackageExtra enclosure) {
      return switch (enclosure) {
        case VIDEOS -> videos;
        case ORIGINALS -> originals;
        case NAMES -> keepNames;
        case OTHER_RATERS -> otherRaters;
      };
    }
  }

  @Command(name = "return", description = "Packs a rater's phases and assessments, to be merged.")
  static final class Return extends Writing {
    @Override
    public void run(Project project, Terminal terminal) {
      SendPackage.Sent sent =
          new SendPackage(project)
              .back(new Author.Person(rater), Destination.of(project, out, terminal::confirm));
      terminal.result(sent, sent.inWords());
    }
  }
}
