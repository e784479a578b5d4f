package org.preceptor.app.cli.terminal;

import java.util.List;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.redact.ScreenVideos;
import org.preceptor.app.workflow.teach.redact.ScreeningSummary;
import org.preceptor.store.domain.teaching.Clip;

/** Lists what will be hidden in the pictures that a command shares. It asks nothing. */
public final class ScreeningNotes {
  private ScreeningNotes() {}

  /** Screens the videos that need it. One that cannot be read is left for the export to refuse. */
  public static void print(Project project, List<Clip> clips, Terminal terminal) {
    ScreenVideos screen = new ScreenVideos(project, terminal.home());
    List<String> unreadable =
        ControlC.monitored(
            terminal, monitor -> screen.all(clips.stream().map(Clip::subject).toList(), monitor));
    if (unreadable.isEmpty()) {
      new ScreeningSummary(project).of(clips).forEach(terminal::note);
    }
  }
}
