package org.preceptor.app.ui.train;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.workflow.train.Estimate;
import org.preceptor.app.workflow.train.Forecast;

/**
 * The time and memory that the proposed run would take. The machine is timed once, when first
 * needed.
 */
final class EstimateViewModel {
  private final ObjectProperty<Optional<JobEvent.Measured>> machine =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObservableValue<Optional<ProposedRun>> proposal;
  private final ObservableValue<Boolean> onCluster;
  private final JobSlot timing;
  private final Desk desk;

  EstimateViewModel(
      Desk desk,
      ObservableValue<Optional<ProposedRun>> proposal,
      ObservableValue<Boolean> onCluster) {
    this.onCluster = onCluster;
    this.desk = desk;
    this.proposal = proposal;
    this.timing = new JobSlot(desk.services());
    desk.onClose(timing::cancel);
    proposal.addListener((changed, was, now) -> forecast().ifPresent(this::measure));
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
        machine,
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
        machine,
        onCluster);
  }

  private Optional<Estimate> estimate() {
    return forecast().flatMap(forecast -> machine.get().map(forecast::on));
  }

  private Optional<Forecast> forecast() {
    return proposal.getValue().flatMap(ProposedRun::forecast);
  }

  private void measure(Forecast forecast) {
    if (machine.get().isEmpty()) {
      timing.start(
          Consent.WITHHELD,
          controls -> forecast.measure(desk.services().home(), controls.inBackground()),
          measured -> machine.set(Optional.of(measured)));
    }
  }
}
