package org.preceptor.app.ui.review.inview;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.home.Settings;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Byline;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.Sightings;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.timeline.Time;

/**
 * The phase and the instruments at the playhead: people's where they marked any, else the model's.
 */
final class InViewViewModel {
  private static final String RINGS_SETTING = "instrument-rings";

  /**
   * The line below the picture.
   *
   * @param byline whose word each part of it is
   * @param draft whether any of it is a model's
   */
  record Caption(Optional<PhaseLook> phase, String words, String byline, boolean draft) {
    static final Caption BLANK = new Caption(Optional.empty(), "", "", false);
  }

  /** An instrument's place, from 0 to 1 across and down the frame. */
  record Ring(String name, double x, double y) {}

  /** All that decides the instruments' records, which the rater's saves leave alone. */
  private record Marks(List<AuthoredMarks> ranked, Lane lane) {}

  private final BooleanProperty ringsWanted = new SimpleBooleanProperty();
  private final ObservableValue<Optional<CaseWork>> work;
  private final ObservableValue<Optional<Sightings>> sightings;
  private final ObservableValue<Optional<Marks>> marks;
  private final ObjectProperty<List<InstrumentRecord>> records =
      new SimpleObjectProperty<>(List.of());
  private final Desk desk;
  private final Playhead playhead;

  InViewViewModel(Desk desk, Playhead playhead) {
    this.desk = desk;
    this.playhead = playhead;
    work = desk.openCase().work();
    sightings =
        desk.findings()
            .found()
            .map(
                found ->
                    found
                        .flatMap(PhaseFindings::sightings)
                        .filter(
                            seen ->
                                seen.units().stream()
                                    .anyMatch(unit -> instrument(unit).isPresent())));
    marks =
        Bindings.createObjectBinding(
            () -> work.getValue().flatMap(this::marksOf), work, desk.rater());
    marks.subscribe((was, now) -> index());
    index();
    desk.services()
        .inOrder()
        .call(
            () -> settings().get(RINGS_SETTING).map(Boolean::parseBoolean).orElse(false),
            ringsWanted::set);
  }

  ObservableValue<Boolean> ringsWanted() {
    return ringsWanted;
  }

  /** Whether a model has placed the instruments of the open case. */
  ObservableValue<Boolean> placed() {
    return sightings.map(Optional::isPresent);
  }

  void switchRings() {
    boolean wanted = !ringsWanted.get();
    ringsWanted.set(wanted);
    desk.services().inOrder().run(() -> settings().put(RINGS_SETTING, Boolean.toString(wanted)));
  }

  ObservableValue<Caption> caption() {
    return Bindings.createObjectBinding(
        () -> work.getValue().map(this::captionOf).orElse(Caption.BLANK),
        work,
        records,
        desk.draftPhases().track(),
        ringsWanted,
        sightings,
        playhead.position());
  }

  ObservableValue<List<Ring>> rings() {
    return Bindings.createObjectBinding(
        this::ringsNow, ringsWanted, sightings, playhead.position());
  }

  private List<Ring> ringsNow() {
    return sightings.getValue().filter(any -> ringsWanted.get()).stream()
        .flatMap(all -> all.inViewAt(middleOfFrame().micros()).stream())
        .flatMap(
            seen ->
                instrument(seen.unit()).map(name -> new Ring(name, seen.x(), seen.y())).stream())
        .toList();
  }

  /** The name to show for a unit, if it is an instrument and not an action or a structure. */
  private Optional<String> instrument(String unit) {
    return work.getValue()
        .flatMap(open -> open.subject().procedure().laneLabel(unit))
        .filter(what -> what.lane().equals(Lane.INSTRUMENTS))
        .map(LaneLabel::label);
  }

  private Caption captionOf(CaseWork open) {
    Time time = middleOfFrame();
    Optional<Author> model = open.latestPhaseRun().map(PhaseRun::model);
    Map<Author, List<String>> credits = new LinkedHashMap<>();
    BiConsumer<Author, String> credit =
        (author, part) -> credits.computeIfAbsent(author, any -> new ArrayList<>()).add(part);

    Optional<AuthoredTrack> source =
        Stream.of(
                Optional.of(open.authoredBy(desk.rater().get())),
                Reference.Source.of(open).track(),
                model.map(
                    author -> new AuthoredTrack(author, desk.draftPhases().track().getValue())))
            .flatMap(Optional::stream)
            .filter(each -> each.track().at(time).isPresent())
            .findFirst();
    source.ifPresent(each -> credit.accept(each.author(), "phase"));
    Optional<PhaseLook> phase =
        source
            .flatMap(each -> each.track().at(time))
            .map(segment -> PhaseLook.of(open.subject().procedure(), segment.phase()));

    Optional<InstrumentRecord> witness =
        records.get().stream().filter(each -> each.at(time).isPresent()).findFirst();
    witness.ifPresent(each -> credit.accept(each.author(), "instruments"));
    if (ringing() && !witness.map(InstrumentRecord::author).equals(model)) {
      model.ifPresent(author -> credit.accept(author, "rings"));
    }
    String words =
        witness
            .flatMap(each -> each.at(time))
            .map(names -> names.isEmpty() ? "No instrument seen" : String.join(", ", names))
            .orElse("");
    return new Caption(
        phase,
        words,
        byline(credits),
        credits.keySet().stream().anyMatch(Author.Model.class::isInstance));
  }

  private String byline(Map<Author, List<String>> credits) {
    // The end of the line is the first to be cut short, and a draft must always say so.
    return credits.entrySet().stream()
        .sorted(Comparator.comparing(each -> !(each.getKey() instanceof Author.Model)))
        .map(
            each ->
                (credits.size() > 1 ? String.join(" and ", each.getValue()) + ": " : "")
                    + Byline.of(each.getKey(), desk.rater().get()))
        .collect(joining(" · "));
  }

  private Optional<Marks> marksOf(CaseWork open) {
    Author rater = desk.rater().get();
    List<AuthoredMarks> ranked =
        Stream.of(
                open.marks().stream().filter(each -> each.author().is(rater)),
                Reference.marksOf(open).stream(),
                open.latestPhaseRun().stream()
                    .map(run -> new AuthoredMarks(run.model(), open.marksBy(run.model()))))
            .flatMap(each -> each)
            .map(each -> new AuthoredMarks(each.author(), each.marks().in(Lane.INSTRUMENTS)))
            .toList();
    return open.subject().procedure().lane(Lane.INSTRUMENTS).map(lane -> new Marks(ranked, lane));
  }

  private void index() {
    records.set(
        marks.getValue().stream()
            .flatMap(all -> all.ranked().stream().map(by -> new InstrumentRecord(by, all.lane())))
            .toList());
  }

  private boolean ringing() {
    return ringsWanted.get() && sightings.getValue().isPresent();
  }

  private Time middleOfFrame() {
    Time start = playhead.position().getValue();
    return new Time((start.micros() + playhead.frameAfter(start).micros()) / 2);
  }

  private Settings settings() {
    return desk.services().home().settings();
  }
}
