package org.preceptor.app.ui.desk;

import java.util.Map;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.FileChoices;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.ui.kit.Theme;

/**
 * What the window has whether or not a project is open.
 *
 * @param inOrder for short reads and saves, which run one at a time so that none overtakes another
 * @param slow for work that must not hold those up, such as opening a video or running a job
 * @param trainingSettings those that differ from the preset's, for any training started here
 */
public record Services(
    Home home,
    Background inOrder,
    Background slow,
    Notices notices,
    FileChoices files,
    ObservableValue<Theme> theme,
    Map<String, String> trainingSettings) {

  public PretrainedWeights weights() {
    return new PretrainedWeights(home.downloads(), System.getenv());
  }
}
