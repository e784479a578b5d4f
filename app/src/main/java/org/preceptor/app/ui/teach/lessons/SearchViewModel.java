package org.preceptor.app.ui.teach.lessons;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.draw.slide.Overlay;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.teach.stage.ClipPlayer;
import org.preceptor.app.ui.teach.stage.ProjectorSource;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.app.workflow.teach.ClipQuery;
import org.preceptor.app.workflow.teach.ClipSearch;
import org.preceptor.app.workflow.teach.ClipSearch.Found;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.teaching.LessonItem;

/** Looks for clips across the cases. All that it finds are ticked, until they are unticked. */
final class SearchViewModel {
  static final String ANY_PHASE = "Any phase";
  static final String OVERALL = "Overall";

  /** The scores that are wanted. */
  record Bound(String words, Optional<Double> atLeast, Optional<Double> atMost) {
    static final Bound ANY = new Bound("Any score", Optional.empty(), Optional.empty());
  }

  /** Something found, and whether to add it. */
  record Row(Found found, BooleanProperty ticked) {
    String words() {
      String score =
          found.score().isPresent()
              ? "scored "
                  + BigDecimal.valueOf(Math.round(found.score().getAsDouble() * 10), 1)
                      .stripTrailingZeros()
                      .toPlainString()
              : "not scored";
      return Stream.of(
              found.subject().label().text(),
              found.subject().synthetic() ? "synthetic" : "",
              found.subject().trainee().orElse(""),
              score,
              found.clip().range().clock(),
              found.draft() ? "model's draft" : "",
              found.clip().title())
          .filter(part -> !part.isEmpty())
          .collect(Collectors.joining(" · "));
    }
  }

  final ObjectProperty<ClipQuery.Source> source =
      new SimpleObjectProperty<>(ClipQuery.Source.PHASES);
  final ObjectProperty<String> phase = new SimpleObjectProperty<>(ANY_PHASE);
  final ObjectProperty<String> item = new SimpleObjectProperty<>(OVERALL);
  final ObjectProperty<Bound> bound = new SimpleObjectProperty<>(Bound.ANY);
  final StringProperty words = new SimpleStringProperty("");
  final ObservableList<String> phases = FXCollections.observableArrayList(ANY_PHASE);
  final ObservableList<String> items = FXCollections.observableArrayList(OVERALL);
  final ObservableList<Bound> bounds = FXCollections.observableArrayList(Bound.ANY);
  final ObservableList<Row> rows =
      FXCollections.observableArrayList(row -> new Observable[] {row.ticked()});

  /** Plays the row that is chosen, round and round. */
  final ClipPlayer preview;

  private final OptionalProperty<ClipSearch> search = new OptionalProperty<>();
  private final Desk desk;
  private final Consumer<List<? extends LessonItem>> onAdd;

  SearchViewModel(Desk desk, Consumer<List<? extends LessonItem>> onAdd) {
    this.desk = desk;
    this.onAdd = onAdd;
    preview =
        ClipPlayer.preview(
            desk,
            open ->
                Optional.of(open.played())
                    .filter(played -> !played.isEmpty())
                    .map(played -> ProjectorSource.of(open.video(), played, List.of())));
    preview.projector().looping().set(true);
    desk.onClose(preview::close);
    for (ObservableValue<?> choice : List.of(source, phase, item, bound, words, search)) {
      choice.subscribe((was, now) -> find());
    }
  }

  ObservableValue<Boolean> isOpen() {
    return search.map(Optional::isPresent);
  }

  void open() {
    desk.flush();
    desk.services()
        .inOrder()
        .call(
            () -> new ClipSearch(desk.project()),
            read -> {
              offer(phases, phase, ANY_PHASE, read.phases().stream());
              offer(
                  items,
                  item,
                  OVERALL,
                  read.rubrics().stream().flatMap(rubric -> rubric.itemNames().stream()));
              offer(
                  bounds,
                  bound,
                  Bound.ANY,
                  read.rubrics().stream().map(Rubric::scale).flatMap(SearchViewModel::bounds));
              search.put(read);
            });
  }

  void show(Row row) {
    preview.open(row.found().clip(), preview.projector()::play);
  }

  ObservableValue<SlideLayout> scenery() {
    return preview
        .item()
        .map(
            now ->
                now.map(clip -> SlideLayout.of(clip, Set.of(Overlay.RIBBON)))
                    .orElse(SlideLayout.saying("Choose a row to see its clip")));
  }

  List<Clip> ticked() {
    return rows.stream().filter(row -> row.ticked().get()).map(row -> row.found().clip()).toList();
  }

  void tickAll(boolean wanted) {
    rows.forEach(row -> row.ticked().set(wanted));
  }

  void add() {
    List<Clip> clips = ticked();
    cancel();
    onAdd.accept(clips);
  }

  /** Adds the two that are ticked, side by side. */
  void addPair() {
    List<Clip> clips = ticked();
    cancel();
    onAdd.accept(List.of(ClipPair.of(clips.get(0), clips.get(1))));
  }

  void cancel() {
    search.clear();
  }

  private void find() {
    preview.close();
    rows.setAll(
        search.get().stream()
            .flatMap(
                read ->
                    read
                        .find(
                            new ClipQuery(
                                source.get(),
                                Optional.of(phase.get()).filter(name -> !name.equals(ANY_PHASE)),
                                Optional.of(item.get()).filter(name -> !name.equals(OVERALL)),
                                bound.get().atLeast(),
                                bound.get().atMost(),
                                words.get()))
                        .stream())
            .map(found -> new Row(found, new SimpleBooleanProperty(true)))
            .toList());
  }

  /** The last choice is kept if it is still on offer. */
  private static <T> void offer(
      ObservableList<T> list, ObjectProperty<T> chosen, T any, Stream<T> others) {
    T before = chosen.get();
    list.setAll(Stream.concat(Stream.of(any), others).distinct().toList());
    chosen.set(list.contains(before) ? before : any);
  }

  private static Stream<Bound> bounds(Scale scale) {
    return Stream.concat(
        IntStream.rangeClosed(scale.min() + 1, scale.max())
            .mapToObj(
                points ->
                    new Bound(points + " or more", Optional.of((double) points), Optional.empty())),
        IntStream.range(scale.min(), scale.max())
            .mapToObj(
                points ->
                    new Bound(
                        points + " or less", Optional.empty(), Optional.of((double) points))));
  }
}
