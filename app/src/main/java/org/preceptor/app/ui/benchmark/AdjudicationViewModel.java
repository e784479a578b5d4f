package org.preceptor.app.ui.benchmark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.benchmark.Adjudication;
import org.preceptor.app.workflow.benchmark.RecordConsensus;
import org.preceptor.store.agreement.Counting;
import org.preceptor.store.agreement.Disagreement;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.timeline.TimeRange;

/** The disagreements, largest first, and the consensus that is being put together for one. */
final class AdjudicationViewModel {
  private static final String SETTLED = "As settled on the video";

  /** A track that could become the consensus. */
  record PhaseChoice(String title, AuthoredTrack track) {}

  /** Only the changes, so that the rest follows the raters' work. */
  private record Draft(
      Map<RubricItem, Score> answers, Optional<String> narrative, Optional<PhaseChoice> phases) {}

  final StringProperty narrative = new SimpleStringProperty("");
  final ObservableList<PhaseChoice> phaseChoices = FXCollections.observableArrayList();

  /** Null if no rater has marked any. */
  final ObjectProperty<PhaseChoice> phases = new SimpleObjectProperty<>();

  private final OptionalProperty<Adjudication> shown = new OptionalProperty<>();
  private final ObjectProperty<Assessment> agreed =
      new SimpleObjectProperty<>(Assessment.blank(Reference.CONSENSUS));
  private final Latest<List<Disagreement>> disagreements;

  /** What was changed by hand in the cases that are not on show, until it is recorded. */
  private final Map<CaseId, Draft> drafts = new HashMap<>();

  private final Desk desk;
  private final BenchmarkViewModel screen;
  private final ObservableValue<Optional<List<CaseWork>>> cases;
  private Optional<CaseId> resume = Optional.empty();

  AdjudicationViewModel(
      Desk desk, BenchmarkViewModel screen, ObservableValue<Optional<List<CaseWork>>> cases) {
    this.desk = desk;
    this.screen = screen;
    this.cases = cases;
    disagreements = new Latest<>(desk.services().slow());
    Stream.of(cases, screen.counting()).forEach(each -> each.subscribe((was, now) -> rank()));
    disagreements.result().subscribe((was, now) -> now.ifPresent(this::showFirst));
  }

  ObservableValue<Optional<List<Disagreement>>> disagreements() {
    return disagreements.result();
  }

  ObservableValue<Optional<Adjudication>> shown() {
    return shown;
  }

  ObservableValue<Assessment> agreed() {
    return agreed;
  }

  /** What has been chosen or typed for the case on show is kept for when it is shown again. */
  void show(CaseId id) {
    resume = Optional.of(id);
    cases.getValue().stream()
        .flatMap(List::stream)
        .filter(work -> work.subject().id().equals(id))
        .map(work -> Adjudication.of(work, screen.counting().getValue()))
        .filter(raters -> !shown.get().equals(Optional.of(raters)))
        .findFirst()
        .ifPresent(this::propose);
  }

  void answer(RubricItem item, Score score) {
    shown
        .get()
        .ifPresent(
            raters -> agreed.set(agreed.get().withAnswer(item, score, raters.subject().rubric())));
  }

  /** Makes a stretch of the agreed phases read as a rater has it. */
  void take(AuthoredTrack rater, TimeRange stretch) {
    AuthoredTrack before = phases.get().track;
    PhaseChoice after =
        new PhaseChoice(
            SETTLED,
            new AuthoredTrack(
                Reference.CONSENSUS,
                before.track().adopt(rater.track(), stretch),
                before.begunFrom().or(rater::begunFrom)));
    phaseChoices.removeIf(choice -> choice.title.equals(SETTLED));
    phaseChoices.add(after);
    phases.set(after);
  }

