package org.preceptor.app.ui.cases.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.NextStep;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.workflow.cases.AddVideos;
import org.preceptor.app.workflow.cases.batch.AddBatch;
import org.preceptor.app.workflow.cases.batch.Batch;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.text.Plural;

/**
 * One run of adding a batch: it lists each case as it arrives, and says what became of them all.
 */
final class Adding {
  private final List<String> sentences = new ArrayList<>();
  private final Desk desk;
  private final List<Case> added = new ArrayList<>();
  private final Consumer<List<Case>> next;

  /** {@code next} is given the cases that were added, unless the adding is cancelled. */
  Adding(Desk desk, Consumer<List<Case>> next) {
    this.desk = desk;
    this.next = next;
  }

  /** False if it could not be started. Cancelling it keeps the cases that are already in. */
  boolean start(Batch batch, Rubric rubric, boolean copy) {
    AddBatch adding = new AddBatch(desk.project(), desk.rater().get());
    boolean started =
        desk.withVideos(
            progress -> {
              try {
                adding.run(batch, rubric, copy, listener(progress));
              } finally {
                desk.services().slow().post(this::report);
              }
              return true;
            },
            done -> next.accept(List.copyOf(added)));
    if (started && desk.videoJob().busy().getValue()) {
      desk.arriving().set(Optional.of(batch.rows().get(0).paths().get(0)));
    }
    return started;
  }

  private AddBatch.Listener listener(Desk.Steps progress) {
    return new AddBatch.Listener() {
      @Override
      public void progress(String activity, double fraction) {
        progress.progress(activity, fraction);
      }

      @Override
      public void finished(AddVideos.Result result) {
        desk.services().slow().post(() -> arrived(result));
      }
    };
  }

  private void arrived(AddVideos.Result result) {
    sentences.addAll(result.problems());
    sentences.addAll(result.notes());
    added.addAll(result.added());
    for (Case subject : result.added()) {
      desk.openCase().reload(subject.id());
      if (desk.openCase().wanted().getValue().isEmpty()) {
        desk.openCase().open(subject.id());
      }
    }
    desk.arriving().set(Optional.empty());
  }

  private void report() {
    desk.arriving().set(Optional.empty());
    Notices notices = desk.services().notices();
    String joined =
        added.stream()
            .filter(each -> each.parts().size() > 1)
            .map(
                each -> " %s is joined from %d files.".formatted(each.label(), each.parts().size()))
            .collect(Collectors.joining());
    String news = "Added " + Plural.of(added.size(), "case") + "." + joined;
    if (added.isEmpty()) {
      desk.quickStart().set(false);
    } else if (added.stream().allMatch(each -> each.trainee().isPresent())) {
      notices.goodNews(news);
    } else {
      notices.goodNews(news, desk.offer(NextStep.NAME_TRAINEES));
    }
    notices.problems(sentences);
  }
}
