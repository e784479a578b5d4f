package org.preceptor.store.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputFilesTest {
  @Test
  void aFolderIsSearchedEightLevelsDeep(@TempDir Path folder) throws IOException {
    Path deepest = Files.createDirectories(folder.resolve("1/2/3/4/5/6/7/8"));
    Files.createFile(deepest.resolve("ninth.csv"));
    Path eighth = Files.createFile(deepest.resolveSibling("eighth.csv"));

    assertThat(InputFiles.under(folder, name -> name.endsWith(".csv"), "sheets"))
        .containsExactly(eighth);
  }
}