  /** Saves the consensus, and moves on to the largest disagreement that is left. */
  void record() {
    Adjudication counted = shown.get().orElseThrow();
    Case subject = counted.subject();
    Optional<AuthoredTrack> track = Optional.ofNullable(phases.get()).map(PhaseChoice::track);
    Optional<Assessment> assessment = Optional.of(agreed.get().withNarrative(narrative.get()));
    String caveat =
        track.filter(each -> counted.leavesATie(each.track())).isPresent()
            ? " It stays unsettled where the raters tie, until you settle that on the video."
            : "";
    RecordConsensus recording = new RecordConsensus(desk.project(), desk.rater().get());
    screen.change(
        () -> recording.save(subject.id(), track, assessment),
        () -> {
          drafts.remove(subject.id());
          if (shown
              .get()
              .filter(raters -> raters.subject().id().equals(subject.id()))
              .isPresent()) {
            shown.clear();
          }
          resume = Optional.empty();
          desk.services()
              .notices()
              .goodNews("Recorded the consensus on " + subject.label() + "." + caveat);
        });
  }

  private void rank() {
    Counting counting = screen.counting().getValue();
    cases
        .getValue()
        .ifPresentOrElse(
            all -> disagreements.compute(() -> Disagreement.among(all, counting)),
            disagreements::clear);
  }

  private void showFirst(List<Disagreement> all) {
    List<CaseId> ids = all.stream().map(each -> each.subject().id()).toList();
    resume
        .filter(ids::contains)
        .or(() -> ids.stream().findFirst())
        .ifPresentOrElse(
            this::show,
            () -> {
              keepDraft();
              shown.clear();
            });
  }

  private void keepDraft() {
    shown.get().ifPresent(raters -> drafts.put(raters.subject().id(), changesTo(raters)));
  }

  private Draft changesTo(Adjudication raters) {
    Assessment proposed = raters.proposedAssessment();
    Rubric rubric = raters.subject().rubric();
    Map<RubricItem, Score> answers = new HashMap<>();
    for (RubricItem item : rubric.itemsAndOverall()) {
      agreed
          .get()
          .answerTo(item, rubric)
          .filter(score -> !proposed.answerTo(item, rubric).equals(Optional.of(score)))
          .ifPresent(score -> answers.put(item, score));
    }
    return new Draft(
        answers,
        Optional.of(narrative.get()).filter(text -> !text.equals(proposed.narrative())),
        Optional.ofNullable(phases.get()).filter(choice -> phaseChoices.indexOf(choice) > 0));
  }

  private void restore(Draft draft, Rubric rubric) {
    draft.answers.forEach(
        (item, score) -> {
          if (rubric.itemsAndOverall().contains(item)) {
            agreed.set(agreed.get().withAnswer(item, score, rubric));
          }
        });
    draft.narrative.ifPresent(narrative::set);
    draft.phases.filter(chosen -> chosen.title.equals(SETTLED)).ifPresent(phaseChoices::add);
    phaseChoices.stream()
        .filter(choice -> draft.phases.map(PhaseChoice::title).equals(Optional.of(choice.title)))
        .findFirst()
        .ifPresent(phases::set);
  }

  private void propose(Adjudication raters) {
    keepDraft();
    agreed.set(raters.proposedAssessment());
    narrative.set(agreed.get().narrative());
    List<PhaseChoice> choices = new ArrayList<>();
    if (raters.agreedTrack().isPresent()) {
      choices.add(new PhaseChoice("As agreed before", raters.proposedTrack()));
    }
    if (raters.tracks().size() > 1) {
      choices.add(new PhaseChoice("The majority's, with ties left unlabelled", raters.majority()));
    }
    raters
        .tracks()
        .forEach(
            each ->
                choices.add(
                    new PhaseChoice(
                        "Those of " + each.author().name(), raters.trackOf(each.author()))));
    phaseChoices.setAll(choices);
    phases.set(choices.isEmpty() ? null : choices.get(0));
    Optional.ofNullable(drafts.remove(raters.subject().id()))
        .ifPresent(draft -> restore(draft, raters.subject().rubric()));
    shown.put(raters);
  }
}
