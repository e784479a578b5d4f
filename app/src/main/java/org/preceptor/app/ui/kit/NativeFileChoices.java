package org.preceptor.app.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The platform's own file choosers. */
public final class NativeFileChoices implements FileChoices {
  private static final String[] VIDEOS =
      Stream.of(
              "mp4", "m4v", "mov", "mkv", "webm", "avi", "mpg", "mpeg", "ts", "mts", "m2ts", "wmv",
              "mxf", "dcm")
          .map("*."::concat)
          .toArray(String[]::new);

  private final Stage owner;

  public NativeFileChoices(Stage owner) {
    this.owner = owner;
  }

  @Override
  public List<Path> videos() {
    return several(opener("Choose videos", filter("Videos", VIDEOS)));
  }

  @Override
  public Optional<Path> spreadsheet() {
    FileChooser chooser =
        opener("Choose a spreadsheet", filter("Spreadsheets", "*.xlsx", "*.csv", "*.tsv"));
    return Optional.ofNullable(ask(chooser::showOpenDialog)).map(File::toPath);
  }

  @Override
  public Optional<Path> folder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    return Optional.ofNullable(ask(chooser::showDialog)).map(File::toPath);
  }

  @Override
  public Optional<Path> reportToSave(String suggestedName) {
    return save(suggestedName, filter("PDF, or web page (.html)", "*.pdf", "*.html"));
  }

  @Override
  public List<Path> toOpen(String title, String... patterns) {
    return several(opener(title, filter(String.join(", ", patterns), patterns)));
  }

  @Override
  public Optional<Path> toSave(String suggestedName, String... patterns) {
    return save(suggestedName, filter(String.join(", ", patterns), patterns));
  }

  private List<Path> several(FileChooser chooser) {
    return Stream.ofNullable(ask(chooser::showOpenMultipleDialog))
        .flatMap(List::stream)
        .map(File::toPath)
        .toList();
  }

  private Optional<Path> save(String suggestedName, ExtensionFilter kind) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle("Save as");
    chooser.setInitialFileName(suggestedName);
    chooser.getExtensionFilters().add(kind);
    return Optional.ofNullable(ask(chooser::showSaveDialog)).map(File::toPath);
  }

  private static FileChooser opener(String title, ExtensionFilter kind) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.getExtensionFilters().addAll(kind, new ExtensionFilter("All files", "*"));
    return chooser;
  }

  /** In both cases, as recorders write {@code .MP4} and GTK's filters tell the two apart. */
  private static ExtensionFilter filter(String name, String... patterns) {
    return new ExtensionFilter(
        name,
        Stream.of(patterns)
            .flatMap(each -> Stream.of(each, each.toUpperCase(Locale.ROOT)))
            .toList());
  }

  /** On GTK, a window stops being maximised when a chooser opens over it. */
  private <T> @Nullable T ask(Function<Stage, T> chooser) {
    boolean maximised = owner.isMaximized();
    T answer = chooser.apply(owner);
    if (maximised) {
      // It can be maximised again only once the desktop knows that it is resizable again.
      PauseTransition pause = new PauseTransition(Duration.millis(200));
      pause.setOnFinished(event -> owner.setMaximized(true));
      pause.play();
    }
    return answer;
  }
}
