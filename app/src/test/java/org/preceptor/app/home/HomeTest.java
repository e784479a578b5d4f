package org.preceptor.app.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.domain.Author;

class HomeTest {
  @TempDir Path user;

  @Test
  void theVariableComesBeforeThePlatformsUsualPlace() {
    Path chosen = user.resolve("elsewhere");
    assertThat(Home.locate(Map.of("PRECEPTOR_HOME", chosen.toString()), "Linux", user).folder())
        .isEqualTo(chosen);
    assertThat(Home.locate(Map.of("PRECEPTOR_HOME", ""), "Linux", user).folder())
        .isEqualTo(user.resolve(".local/share/preceptor"));
    assertThat(Home.locate(Map.of(), "Mac OS X", user).folder())
        .isEqualTo(user.resolve("Library/Application Support/Preceptor"));
    assertThat(Home.locate(Map.of("LOCALAPPDATA", chosen.toString()), "Windows 11", user).folder())
        .isEqualTo(chosen.resolve("Preceptor"));
  }

  @Test
  void settingsAreKeptBesideEachOther() {
    new Home(user).settings().setRater(new Author.Person("rater-ë"));
    new Home(user).settings().put("theme", "light");
    assertThat(new Home(user).settings().rater().name()).isEqualTo("rater-ë");
    assertThat(new Home(user).settings().get("theme")).contains("light");
  }
}
