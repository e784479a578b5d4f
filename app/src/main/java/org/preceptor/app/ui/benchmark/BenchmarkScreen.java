package org.preceptor.app.ui.benchmark;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Deferred;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;

/** A page for each stage of building a benchmark. */
public final class BenchmarkScreen extends TabPane {
  private final Tab conflicts = new Tab();

  public BenchmarkScreen(Desk desk, SheetLayer sheets, Runnable showReview) {
    Theme.style(getClass(), "benchmark.css", this);
    BenchmarkViewModel model = new BenchmarkViewModel(desk);
    AssignViewModel assign = new AssignViewModel(desk, model);
    SendViewModel send = new SendViewModel(desk, model);

    Consumer<Case> review =
        subject -> {
          desk.openCase().open(subject.id());
          showReview.run();
        };
    desk.provide(NextStep.ASSIGN, assign::ask);
    sheets.add(BenchmarkSheets.assign(assign));
    sheets.add(BenchmarkSheets.send(send));
    Parts.onShow(this).subscribe((was, now) -> model.setOnShow(now));

    conflicts.setContent(new ConflictsPage(desk, model));
    conflicts.textProperty().bind(model.reading().map(BenchmarkScreen::conflictsTitle));
    getTabs()
        .addAll(
            new Tab("Progress", new ProgressPage(desk, model, assign, send, review)),
            page("Agreement", model, source -> new AgreementPage(desk, model, source)),
            page(
                "Disagreements",
                model,
                source -> new AdjudicationPage(desk, model, source, review)),
            conflicts,
            page("Releases", model, source -> new ReleasesPage(desk, sheets, source)));
    Deferred.untilChosen(this);
    setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    setMinSize(0, 0);
  }

  public void showConflicts() {
    getSelectionModel().select(conflicts);
  }

  /** A page that computes something is given the cases only while it is the one on show. */
  private static Tab page(
      String title,
      BenchmarkViewModel model,
      Function<ObservableValue<Optional<List<CaseWork>>>, Node> content) {
    Tab tab = new Tab(title);
    tab.setId("page-" + title);
    OptionalProperty<List<CaseWork>> cases = new OptionalProperty<>();
    ChangeListener<Object> update =
        (changed, was, now) ->
            cases.set(
                model
                    .reading()
                    .getValue()
                    .filter(any -> tab.isSelected())
                    .map(read -> read.grid().cases()));
    tab.selectedProperty().addListener(update);
    model.reading().addListener(update);
    tab.setContent(content.apply(cases));
    return tab;
  }

  private static String conflictsTitle(Optional<BenchmarkViewModel.Reading> reading) {
    int count = reading.map(read -> read.conflicts().size()).orElse(0);
    return count == 0 ? "Conflicts" : "Conflicts (" + count + ")";
  }
}
