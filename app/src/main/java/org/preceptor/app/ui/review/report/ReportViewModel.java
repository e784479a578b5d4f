package org.preceptor.app.ui.review.report;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.ui.review.assess.Form;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftDecision;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.ScoreEvidence;
import org.preceptor.store.domain.TimingFacts;
import org.preceptor.store.facts.CaseFacts;
import org.preceptor.store.facts.DraftCheck;

/** The open case's draft report, whether it may be shown yet, and the rater's decision on it. */
final class ReportViewModel {
  /** How things stand with the draft. */
  enum Stage {
    NO_CASE,
    NO_MODEL,
    NO_DRAFT,
    WITHHELD,
    HIDDEN,
    WRITING,
    UNDECIDED,
    ADOPTED,
    DISCARDED
  }

  /** A predicted score, how far along the rubric's scale it lies, and the rater's own. */
  record Prediction(
      String item, double score, double share, Optional<Score> own, ScoreEvidence grounds) {}

  /** Scores and cautions come only with the finished text. */
  record Draft(
      String model,
      String text,
      boolean writing,
      List<Prediction> scores,
      List<String> cautions,
      List<DraftReport.Flag> flags) {
    static Draft bare(String model, String text, boolean writing) {
      return new Draft(model, text, writing, List.of(), List.of(), List.of());
    }
  }

  /** The stage, with the draft if that may be shown, or the report if it is withheld. */
  private record State(Stage stage, Optional<Draft> draft, Optional<DraftReport> withheld) {
    State(Stage stage) {
      this(stage, Optional.empty(), Optional.empty());
    }
  }

  /** Empty while it is hidden, so that no view can show it by mistake. */
  final ObservableValue<Optional<Draft>> draft;

  final ObservableValue<Stage> stage;
  final ObservableValue<Optional<TimingFacts>> timing;
  private final ObjectProperty<Optional<DraftReport>> requested =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObservableValue<State> state;

  /** Found as the stored case changes, so that typing does not wait for it. */
  private final ObservableValue<List<DraftReport.Flag>> struck;

  private final Desk desk;
  private final OwnAssessment own;

  ReportViewModel(Desk desk, OwnAssessment own) {
    this.desk = desk;
    this.own = own;
    ObservableValue<Optional<CaseWork>> work = desk.openCase().work();
    timing = work.map(now -> now.flatMap(TimingFacts::of));
    struck = Bindings.createObjectBinding(this::struckNow, work, desk.openCase().sitting());
    state =
        Bindings.createObjectBinding(
            this::stateNow,
            work,
            own.form(),
            desk.liveDraft(),
            desk.models().kinds(),
            requested,
            struck);
    draft = state.map(State::draft);
    stage = state.map(State::stage);
  }

  ObservableValue<String> whyWithheld() {
    return state.map(now -> now.withheld.map(DraftReport::whyWithheld).orElse(""));
  }

  /** What else stands against the draft, while it is withheld. */
  ObservableValue<String> objections() {
    return state.map(
        now -> now.withheld.map(report -> String.join("\n\n", report.otherCautions())).orElse(""));
  }

  /** Lets a withheld draft be seen. */
  void request() {
    requested.set(state.getValue().withheld);
  }

  /** What the rater changed in the draft that they adopted; empty if nothing. */
  ObservableValue<List<WordChange>> changes() {
    return own.form()
        .map(
            now -> now.map(Form::assessment).stream().flatMap(ReportViewModel::changesIn).toList());
  }

  /** Shows the draft before the scoring is done, and records that. */
  void reveal() {
    if (stage.getValue() == Stage.HIDDEN) {
      own.edit(Assessment::afterSeeingModelOutput);
    }
  }

  void accept() {
    if (stage.getValue() == Stage.UNDECIDED || stage.getValue() == Stage.DISCARDED) {
      Draft shown = draft.getValue().orElseThrow();
      List<String> leftOut = shown.flags.stream().map(DraftReport.Flag::sentence).toList();
      own.edit(work -> work.adopting(new Author.Model(shown.model), shown.text, leftOut));
    }
  }

