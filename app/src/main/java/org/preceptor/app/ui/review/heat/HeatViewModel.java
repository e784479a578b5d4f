package org.preceptor.app.ui.review.heat;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.analyse.MapHeat;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Time;

/** Gets the open case's heat maps when they are asked for, and says which of them to show. */
final class HeatViewModel {
  /** Stands among the units' names, none of which is empty, for whichever phase is predicted. */
  static final String PHASE = "";

  private static final double USUAL_OPACITY = 0.7;

  /** Whether the user wants the layer. It is off for every newly opened case. */
  final BooleanProperty asked = new SimpleBooleanProperty();

  /** {@link #PHASE}, and then the units that the model attends to. */
  final ObservableList<String> targets = FXCollections.observableArrayList(PHASE);

  final ObjectProperty<String> target = new SimpleObjectProperty<>(PHASE);
  final DoubleProperty opacity = new SimpleDoubleProperty(USUAL_OPACITY);
  private final OptionalProperty<HeatMaps> maps = new OptionalProperty<>();
  private final OptionalProperty<Origin> origin = new OptionalProperty<>();
  private final BooleanProperty possible = new SimpleBooleanProperty();
  private final Desk desk;
  private final Notices notices;
  private final MapHeat mapper;
  private final ObservableValue<Time> position;
  private boolean drawing;
  private boolean checking;

  /** A case with video, and the run whose phases the maps explain. */
  private record Origin(Case subject, PhaseRun run) {
    /** Heat is traced through the model that sees a case whole, so an online run has none. */
    static Optional<Origin> of(CaseWork work) {
      return work.phaseRuns().stream()
          .filter(run -> work.subject().hasVideo() && !run.model().ranOnline())
          .findFirst()
          .filter(run -> !run.track().isEmpty())
          .map(run -> new Origin(work.subject(), run));
    }

    String model() {
      return run.model().name();
    }
  }

  HeatViewModel(Desk desk, ObservableValue<Time> position) {
    this.desk = desk;
    notices = desk.services().notices();
    this.position = position;
    mapper = new MapHeat(desk.project(), desk.services().weights());
    follow(desk.openCase().work().getValue().flatMap(Origin::of));
    desk.openCase().work().subscribe((was, now) -> follow(now.flatMap(Origin::of)));
    asked.subscribe((was, now) -> fetchIfWanted());
    desk.modelJob().progress().subscribe((was, now) -> noteEnd(now.isEmpty()));
  }

  /** Whether the case's model is still there, and is of a kind that has heat maps. */
  ObservableValue<Boolean> possible() {
    return possible;
  }

  void switchLayer() {
    if (possible.get() || checking) {
      asked.set(!asked.get());
    } else {
      notices.problem("No model that has heat maps has analysed this case.");
    }
  }

  /** What to lay over the picture now. It stays equal for as long as one map holds. */
  ObservableValue<Optional<HeatGrid>> grid() {
    return Bindings.createObjectBinding(
        () -> maps.get().filter(any -> asked.get()).map(this::gridNow),
        asked,
        maps,
        target,
        position);
  }

  /** The name of the phase whose map is showing; empty while a unit's is. */
  ObservableValue<String> phase() {
    return Bindings.createStringBinding(
        () -> origin.get().filter(any -> unit().isEmpty()).flatMap(this::phaseNow).orElse(""),
        origin,
        maps,
        target,
        position);
  }

  /** It holds still during play, since a change in its height would resize the video. */
  ObservableValue<String> caption() {
    return Bindings.createStringBinding(
        () -> origin.get().map(this::caption).orElse(""), origin, maps);
  }

  private String caption(Origin of) {
    return maps.get().isEmpty()
        ? "Computing the heat maps from the model " + of.model() + "…"
        : "Yellow is each frame's best evidence, even if weak. Preceptor's own addition, computed"
            + " from the model "
            + of.model()
            + ".";
  }

  private Optional<String> phaseNow(Origin of) {
    return of.run()
        .track()
        .at(position.getValue())
        .map(now -> PhaseLook.of(of.subject().procedure(), now.phase()).name());
  }

  private HeatGrid gridNow(HeatMaps all) {
    long micros = position.getValue().micros();
    return HeatGrid.of(
        all.columns(),
        unit().map(name -> all.ofUnit(name, micros)).orElseGet(() -> all.ofPhase(micros)));
  }

  /** A list's selection is null while its items are being replaced. */
  private Optional<String> unit() {
    return Optional.ofNullable(target.get())
        .filter(name -> maps.get().filter(all -> all.units().contains(name)).isPresent());
  }

  private void follow(Optional<Origin> now) {
    if (!now.equals(origin.get())) {
      asked.set(false);
      maps.clear();
      target.set(PHASE);
      targets.remove(1, targets.size());
      origin.set(now);
      possible.set(false);
      checking = now.isPresent();
      now.ifPresent(of -> desk.services().slow().call(() -> sees(of), sees -> noteSight(of, sees)));
    }
  }

  /** A damaged model is reported by the Models screen, and not whenever a case is opened. */
  private boolean sees(Origin of) {
    try {
      return new Models(desk.project()).find(of.model()).filter(SavedModel::sees).isPresent();
    } catch (BadInputException damaged) {
      return false;
    }
  }

  private void noteSight(Origin of, boolean sees) {
    if (isOpen(of)) {
      checking = false;
      possible.set(sees);
    }
  }

  private void fetchIfWanted() {
    if (!asked.get() || maps.get().isPresent()) {
      return;
    }
    origin
        .get()
        .ifPresentOrElse(
            of ->
                desk.services()
                    .slow()
                    .call(
                        () -> mapper.stored(of.subject(), of.model()),
                        stored -> stored.ifPresentOrElse(all -> show(of, all), () -> draw(of)),
                        () -> asked.set(false)),
            () -> asked.set(false));
  }

  private void draw(Origin of) {
    if (!asked.get() || !isOpen(of) || drawing) {
      return;
    }
    if (desk.modelJob().progress().getValue().isPresent()) {
      asked.set(false);
      notices.problem("A model is at work. Ask for the heat map when it has finished.");
      return;
    }
    drawing = true;
    desk.modelJob()
        .start(
            downloads -> {
              throw new BadInputException(
                  "The model " + of.model() + " needs a download. Analyse this case to get it.");
            },
            controls -> mapper.draw(of.subject(), of.model(), controls),
            all -> show(of, all));
  }

  /** A job that was cancelled or failed leaves nothing to show. */
  private void noteEnd(boolean slotIsFree) {
    if (slotIsFree && drawing) {
      drawing = false;
      asked.set(asked.get() && maps.get().isPresent());
    }
  }

  private void show(Origin of, HeatMaps all) {
    if (isOpen(of)) {
      targets.remove(1, targets.size());
      targets.addAll(all.units());
      maps.put(all);
    }
  }

  private boolean isOpen(Origin of) {
    return origin.get().equals(Optional.of(of));
  }
}
