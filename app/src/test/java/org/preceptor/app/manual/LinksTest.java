package org.preceptor.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinksTest {

  @Test
  void everyLinkLeadsToAFileAndAHeadingThatExist() throws IOException {
    List<String> broken =
        Page.all().stream()
            .flatMap(
                page ->
                    page.links().stream()
                        .filter(link -> !arrives(page, link))
                        .map(link -> page.file().getFileName() + ": " + link))
            .toList();

    assertThat(broken).isEmpty();
  }

  @Test
  void theReadmeListsEveryPage() throws IOException {
    List<Page> pages = Page.all();
    Page readme = pages.get(0);

    assertThat(pages.stream().skip(1).map(Page::file))
        .isNotEmpty()
        .isSubsetOf(readme.links().stream().map(readme::target).toList());
  }

  private static boolean arrives(Page page, String link) {
    Path target = page.target(link);
    int hash = link.indexOf('#');
    return Files.exists(target)
        && (hash < 0 || Page.at(target).anchors().contains(link.substring(hash + 1)));
  }
}
