package org.preceptor.app.ui.train;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.train.Estimate;
import org.preceptor.app.workflow.train.Forecast;

/** The time and memory that the proposed run would take. Each new proposal is rehearsed. */
final class EstimateViewModel {
  private final OptionalProperty<Estimate> timed = new OptionalProperty<>();
  private final ObservableValue<Optional<ProposedRun>> proposal;
  private final ObservableValue<Boolean> onCluster;
  private final JobSlot timing;
  private final Desk desk;
  private Optional<Forecast> rehearsed = Optional.empty();

  EstimateViewModel(
      Desk desk,
      ObservableValue<Optional<ProposedRun>> proposal,
      ObservableValue<Boolean> onCluster) {
    this.onCluster = onCluster;
    this.desk = desk;
    this.proposal = proposal;
    this.timing = new JobSlot(desk.services());
    desk.onClose(() -> timing.stopThen(() -> {}));
    proposal.subscribe((was, now) -> forecast().ifPresent(this::measure));
  }

  ObservableValue<String> words() {
    return Bindings.createStringBinding(
        () ->
            estimate()
                .map(Estimate::words)
                .map(
                    words ->
                        onCluster.getValue() ? words + " The cluster has not been timed." : words)
                .orElse(timing.progress().getValue().isPresent() ? "Timing this computer…" : ""),
        proposal,
        onCluster,
        timed,
        timing.progress());
  }

  /** Why to think again, or empty. */
  ObservableValue<String> warning() {
    return Bindings.createStringBinding(
        () ->
            Stream.concat(
                    estimate()
                        .filter(any -> !onCluster.getValue())
                        .flatMap(Estimate::warning)
                        .stream(),
                    proposal.getValue().stream().flatMap(shown -> shown.plan().warnings().stream()))
                .collect(Collectors.joining(" ")),
        proposal,
        timed,
        onCluster);
  }

  private Optional<Estimate> estimate() {
    return forecast().flatMap(any -> timed.get());
  }

  private Optional<Forecast> forecast() {
    return proposal.getValue().flatMap(ProposedRun::forecast);
  }

  private void measure(Forecast forecast) {
    if (rehearsed.filter(forecast::isLike).isEmpty()) {
      rehearsed = Optional.of(forecast);
      timed.clear();
      timing.stopThen(() -> rehearse(forecast));
    }
  }

  private void rehearse(Forecast forecast) {
    timing.start(
        Consent.WITHHELD,
        controls -> forecast.measure(desk.services().home(), controls.inBackground()),
        estimate -> timed.set(rehearsed.filter(forecast::isLike).map(any -> estimate)));
  }
}
