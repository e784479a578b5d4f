package org.preceptor.app.ui.desk;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.ui.kit.FileChoices;

/** File choosers that answer whatever a test last told them to. */
public final class ScriptedFiles implements FileChoices {
  private volatile List<Path> answer = List.of();

  public void answer(Path... paths) {
    answer = List.of(paths);
  }

  @Override
  public List<Path> videos() {
    return answer;
  }

  @Override
  public Optional<Path> spreadsheet() {
    return answer.stream().findFirst();
  }

  @Override
  public Optional<Path> folder(String title) {
    return answer.stream().findFirst();
  }

  @Override
  public Optional<Path> reportToSave(String suggestedName) {
    return answer.stream().findFirst();
  }

  @Override
  public List<Path> toOpen(String title, String... patterns) {
    return answer;
  }

  @Override
  public Optional<Path> toSave(String suggestedName, String... patterns) {
    return answer.stream().findFirst();
  }
}
