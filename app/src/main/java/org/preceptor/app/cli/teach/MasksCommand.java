package org.preceptor.app.cli.teach;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.ControlC;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Seconds;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.MarkUp;
import org.preceptor.app.workflow.teach.redact.ScreenVideos;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.timeline.TimeRange;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "masks",
    description =
        "Shows or changes what is masked, cut and blanked wherever a case is presented or shared.")
final class MasksCommand extends ProjectAction {
  private static final Pattern REGION =
      Pattern.compile("(\\d{1,5}),(\\d{1,5}),(\\d{1,5}),(\\d{1,5})");

  @Parameters(index = "1", paramLabel = "CASES", description = "Ids and ranges, such as a,b1..b9.")
  String cases;

  @Option(
      names = "--mask",
      paramLabel = "X,Y,WIDTH,HEIGHT",
      description = "Paint out a region, in the video's pixels from its top left.")
  List<String> masks = new ArrayList<>();

  @Option(names = "--cut", paramLabel = "FROM-TO", description = "Leave these seconds out.")
  List<String> cuts = new ArrayList<>();

  @Option(
      names = "--blank",
      paramLabel = "FROM-TO",
      description = "Make these seconds black and silent.")
  List<String> blanks = new ArrayList<>();

  @Option(
      names = "--unmask",
      paramLabel = "N",
      description = "Remove a mask, by its number from 1.")
  List<Integer> unmask = new ArrayList<>();

  @Option(names = "--restore", paramLabel = "FROM-TO", description = "Show these seconds again.")
  List<String> restore = new ArrayList<>();

  @Option(names = "--suggest", description = "Screen the video now, even while making changes.")
  boolean suggest;

  @Option(
      names = "--keep",
      paramLabel = "FROM-TO",
      description = "Show these seconds, though they were found to be outside the body.")
  List<String> keep = new ArrayList<>();

  @Option(
      names = "--keep-text",
      paramLabel = "N",
      description = "Show some text that was found, by its number from 1.")
  List<Integer> keepText = new ArrayList<>();

  @Option(names = "--keep-nothing", description = "Hide again all that was found.")
  boolean keepNothing;

  @Override
  public void run(Project project, Terminal terminal) {
    List<Case> chosen = project.select(cases);
    Author editor = terminal.rater();
    boolean byHand =
        Stream.of(masks, cuts, blanks, unmask, restore).anyMatch(each -> !each.isEmpty());
    if (suggest || reviews() || !byHand) {
      ScreenVideos screen = new ScreenVideos(project, terminal.home());
      List<String> unreadable =
          ControlC.monitored(
              terminal, monitor -> screen.all(chosen.stream().map(Case::id).toList(), monitor));
      unreadable.forEach(suggest ? terminal::reject : terminal::note);
    }
    if (byHand || reviews()) {
      project
          .store()
          .inTransaction(
              () ->
                  chosen.stream()
                      .map(subject -> edit(new MarkUp(project, subject.id(), editor), subject))
                      .toList());
    }
    List<MaskListing> entries =
        chosen.stream().map(subject -> MaskListing.of(project, subject, suggest)).toList();
    terminal.note(ScreenVideos.CAUTION);
    terminal.result(
        Map.of("cases", entries),
        entries.stream().map(MaskListing::text).collect(Collectors.joining()));
  }

  private boolean reviews() {
    return keepNothing || !keep.isEmpty() || !keepText.isEmpty();
  }

  private Redaction edit(MarkUp markUp, Case subject) {
    if (reviews()) {
      markUp.review(old -> review(old, subject));
    }
    return markUp.redact(old -> change(old, subject));
  }

  private Screening review(Screening old, Case subject) {
    List<Mask> text = old.found().masks();
    for (int number : keepText) {
      if (number < 1 || number > text.size()) {
        throw new BadInputException(
            "%s has no text %d. Nothing was changed.".formatted(subject.label(), number));
      }
    }
    return (keepNothing ? old.hidingAgain(old.kept()) : old)
        .keeping(
            new Redaction(
                keepText.stream().map(number -> text.get(number - 1)).toList(),
                List.of(),
                ranges(keep, subject)));
  }

  private Redaction change(Redaction old, Case subject) {
    for (int number : unmask) {
      if (number < 1 || number > old.masks().size()) {
        throw new BadInputException(
            "%s has no mask %d. Nothing was changed.".formatted(subject.label(), number));
      }
    }
    List<TimeRange> restored = ranges(restore, subject);
    return old.minus(
            new Redaction(
                unmask.stream().map(number -> old.masks().get(number - 1)).toList(),
                restored,
                restored))
        .plus(
            new Redaction(
                masks.stream().map(text -> mask(text, subject)).toList(),
                ranges(cuts, subject),
                ranges(blanks, subject)));
  }

  private static List<TimeRange> ranges(List<String> typed, Case subject) {
    return typed.stream().map(text -> Seconds.range(subject, text)).toList();
  }

  /** A region that reaches past the picture's edge stops there. */
  private static Mask mask(String text, Case subject) {
    VideoPart video = MaskListing.video(subject);
    Matcher region = REGION.matcher(text.replace(" ", ""));
    if (!region.matches()) {
      throw new BadInputException(
          "\"" + text + "\" is not a region. Give X,Y,WIDTH,HEIGHT in pixels, such as 0,0,320,40.");
    }
    double[] pixels =
        IntStream.rangeClosed(1, 4)
            .mapToDouble(group -> Integer.parseInt(region.group(group)))
            .toArray();
    return Mask.between(
            Spot.nearest(pixels[0] / video.width(), pixels[1] / video.height()),
            Spot.nearest(
                (pixels[0] + pixels[2]) / video.width(), (pixels[1] + pixels[3]) / video.height()))
        .orElseThrow(
            () ->
                new BadInputException(
                    "The region %s covers nothing of %s, which is %d by %d pixels."
                        .formatted(text, subject.label(), video.width(), video.height())));
  }
}