  void discard() {
    if (stage.getValue() == Stage.UNDECIDED || stage.getValue() == Stage.ADOPTED) {
      Draft shown = draft.getValue().orElseThrow();
      try {
        own.edit(work -> work.discarding(new Author.Model(shown.model), shown.text));
      } catch (BadInputException refused) {
        desk.services().notices().failed(refused);
      }
    }
  }

  private List<DraftReport.Flag> struckNow() {
    Optional<Author> rater = desk.openCase().sitting().getValue().map(ReviewSession::rater);
    Optional<CaseWork> work = desk.openCase().work().getValue();
    return stored()
        .filter(any -> rater.isPresent())
        .map(
            report ->
                new DraftCheck(CaseFacts.of(work.orElseThrow(), rater.orElseThrow()))
                    .flags(report.text()))
        .orElse(List.of());
  }

  private State stateNow() {
    return own.form().getValue().map(this::stateOf).orElse(new State(Stage.NO_CASE));
  }

  private State stateOf(Form form) {
    Optional<Draft> newest = newest(form);
    if (newest.isEmpty()) {
      return new State(
          desk.models().kinds().getValue().contains(ModelTask.REPORTS)
              ? Stage.NO_DRAFT
              : Stage.NO_MODEL);
    }
    Optional<DraftReport> withheld =
        stored().filter(report -> !newest.get().writing && isKeptFrom(form, report));
    if (withheld.isPresent()) {
      return new State(Stage.WITHHELD, Optional.empty(), withheld);
    }
    return form.admitsDraft()
        ? new State(stageOf(newest.get(), form), newest, Optional.empty())
        : new State(Stage.HIDDEN);
  }

  private static Stage stageOf(Draft shown, Form form) {
    return shown.writing
        ? Stage.WRITING
        : form.assessment()
            .decision()
            .filter(made -> made.original().equals(shown.text))
            .map(made -> made.isAdopted() ? Stage.ADOPTED : Stage.DISCARDED)
            .orElse(Stage.UNDECIDED);
  }

  /** A rater who has decided on a draft has already asked for it. */
  private boolean isKeptFrom(Form form, DraftReport report) {
    return report.withheld()
        && !requested.get().equals(Optional.of(report))
        && form.assessment()
            .decision()
            .filter(made -> made.isAdopted() || made.isAbout(report))
            .isEmpty();
  }

  private Optional<DraftReport> stored() {
    return desk.openCase().work().getValue().flatMap(CaseWork::latestReport);
  }

  /** An adopted draft stays on show when a model writes another, until it is discarded. */
  private Optional<Draft> newest(Form form) {
    Optional<DraftReport> stored = stored();
    Optional<Draft> superseded =
        form.assessment()
            .decision()
            .filter(made -> made.isAdopted() && stored.filter(made::isAbout).isEmpty())
            .map(made -> Draft.bare(made.model().name(), made.original(), false));
    return desk.liveDraft()
        .get()
        .filter(live -> live.subject().equals(form.sitting().subject().id()))
        .map(live -> Draft.bare(live.model(), live.text(), true))
        .or(() -> superseded)
        .or(() -> stored.map(report -> finished(report, form)));
  }

  private Draft finished(DraftReport report, Form form) {
    List<Prediction> scores =
        form.rows().stream().flatMap(row -> prediction(report, row, form)).toList();
    return new Draft(
        report.model().name(), report.text(), false, scores, report.cautions(), struck.getValue());
  }

  private static Stream<Prediction> prediction(DraftReport report, RubricItem row, Form form) {
    OptionalDouble score = report.predictionFor(row, form.rubric());
    return score.stream()
        .mapToObj(
            points ->
                new Prediction(
                    row.name(),
                    points,
                    points / form.rubric().scale().max(),
                    form.score(row),
                    report.groundsFor(row, form.rubric())));
  }

  private static Stream<WordChange> changesIn(Assessment work) {
    return work.decision().stream()
        .filter(made -> made.outcome() == DraftDecision.Outcome.EDITED)
        .flatMap(made -> WordChange.between(made.prose(), work.narrative()).stream());
  }
}
