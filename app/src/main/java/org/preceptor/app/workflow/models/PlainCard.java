package org.preceptor.app.workflow.models;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.jobs.ModelReadiness;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.metrics.VideoControls;
import org.preceptor.store.text.Plural;

/**
 * A model's card in plain words, for the window and the terminal alike.
 *
 * @param verdict how far the model can be relied on
 * @param cautions those of its card that the verdict does not already give, and any doubt of its
 *     scores
 * @param facts what it is valid for, its data, its parent and its licence
 * @param figures what was measured on cases that it did not learn from
 */
public record PlainCard(
    String kind,
    Trust trust,
    String verdict,
    List<String> cautions,
    List<Line> facts,
    List<Line> figures) {

  /** One fact or figure, with what it is. */
  public record Line(String title, String value) {}

  /** The worst that is known of a model. */
  public enum Trust {
    FAILED_CONTROLS("Failed its checks"),
    TOO_FEW_CASES("Too few cases"),
    NOT_USABLE("Not usable yet"),
    UNCHECKED("Not checked"),
    ROUGH("Rough"),
    USABLE("Usable");
    private final String words;

    Trust(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  private record Measure(String key, String title, String pattern) {}

  private static final String SHUFFLED = "rougeLShuffled";
  private static final String PERCENT = "%.1f %%";
  private static final String POINTS = "%.2f points";
  private static final List<Measure> MEASURES =
      List.of(
          new Measure("accuracy", "Time in the right phase", PERCENT),
          new Measure("onlineAccuracy", "The same, without seeing ahead", PERCENT),
          new Measure(
              "crossValidatedAccuracy", "Time in the right phase, cross-validated", PERCENT),
          new Measure("guessedAccuracy", "The same, for a guess that ignores the video", PERCENT),
          new Measure("crossValidatedJaccard", "Overlap with each true phase (Jaccard)", PERCENT),
          new Measure("guessedJaccard", "Overlap for a guess from the clock", PERCENT),
          new Measure(
              ModelReadiness.UNIT_PRECISION, "Telling what is in view (mAP, 1 at best)", "%.2f"),
          new Measure(
              ModelReadiness.GUESSED_UNIT_PRECISION, "The same, from the phase alone", "%.2f"),
          new Measure("placeAccuracy", "Places that lie within the drawn box", PERCENT),
          new Measure(
              "calibrationError",
              "Gap between its confidence and its accuracy",
              "%.1f percentage points"),
          new Measure("overallError", "Error in the overall rating", POINTS),
          new Measure(
              "crossValidatedError", "Error in the overall rating, cross-validated", POINTS),
          new Measure("guessedError", "Error of a guess", POINTS),
          new Measure("itemError", "Error in each item's score", POINTS),
          new Measure(
              "overallSpearman", "Ranks cases as the raters do (Spearman, 1 at best)", "%.2f"),
          new Measure("rougeL", "Likeness to the rater's report (ROUGE-L)", "%.2f"),
          new Measure(SHUFFLED, "The same, for another video's draft", "%.2f"),
          new Measure("rougeLTypical", "The same, for one typical report", "%.2f"),
          new Measure("rougeLZeroed", "The same, written without the video", "%.2f"),
          new Measure("probeAccuracy", "Phases told from its features", PERCENT),
          new Measure("probeAccuracyBefore", "The same, before training", PERCENT),
          new Measure("loss", "Contrastive loss (lower is better)", "%.3f"),
          new Measure("lossBefore", "The loss before training", "%.3f"));

  public static PlainCard of(ModelCard card) {
    ModelReadiness verdict = ModelReadiness.of(card);
    Trust trust = trust(card, verdict);
    String words =
        switch (trust) {
          case FAILED_CONTROLS ->
              "Do not rely on its drafts: it failed its checks. " + verdict.reason();
          case TOO_FEW_CASES ->
              "Do not rely on its drafts yet: it learnt from %s, and a report model needs at least %d."
                  .formatted(
                      Plural.of(card.snapshot().training().size(), "case"), ModelCard.FEW_CASES);
          case UNCHECKED -> unchecked(card, verdict);
          default -> verdict.words();
        };
    return new PlainCard(
        ModelWording.noun(card.kind()),
        trust,
        words,
        Stream.concat(
                card.cautions().stream().filter(caution -> !words.contains(caution)),
                ModelReadiness.doubtAboutScores(card).stream())
            .toList(),
        facts(card),
        figures(card));
  }

  private static Trust trust(ModelCard card, ModelReadiness verdict) {
    boolean reports = card.kind() == ModelTask.REPORTS;
    if (verdict.reason().startsWith(VideoControls.FAILED)) {
      return Trust.FAILED_CONTROLS;
    }
    if (reports && card.snapshot().training().size() < ModelCard.FEW_CASES) {
      return Trust.TOO_FEW_CASES;
    }
    if (reports && verdict.grade() != ModelReadiness.Grade.NOT_YET && !wasControlled(card)) {
      return Trust.UNCHECKED;
    }
    return switch (verdict.grade()) {
      case USABLE -> Trust.USABLE;
      case ROUGH -> Trust.ROUGH;
      case NOT_YET -> Trust.NOT_USABLE;
      case UNKNOWN -> Trust.UNCHECKED;
    };
  }

  private static boolean wasControlled(ModelCard card) {
    return card.metrics().containsKey(SHUFFLED)
        && card.snapshot().validation().size() >= VideoControls.FEWEST_CASES;
  }

  private static String unchecked(ModelCard card, ModelReadiness verdict) {
    if (card.kind() == ModelTask.REPORTS && !wasControlled(card)) {
      return "Read its drafts with care: it has not been shown that their words come from the"
          + " video.";
    }
    String guess = card.kind() == ModelTask.PHASES ? "a guess from the time elapsed" : "a guess";
    return card.metrics().isEmpty()
        ? verdict.words()
        : "It was not held against %s, so judge it by its figures and on a few cases of your own."
            .formatted(guess);
  }

  private static List<Line> facts(ModelCard card) {
    ModelCard.Scope scope = card.validFor();
    ModelCard.Snapshot run = card.snapshot();
    String noun = scope.synthetic() ? "synthetic case" : "case";
    List<Line> facts = new ArrayList<>();
    facts.add(
        new Line(
            "Valid for",
            "%s, version %d%s"
                .formatted(
                    scope.procedure(),
                    scope.procedureVersion(),
                    scope.synthetic() ? " (synthetic video only)" : "")));
    if (card.kind() == ModelTask.REPORTS) {
      facts.add(
          new Line("Rubric", "%s, version %d".formatted(scope.rubric(), scope.rubricVersion())));
    }
    card.features()
        .ifPresent(
            name ->
                facts.add(new Line("Works on", "Imported features called \"%s\"".formatted(name))));
    facts.add(new Line("Learnt from", Plural.of(run.training().size(), noun)));
    facts.add(new Line("Checked on", checkedOn(card, noun)));
    facts.add(
        new Line(
            "Trained",
            "%s, with the %s preset and seed %d"
                .formatted(
                    run.trained().toString().replaceFirst("T.*", ""),
                    card.preset().id(),
                    run.seed())));
    facts.add(new Line("Fine-tuned from", card.parent().orElse("No earlier model")));
    foundations(card)
        .forEach(
            weights ->
                facts.add(
                    new Line(
                        "Builds on",
                        "%s (%s)".formatted(weights.repository(), weights.licence()))));
    facts.add(new Line("Licence", card.licence()));
    return facts;
  }

  private static String checkedOn(ModelCard card, String noun) {
    int heldOut = card.snapshot().validation().size();
    int leftOut = ModelReadiness.leftOut(card).size();
    if (heldOut > 0) {
      return Plural.of(heldOut, "held-out " + noun);
    }
    return leftOut > 0 ? Plural.of(leftOut, noun) + ", left out in turn" : "No held-out case";
  }

  /**
   * Weights that became part of the model are not among its needs, but their licence still binds.
   */
  private static Stream<Pretrained> foundations(ModelCard card) {
    return Stream.of(Pretrained.values())
        .filter(
            each ->
                card.needs().contains(each) || card.settings().containsValue(each.repository()));
  }

  private static List<Line> figures(ModelCard card) {
    Stream<Line> measures =
        MEASURES.stream()
            .filter(measure -> card.metrics().containsKey(measure.key()))
            .map(
                measure ->
                    new Line(
                        measure.title(),
                        String.format(
                            Locale.ROOT, measure.pattern(), card.metrics().get(measure.key()))));
    Optional<Line> leftOut =
        ModelReadiness.leftOut(card).stream()
            .map(accuracy -> String.format(Locale.ROOT, PERCENT, accuracy))
            .reduce((first, second) -> first + ", " + second)
            .map(all -> new Line("Time in the right phase, for each case left out", all));
    return Stream.concat(measures, leftOut.stream()).toList();
  }
}
