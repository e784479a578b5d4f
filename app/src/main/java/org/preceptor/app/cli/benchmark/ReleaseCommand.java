package org.preceptor.app.cli.benchmark;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Proofreading;
import org.preceptor.app.cli.terminal.ScreeningNotes;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.benchmark.release.ExportRelease;
import org.preceptor.app.workflow.benchmark.release.Finding;
import org.preceptor.app.workflow.benchmark.release.FreezeRelease;
import org.preceptor.app.workflow.benchmark.release.ReleasePlan;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.ReleaseStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "release",
    description = "Checks, freezes, lists and exports releases.",
    subcommands = {
      ReleaseCommand.Check.class,
      ReleaseCommand.Freeze.class,
      ReleaseCommand.ListReleases.class,
      ReleaseCommand.Export.class
    })
final class ReleaseCommand {
  record Entry(
      String name, String checksum, String frozen, long seed, Map<String, List<String>> split) {
    static Entry of(Release release) {
      Release.Summary summary = release.summary();
      return new Entry(
          summary.name(),
          summary.checksum(),
          Spelling.of(summary.frozenAt()),
          summary.rule().seed(),
          ids(release.members()));
    }
  }

  record Fault(String weight, String problem, List<String> cases) {
    static Fault of(Finding finding) {
      return new Fault(
          Spelling.of(finding.weight()),
          finding.problem(),
          finding.cases().stream().map(CaseLabel::text).toList());
    }
  }

  private abstract static class Planning extends ProjectAction {
    @Option(
        names = "--preset",
        paramLabel = "P",
        description = "hi-gata: 20 test cases, then 80/20.")
    Optional<String> preset;

    @Option(names = "--test", paramLabel = "N|N%", description = "Test cases (default: 20%%).")
    Optional<String> test;

    @Option(
        names = "--validation",
        paramLabel = "N|N%",
        description = "Of the rest (default: 20%%).")
    Optional<String> validation;

    @Option(
        names = "--seed",
        defaultValue = "1",
        paramLabel = "S",
        description = "Decides the split.")
    long seed;

    @Option(names = "--cases", paramLabel = "CASES", description = "Which cases (default: all).")
    Optional<String> cases;

    @Option(
        names = "--include-assisted",
        description = "Let the test set hold work that began from a model's output.")
    boolean assisted;

    final ReleasePlan plan(Project project) {
      if (preset.filter(name -> !Names.looseKey(name).equals("higata")).isPresent()) {
        throw new BadInputException("The only preset is hi-gata.");
      }
      SplitRule base = preset.isPresent() ? SplitRule.hiGata(seed) : SplitRule.usual(seed);
      SplitRule rule =
          new SplitRule(
              test.map(SplitRule.Size::parse).orElse(base.test()),
              validation.map(SplitRule.Size::parse).orElse(base.validation()),
              seed);
      return new FreezeRelease(project)
          .plan(new FreezeRelease.Request(cases.map(project::select), rule, assisted));
    }
  }

  @Command(
      name = "check",
      description = "Lists what is missing or inconsistent, and the split. It changes nothing.")
  static final class Check extends Planning {
    record Result(List<Fault> findings, Map<String, List<String>> split) {}

    @Override
    public void run(Project project, Terminal terminal) {
      ReleasePlan plan = plan(project);
      terminal.result(
          new Result(plan.findings().stream().map(Fault::of).toList(), ids(plan.members())),
          plan.findings().stream().map(each -> line(each) + "\n").collect(joining())
              + "The split would be "
              + plan.sizes()
              + ".");
    }
  }

  @Command(name = "freeze", description = "Freezes a named, checksummed snapshot with its split.")
  static final class Freeze extends Planning {
    @Parameters(index = "1", paramLabel = "NAME", description = "The release's name.")
    String name;

    @Override
    public void run(Project project, Terminal terminal) {
      ReleasePlan plan = plan(project);
      plan.findings().forEach(each -> terminal.note(line(each)));
      if (!plan.findings().isEmpty()
          && plan.obstacle().isEmpty()
          && !terminal.confirm("Freeze it all the same?")) {
        throw new CancellationException();
      }
      Release.Summary frozen = new FreezeRelease(project).freeze(name, plan);
      terminal.result(
          Entry.of(new Release(frozen, plan.members())),
          "Froze %s: %s. Its checksum is %s."
              .formatted(frozen.name(), plan.sizes(), frozen.checksum()));
    }
  }

  @Command(name = "list", description = "Lists the releases, and verifies their checksums.")
  static final class ListReleases extends ProjectAction {
    @Override
    public void run(Project project, Terminal terminal) {
      ReleaseStore releases = project.store().releases();
      List<Release.Summary> all = releases.all();
      terminal.result(
          Map.of(
              "releases",
              all.stream().map(each -> Entry.of(releases.require(each.name()))).toList()),
          all.isEmpty()
              ? "There are no releases yet. Make one with \"preceptor release freeze\"."
              : Columns.of(
                  "",
                  all,
                  each -> List.of(each.name(), ReleasePlan.sizes(each::size), each.checksum())));
    }
  }

  @Command(name = "export", description = "Writes a release as JSON Lines, with a data card.")
  static final class Export extends ProjectAction {
    @Parameters(index = "1", paramLabel = "NAME", description = "The release's name.")
    String name;

    @Option(
        names = "--out",
        required = true,
        paramLabel = "FOLDER",
        description = "A new or empty folder.")
    Path out;

    @Option(
        names = "--names",
        description = "Keep the names of cases, people and files, instead of codes.")
    boolean names;

    @Option(names = "--videos", description = "Include de-identified copies of the videos.")
    boolean videos;

    @Override
    public void run(Project project, Terminal terminal) {
      ExportRelease export = new ExportRelease(project, name, names, videos);
      Destination folder = Destination.of(project, out, terminal::confirm);
      folder.requireEmptyFolder();
      Proofreading.require(export.review(), terminal);
      ScreeningNotes.print(project, export.footage(), terminal);
      terminal.result(
          Map.of("files", export.write(folder, terminal.progress()::update)), "Wrote " + out + ".");
    }
  }

  private static String line(Finding finding) {
    return finding.weight().title() + ". " + finding.sentence();
  }

  private static Map<String, List<String>> ids(List<Release.Member> members) {
    Map<String, List<String>> ids = new LinkedHashMap<>();
    for (Release.Side side : Release.Side.values()) {
      ids.put(
          side.id(),
          members.stream()
              .filter(each -> each.side() == side)
              .map(each -> each.work().subject().label())
              .sorted()
              .map(CaseLabel::text)
              .toList());
    }
    return ids;
  }
}
