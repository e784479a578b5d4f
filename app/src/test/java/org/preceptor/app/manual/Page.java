package org.preceptor.app.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page of the manual. */
record Page(Path file, String text) {

  /** Tests run in their module's folder. */
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w*)\\n(.*?)^ *```");
  private static final Pattern LINK = Pattern.compile("]\\((?!https://)([^)\\s]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");

  static Page at(Path file) {
    try {
      return new Page(file, Files.readString(file).replace("\r\n", "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The README, and then the pages under {@code docs}. */
  static List<Page> all() throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md")),
              files.filter(file -> file.toString().endsWith(".md")).sorted())
          .map(Page::at)
          .toList();
    }
  }

  /** Where its links and pictures lead, as written, apart from those to the web. */
  List<String> links() {
    return LINK.matcher(prose()).results().map(link -> link.group(1)).toList();
  }

  /** The file that one of its links leads to. */
  Path target(String link) {
    String path = link.replaceFirst("#.*", "");
    return path.isEmpty() ? file : file.resolveSibling(path).normalize();
  }

  /** Its headings, as GitHub names them in a link. */
  List<String> anchors() {
    return HEADING
        .matcher(prose())
        .results()
        .map(
            heading ->
                heading
                    .group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\d _-]", "")
                    .replace(' ', '-'))
        .toList();
  }

  /** The lines of its blocks of code, with any that were continued joined. */
  List<String> code() {
    return BLOCK
        .matcher(text)
        .results()
        .flatMap(block -> block.group(2).replace("\\\n", " ").lines())
        .toList();
  }

  private String prose() {
    return BLOCK.matcher(text).replaceAll("");
  }
}
