package org.preceptor.store.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "windows-1252"})
  void everyUsualEncodingAndLineEndingReadsTheSame(String encoding) {
    byte[] bytes = "case,narrative\r\na,Zoë’s café\rb,x\n".getBytes(Charset.forName(encoding));
    assertThat(TextFile.decode("a.csv", bytes).text())
        .isEqualTo("case,narrative\na,Zoë’s café\nb,x\n");
  }

  @Test
  void aWorkbookIsRefusedWithTheWayOut() {
    byte[] zip = {'P', 'K', 3, 4, 20, 0, 6, 0, 8, 1, 33, 98};
    assertThatThrownBy(() -> TextFile.decode("a.xlsx", zip)).hasMessageContaining("as XLSX or CSV");
  }

  @Test
  void aFileOverTheLimitIsRefusedUnread() throws IOException {
    Path file = folder.resolve("huge.txt");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(65L << 20);
    }
    assertThatThrownBy(() -> TextFile.read(file)).hasMessageEndingWith("the limit of 64 MB.");
  }

  @Test
  void writingReplacesAFileAndLeavesNothingBesideIt() throws IOException {
    Path file = folder.resolve("new/a.txt");
    AtomicFile.write(file, "first");
    AtomicFile.write(file, "second");
    assertThat(file).hasContent("second");
    try (Stream<Path> files = Files.list(file.getParent())) {
      assertThat(files).containsExactly(file);
    }
  }
}
