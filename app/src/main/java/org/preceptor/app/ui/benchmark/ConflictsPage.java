package org.preceptor.app.ui.benchmark;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.timeline.TrackStack;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.workflow.benchmark.packages.SettleConflicts;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.history.Conflict;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.timeline.Vote;

/** Each piece of work that merging left in two versions, with a button to keep either. */
final class ConflictsPage extends StackPane {
  private static final int MOST_SHOWN = 20;
  private static final String NEXT_STEP =
      "If the same rater's work on a case is changed on two computers, merging keeps both"
          + " versions here for you to choose between.";

  private final VBox cards = Parts.column("page");
  private final BenchmarkViewModel model;
  private final FigureNodes figures;

  ConflictsPage(Desk desk, BenchmarkViewModel model) {
    this.model = model;
    figures = new FigureNodes(desk);
    ObservableValue<List<Conflict>> conflicts =
        Optionals.map(model.reading(), BenchmarkViewModel.Reading::conflicts, List.of());
    Parts.fill(cards, conflicts.map(all -> all.stream().limit(MOST_SHOWN).toList()), this::card);
    getChildren()
        .addAll(
            Parts.shownWhen(conflicts.map(all -> !all.isEmpty()), Parts.scrolling(cards)),
            Parts.shownWhen(
                conflicts.map(List::isEmpty),
                new Placeholder(Feather.GIT_MERGE, "No conflicts", NEXT_STEP)));
  }

  private Node card(Conflict conflict) {
    VBox card =
        Parts.column(
            "conflict",
            Parts.label(
                "%s: the %s of %s"
                    .formatted(
                        conflict.subject().label(), conflict.noun(), conflict.author().name()),
                "heading"));
    List<TrackStack.Lane> lanes = new ArrayList<>();
    for (Version version : conflict.versions()) {
      String name = "Version " + (conflict.versions().indexOf(version) + 1);
      VBox words =
          Parts.column(
              "tight",
              Parts.label(
                  name
                      + (name.endsWith(" 1") ? " (shown meanwhile)" : "")
                      + " · "
                      + SettleConflicts.origin(version),
                  "strong"));
      if (version.work() instanceof AuthoredTrack marked) {
        lanes.add(new TrackStack.Lane(name, marked.track()));
      } else {
        words.getChildren().add(Parts.paragraph(SettleConflicts.gist(version)));
      }
      card.getChildren()
          .add(
              Parts.row(
                  "options",
                  Fields.growing(words),
                  Parts.button("Keep this one", () -> model.keep(version), "keep")));
    }
    if (!lanes.isEmpty()) {
      Vote vote = new Vote(lanes.stream().map(TrackStack.Lane::track).toList());
      card.getChildren()
          .add(figures.of(new TrackStack(conflict.subject().procedure(), lanes, vote.disputed())));
    }
    return card;
  }
}
