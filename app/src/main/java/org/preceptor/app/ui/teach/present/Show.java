package org.preceptor.app.ui.teach.present;

import java.util.List;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.teach.stage.Projector;
import org.preceptor.app.ui.teach.stage.SlideLayout;
import org.preceptor.store.domain.CaseId;

/** Something to put in front of an audience, and to move through with a clicker's two buttons. */
public interface Show {
  /**
   * What only the presenter reads.
   *
   * @param alert such as a quiz's answer, or why a video cannot be shown; it may be empty
   */
  record Prompt(String now, String notes, String alert, String next) {}

  Projector projector();

  /** What the audience sees, which holds no name and no path. */
  ObservableValue<SlideLayout> scenery();

  ObservableValue<Prompt> prompt();

  /** The case of each of the projector's videos. */
  List<CaseId> subjects();

  void forward();

  void back();

  void close();
}
