package org.preceptor.app.ui.train;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.download.Consent;
import org.preceptor.app.jobs.Cluster;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Placeholder;
import org.preceptor.app.ui.kit.SheetLayer;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.app.workflow.train.TrainingRun;

/** A new run's choices on the left; on the right, the runs under way and what has come of them. */
public final class TrainScreen extends BorderPane {
  private static final double PLAN_WIDTH = 420;

  private final OptionalProperty<TrainingBanner.News> news = new OptionalProperty<>();
  private final PlanViewModel plan;
  private final PlaceViewModel place;
  private final RunQueueViewModel queue;
  private final LoopViewModel loop;
  private final Runnable showThis;

  /** {@code consent} asks about any download that this screen has not shown. */
  public TrainScreen(
      Desk desk, SheetLayer sheets, Consent consent, Runnable showThis, Runnable showReview) {
    this.showThis = showThis;
    plan = new PlanViewModel(desk);
    place = new PlaceViewModel(desk.services(), Cluster::isAvailable);
    loop = new LoopViewModel(desk, plan, consent);
    queue = new RunQueueViewModel(desk, consent, this::finished);
    Theme.style(getClass(), "train.css", this);
    RunQueuePane runs = new RunQueuePane(queue, desk);
    sheets.add(runs.giveUpSheet());
    LoopPane results =
        new LoopPane(
            loop,
            subject -> {
              desk.openCase().open(subject.id());
              showReview.run();
            },
            desk.offer(NextStep.ADD_VIDEOS));
    ObservableValue<Boolean> empty =
        Bindings.createBooleanBinding(
            () -> queue.entries().getValue().isEmpty() && loop.ranking().getValue().isEmpty(),
            queue.entries(),
            loop.ranking());
    Placeholder none =
        new Placeholder(
            Feather.ZAP,
            "No model of this kind yet",
            "Choose what to learn and press Train. You can go on reviewing meanwhile, and"
                + " nothing that people have entered is changed.");
    setLeft(
        Fields.wide(
            PLAN_WIDTH,
            new PlanPane(
                plan,
                place,
                new EstimateViewModel(desk, plan.proposal(), place.onCluster),
                this::start)));
    setCenter(
        new StackPane(
            Parts.scrolling(Parts.column("results", runs, results)), Parts.shownWhen(empty, none)));
    setMinSize(0, 0);
    Parts.whenShown(this, this::refresh);
    queue.reload(this::offerInterruptedRun);
  }

  /** To be shown above the other screens. */
  public Node banner() {
    return new TrainingBanner(news);
  }

  private void refresh() {
    news.clear();
    plan.show();
    loop.reload();
    queue.reload(() -> {});
  }

  private void start(TrainingPlan chosen) {
    place.settle(
        compute -> {
          queue.add(chosen, compute);
          plan.started();
        });
  }

  private void finished(SavedModel model) {
    loop.compareNew(model);
    boolean watched = Parts.onShow(this).getValue();
    if (watched) {
      plan.show();
    }
    if (!watched || plan.kind.get() != model.kind()) {

      tell(
          model.name() + " is ready.",
          PresetNames.verdict(model.card()),
          "See the result",
          () -> {
            showThis.run();
            plan.procedure().chosen.set(model.card().validFor().procedure());
            plan.kind.set(model.kind());
          });
    }
  }

  private void offerInterruptedRun() {
    List<TrainingRun> stopped =
        queue.entries().getValue().stream().map(RunQueueViewModel.Entry::run).toList();
    if (stopped.isEmpty()) {
      return;
    }
    String names = stopped.stream().map(TrainingRun::name).collect(Collectors.joining(" and "));
    Optional<String> problem = stopped.stream().flatMap(run -> run.problem().stream()).findFirst();
    if (problem.isEmpty() && stopped.stream().allMatch(TrainingRun::onCluster)) {
      tell(
          "The training of " + names + " was sent to the cluster.",
          "Resume to follow it, or to fetch its model if it is done.",
          "Resume",
          () -> stopped.forEach(queue::resume));
      return;
    }
    tell(
        "The training of " + names + " did not finish.",
        problem.orElse("It can go on from where it was last saved."),
        problem.isPresent() ? "Show" : "Resume",
        problem.isPresent() ? showThis : () -> stopped.forEach(queue::resume));
  }

  private void tell(String headline, String detail, String action, Runnable act) {
    news.put(new TrainingBanner.News(headline, detail, action, act));
  }
}
