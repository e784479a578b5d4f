package org.preceptor.app.workflow.cases.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.cases.AddVideos;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.text.InputFiles;

/** Adds a batch's cases one by one, each whole or not at all. A bad one holds up no other. */
public final class AddBatch {
  private final AddVideos adding;

  /** Is told how the whole batch is going, and may throw to stop it. */
  public interface Listener {
    void progress(String activity, double fraction);

    /** One row has been dealt with. */
    void finished(AddVideos.Result result);
  }

  public AddBatch(Project project, Author editor) {
    this.adding = new AddVideos(project, editor);
  }

  /** The batch must have no {@link Batch#problems}. */
  public void run(Batch batch, Rubric rubric, boolean copy, Listener listener) {
    double before = 0;
    for (ProposedCase row : batch.rows()) {
      CaseForm form = row.form();
      double share =
          (double) row.parts().stream().mapToLong(ProposedCase.Source::bytes).sum() / batch.bytes();
      AddVideos.Request request =
          new AddVideos.Request(
              row.paths(),
              Optional.of(form.label().text()),
              true,
              form.details(),
              Optional.of(form.procedure(batch.procedures())),
              Optional.of(rubric),
              copy);
      listener.finished(
          adding.add(request, new RowProgress(row.paths(), before, share, copy, listener)));
      before += share;
    }
  }

  /** A row's parts are all read, and then all copied, which takes about as long. */
  private record RowProgress(
      List<Path> files, double before, double share, boolean copy, Listener listener)
      implements AddVideos.Listener {
    @Override
    public void reading(Path file, int done, int total) {
      report("Reading ", file, done);
    }

    @Override
    public void readSoFar(Path file, double fraction) {
      report("Reading ", file, files.indexOf(file) + fraction);
    }

    @Override
    public void copying(Path file, double fraction) {
      report("Copying ", file, files.size() + files.indexOf(file) + fraction);
    }

    private void report(String verb, Path file, double steps) {
      listener.progress(
          verb + InputFiles.name(file), before + share * steps / (files.size() * (copy ? 2 : 1)));
    }
  }
}
