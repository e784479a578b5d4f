package org.preceptor.store.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM"})
  void everyUsualEncodingAndLineEndingReadsTheSame(String encoding) {
    byte[] bytes = "case,narrative\r\na,Zoë’s café\rb,x\n".getBytes(Charset.forName(encoding));
    assertThat(TextFile.decode("a.csv", bytes).text())
        .isEqualTo("case,narrative\na,Zoë’s café\nb,x\n");
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1251, Хорошая работа",
    "windows-1250, Dobře",
    "GB18030, 做得好",
    "windows-1252, Zoë",
    "UTF-16LE, Good"
  })
  void anUnmarkedEncodingIsRefusedUntilItIsNamed(String name, String words) throws IOException {
    Charset encoding = Charset.forName(name);
    Path file = Files.writeString(folder.resolve("a.csv"), "narrative\n" + words, encoding);

    assertThatThrownBy(() -> TextFile.read(file, Optional.empty()))
        .hasMessageContainingAll("not UTF-8", "--encoding");
    assertThat(TextFile.read(file, Optional.of(encoding)).text()).isEqualTo("narrative\n" + words);
  }

  @Test
  void aByteOrderMarkOverrulesTheNamedEncoding() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "\uFEFFZoë");

    assertThat(TextFile.read(file, Optional.of(Charset.forName("windows-1251"))).text())
        .isEqualTo("Zoë");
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
