package org.preceptor.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.store.domain.Samples.RATER_A;
import static org.preceptor.store.domain.Samples.RATER_B;
import static org.preceptor.store.domain.Samples.TISSUE;
import static org.preceptor.store.domain.Samples.caseNamed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Score;

class StoredEditsTest {
  private Path folder;
  private Store store;

  @BeforeProperty
  void open() throws IOException {
    folder = Files.createTempDirectory("preceptor");
    store = SqliteStore.open(folder.resolve("project.db"), folder, Clock.systemUTC());
  }

  @AfterProperty
  void close() throws IOException {
    store.close();
    Files.delete(folder.resolve("project.db"));
    Files.delete(folder);
  }

  @Provide
  Arbitrary<List<Assessment>> edits() {
    return Combinators.combine(
            Arbitraries.of(RATER_A, RATER_B, new Author.Generator()),
            Arbitraries.of(Score.of(1), Score.of(5), Score.NOT_ASSESSABLE),
            Arbitraries.strings().ofMaxLength(20))
        .as(
            (rater, score, text) ->
                Assessment.blank(rater).withScore(TISSUE, score).withNarrative(text))
        .list()
        .ofMaxSize(8);
  }

  @Property(seed = "5", tries = 25)
  void eachRatersLastSaveIsReadBackInTheOrderInWhichTheyBegan(
      @ForAll("edits") List<Assessment> edits) {
    Case subject = caseNamed(UUID.randomUUID().toString());
    store.cases().save(subject, RATER_A);
    Map<Author, Assessment> last = new LinkedHashMap<>();
    for (Assessment edit : edits) {
      store.work().save(subject.id(), edit);
      last.put(edit.rater(), edit);
      assertThat(store.work().byPeople())
          .as("every case, read again")
          .contains(store.work().byPeopleOn(subject.id()));
    }
    assertThat(store.work().on(subject.id()).assessments())
        .containsExactlyElementsOf(last.values());
  }
}
