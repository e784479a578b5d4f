package org.preceptor.app.workflow.benchmark.release;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.preceptor.store.agreement.Agreement;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.agreement.MarkAgreement;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.text.Plural;

/** The README of an exported release: what {@code datasets} needs to load it, and what it is. */
final class DataCard {
  private static final String TEMPLATE =
      """
      ---
      pretty_name: "%s"
      tags: [surgery, surgical-skill-assessment%s]
      configs:
      - config_name: default
        data_files:
      %sdataset_info:
        features:
      %s---

      # %s

      %s Frozen with Preceptor on %s. %s

      | | |
      | --- | --- |
      | Checksum | `%s` |
      | Procedure | %s |
      | Rubric | %s, scored from %s. %s |
      | Names | %s |
      | Licence and consent | Not stated. The publisher must add them. |

      ## Split

      With the seed %d, the test set was to be %s of the cases, and the validation set %s of the rest. No known trainee
      and no video file is on two sides. A re-encoded or trimmed copy of a video is not recognised.

      | split | cases | known trainees | no known trainee | with phases | with scores | with marks | with work begun from a model's |
      | --- | --- | --- | --- | --- | --- | --- | --- |
      %s
      ## Agreement

      %s
      ## Fields

      | field | content |
      | --- | --- |
      | `id`, `trainee`, `synthetic`, `duration` | The case. Times are in seconds, and what is unknown is `null`. |
      | `videos` | Its parts, end to end on one clock, each with the fingerprint by which Preceptor knows it. |
      | `phases`, `scores`, `overall` | The reference: the consensus, else a chosen rater's work, else the first whole track and the median scores. A gap between phases is unlabelled. |
      | `report` | One person's text: the agreed one, else the chosen rater's, else the first rater's. It is empty if nobody wrote one. |
      | `narratives`, `agreedNarrative` | Each rater's own text, to score against as several references, and the one that they agreed on. None is a template's. |
      | `tracks`, `assessments` | Each rater's own work. It is `assisted` if it began from a model's output. A `null` score was not assessable. |
      | `assessments[].debrief` | Safety `checks` with each criterion from 0 to 2, `autonomy` on the Zwisch scale, and `goals`. The trainee's own assessment is left out. |
      | `marks`, `looked` | The reference's instruments, actions and events, and the time looked through: only there does no mark mean "absent". With no `end` a mark is a moment. A box and a drawing's `path` are in shares of the frame, from its top left. |
      | `takeovers` | Where the supervisor operated instead of the trainee. |
      | `marksByRater` | Each rater's own `marks`, `looked` and `takeovers`. |

      The phases are %s. `protocol.json` has their descriptions, the lanes and the rubric's anchors, and `SHA256SUMS` each file's checksum.
      """;

  private DataCard() {}

  static String of(Release release, List<Release.Side> sides, Naming naming, boolean videos) {
    List<CaseWork> cases = release.members().stream().map(Release.Member::work).toList();
    long synthetic = cases.stream().filter(work -> work.subject().synthetic()).count();
    Release.Summary summary = release.summary();
    return TEMPLATE.formatted(
        release.name(),
        synthetic > 0 ? ", synthetic" : "",
        sides.stream()
            .map(side -> "  - split: %1$s\n    path: %1$s.jsonl\n".formatted(side.id()))
            .collect(joining()),
        DatasetFields.of(ReleaseRecord.class).indent(2),
        release.name(),
        Plural.of(cases.size(), "case")
            + " with phases, marks, scores and reports."
            + (synthetic > 0
                ? " **Synthetic: %d of them were generated, and show no real surgery.**"
                    .formatted(synthetic)
                : ""),
        LocalDate.ofInstant(summary.frozenAt(), ZoneOffset.UTC),
        videos
            ? "A case's video is `videos/<id>/1.mp4`, and goes on in `2.mp4` if its picture changes"
                + " size. It is silent and masked, with cuts black so that every time holds."
                + " Watch it before publishing."
            : "The videos are not included.",
        summary.checksum(),
        text(release.procedure().title()),
        text(release.rubric().title()),
        release.rubric().scale(),
        text(release.rubric().source()),
        naming.keepsNames()
            ? "Cases, trainees, raters and files have their own names."
            : "Cases and people have codes, and the names that the project knows were replaced in"
                + " free text by the same codes. Read that before publishing.",
        summary.rule().seed(),
        summary.rule().test(),
        summary.rule().validation(),
        sides.stream().map(side -> splitRow(side, release.on(side))).collect(joining()),
        agreement(Agreement.of(cases, Counting.USUAL, release.procedure(), release.rubric())),
        text(String.join(", ", release.procedure().phaseIds())));
  }

  private static String splitRow(Release.Side side, List<CaseWork> cases) {
    ToLongFunction<Predicate<CaseWork>> count = test -> cases.stream().filter(test).count();
    return row(
        side.id(),
        cases.size(),
        cases.stream().flatMap(work -> work.subject().traineeKey().stream()).distinct().count(),
        count.applyAsLong(work -> work.subject().trainee().isEmpty()),
        count.applyAsLong(work -> !work.reference().track().isEmpty()),
        count.applyAsLong(work -> !work.reference().scores().isEmpty()),
        count.applyAsLong(work -> !work.reference().marks().isEmpty()),
        count.applyAsLong(
            work ->
                work.tracks().stream().anyMatch(each -> each.begunFrom().isPresent())
                    || work.assessments().stream().anyMatch(Assessment::isAssisted)
                    || work.marks().stream().anyMatch(each -> each.marks().isAssisted())));
  }

  private static String agreement(Agreement agreement) {
    return "Between the raters' own work, before any consensus. κ on phases is %s.\n\n"
            .formatted(agreement.phases().kappa().inFull())
        + row("score", "cases", "ICC(2,1), 95 % interval", "Krippendorff's α, interval")
        + row("---", "---", "---", "---")
        + agreement.scores().stream()
            .map(
                each ->
                    row(
                        text(each.name()),
                        each.cases(),
                        each.absolute().single().inFull(),
                        each.alpha().interval().inFull()))
            .collect(joining())
        + (agreement.total().caveat().isPresent()
            ? "\nThe ICC allows no gaps. The total's is of %d cases that the same %d raters all rated.\n"
                .formatted(
                    agreement.total().crossed().cases(),
                    agreement.total().crossed().raters().size())
            : "")
        + marks(agreement.marks());
  }

  private static String marks(List<MarkAgreement> marks) {
    return marks.isEmpty()
        ? ""
        : "\n"
            + row(
                "label",
                "cases",
                "κ by time",
                "moments matched within %d s"
                    .formatted(Math.round(MarkAgreement.TOLERANCE.seconds())))
            + row("---", "---", "---", "---")
            + marks.stream()
                .map(
                    each ->
                        row(
                            text(each.what().label()),
                            each.cases(),
                            each.kappa().brief(),
                            each.matchedInWords()))
                .collect(joining());
  }

  private static String row(Object... cells) {
    return Stream.of(cells).map(String::valueOf).collect(joining(" | ", "| ", " |\n"));
  }

  /** A user's words, which must not become markup. */
  private static String text(String words) {
    return Names.tidy(words).replaceAll("[\\\\`*_\\[\\]<>|&]", "\\\\$0");
  }
}
