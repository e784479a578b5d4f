package org.preceptor.app.ui.desk;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.workflow.models.analyse.KeptFindings;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;

/** What the open case's latest phase run left in the cache. Blind mode hides it with the run. */
public final class CachedFindings {
  private record Origin(Case subject, PhaseRun run) {}

  private final ObjectProperty<Optional<PhaseFindings>> found =
      new SimpleObjectProperty<>(Optional.empty());
  private final KeptFindings kept;
  private final Background slow;
  private Optional<Origin> origin = Optional.empty();

  CachedFindings(KeptFindings kept, ObservableValue<Optional<CaseWork>> work, Background slow) {
    this.kept = kept;
    this.slow = slow;
    work.subscribe(
        (was, now) ->
            follow(
                now.flatMap(
                    open -> open.latestPhaseRun().map(run -> new Origin(open.subject(), run)))));
  }

  /** Empty while they are being read, and if the cache has none. */
  public ObservableValue<Optional<PhaseFindings>> found() {
    return found;
  }

  /** Looks again for any that were missing, as an analysis puts them back with the same run. */
  void lookAgain() {
    if (found.get().isEmpty()) {
      origin.ifPresent(this::read);
    }
  }

  private void follow(Optional<Origin> now) {
    if (!now.equals(origin)) {
      origin = now;
      found.set(Optional.empty());
      lookAgain();
    }
  }

  private void read(Origin of) {
    slow.call(
        () -> kept.of(of.subject(), of.run().model()),
        findings -> {
          if (origin.equals(Optional.of(of))) {
            found.set(findings);
          }
        });
  }
}
